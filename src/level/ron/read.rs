//! A level's or a pack's words, round its puzzle.

use std::collections::BTreeMap;

use super::{
    LEVEL_FIELDS,
    file::{Format, read_file},
    puzzle,
};
use crate::{
    level::{Level, Translation, model::HINT_FORMAT, reading::Found},
    sim::Kind,
    text::{
        Faults,
        ron::{Fields, Node},
        wording,
    },
};

const PACK_FIELDS: [&str; 7] =
    ["format", "title", "note", "author", "look", "order", "translations"];
/// The first format in which a pack has more than a title.
pub(super) const PACK_DETAILS_FORMAT: usize = 2;
const LEVEL_WORDS: [&str; 4] = ["title", "note", "hint", "captions"];
/// Format 1 took a level's words here, and packs that use them must still open.
const PACK_WORDS: [&str; 3] = ["title", "note", "captions"];

/// What a `pack.ron` says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// The name.
    pub title: String,
    /// A line or two. May be empty.
    pub note: String,
    /// Who wrote it. If empty, it is inherited.
    pub author: String,
    /// The name of a palette and backdrop. If empty, it is inherited.
    pub look: String,
    /// Names of its levels and chapters, which come first and in this order.
    pub order: Vec<String>,
    /// The name and the note in other languages.
    pub translations: BTreeMap<String, Translation>,
}

pub(in crate::level) fn read_level(text: &str, faults: &mut Faults) -> Option<Found> {
    read_file(text, "Level", faults, |root, format, faults| {
        let belongs = |field: &str| {
            puzzle::has_field(field).then(|| {
                wording!(
                    "move-inside",
                    "move it inside the brackets of {puzzles}",
                    puzzles = puzzle::any()
                )
            })
        };
        let fields = root.fields(&LEVEL_FIELDS, belongs, faults)?;
        faults.keep(fields.require("format", "1"));
        faults.keep(fields.require("title", "\"A name\""));
        let [title, note, author] =
            ["title", "note", "author"].map(|name| fields.text(name, faults));
        let hint = format.text(HINT_FORMAT, &fields, "hint", faults);
        let captions = read_captions(fields.get("captions"), faults);
        let translations = read_translations(&fields, &LEVEL_WORDS, format, faults);
        let example = format!("{}(…)", Kind::ALL[0].title());
        let found = puzzle::read(faults.keep(fields.require("puzzle", &example))?, format, faults)?;
        Some(Found {
            level: Level { title, note, hint, author, captions, translations, ..found.level },
            ..found
        })
    })
}

pub(in crate::level) fn read_pack(text: &str, faults: &mut Faults) -> Option<Heading> {
    read_file(text, "Pack", faults, |root, format, faults| {
        let fields = root.fields(&PACK_FIELDS, |_| None, faults)?;
        faults.keep(fields.require("format", "1"));
        let title = faults.keep(fields.require("title", "\"A name\"").and_then(Node::text));
        let [note, author, look] = ["note", "author", "look"]
            .map(|name| format.text(PACK_DETAILS_FORMAT, &fields, name, faults));
        let translations = read_translations(&fields, &PACK_WORDS, format, faults);
        let names = fields.get("order").and_then(|node| faults.keep(node.list("[\"hook.ron\"]")));
        let names = names.into_iter().flatten().filter_map(|name| faults.keep(name.text()));
        let order = names.map(String::from).collect();
        Some(Heading { title: title?.into(), note, author, look, order, translations })
    })
}

fn read_map<'a, K: Ord, V>(
    node: Option<Node<'a>>,
    example: &str,
    faults: &mut Faults,
    mut read: impl FnMut(Node<'a>, Node<'a>, &mut Faults) -> Option<(K, V)>,
) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    for (key_node, value_node) in
        node.and_then(|node| faults.keep(node.map(example))).unwrap_or_default()
    {
        if let Some((key, value)) = read(key_node, value_node, faults)
            && map.insert(key, value).is_some()
        {
            faults.push(key_node.fault(
                wording!("key-twice", "this key is given twice"),
                wording!("remove-one", "remove one of them"),
            ));
        }
    }
    map
}

fn read_captions(node: Option<Node>, faults: &mut Faults) -> BTreeMap<usize, String> {
    read_map(node, "{0: \"Shown at the start.\"}", faults, |key, value, faults| {
        faults.keep(key.number()).zip(faults.keep(value.text()).map(String::from))
    })
}

/// The field `translations` of `owner`, each of which may hold the fields called `words`.
fn read_translations(
    owner: &Fields,
    words: &[&'static str],
    format: &mut Format,
    faults: &mut Faults,
) -> BTreeMap<String, Translation> {
    read_map(
        owner.get("translations"),
        "{\"ko\": (title: \"…\")}",
        faults,
        |key, value, faults| {
            let fields = value.fields(words, |_| None, faults)?;
            let [title, note] = ["title", "note"].map(|name| fields.text(name, faults));
            let hint = format.text(HINT_FORMAT, &fields, "hint", faults);
            let captions = read_captions(fields.get("captions"), faults);
            let tag = faults.keep(key.text_like("\"ko\""))?;
            Some((tag.into(), Translation { title, note, hint, captions }))
        },
    )
}

//! A level's or a pack's words, round its puzzle.

use std::collections::BTreeMap;

use super::{LEVEL_FIELDS, file::read_file, puzzle};
use crate::{
    level::{Level, Translation, reading::Found},
    sim::Kind,
    text::{Faults, ron::Node},
};

pub(in crate::level) fn read_level(text: &str, faults: &mut Faults) -> Option<Found> {
    read_file(text, "Level", faults, |root, faults| {
        let belongs = |field: &str| {
            puzzle::has_field(field)
                .then(|| format!("move it inside the brackets of {}", puzzle::any()))
        };
        let fields = root.fields(&LEVEL_FIELDS, belongs, faults)?;
        faults.keep(fields.require("format", "1"));
        faults.keep(fields.require("title", "\"A name\""));
        let [title, note, author] =
            ["title", "note", "author"].map(|name| fields.text(name, faults));
        let captions = read_captions(fields.get("captions"), faults);
        let translations = read_translations(fields.get("translations"), faults);
        let example = format!("{}(…)", Kind::ALL[0].title());
        let found = puzzle::read(faults.keep(fields.require("puzzle", &example))?, faults)?;
        Some(Found {
            level: Level { title, note, author, captions, translations, ..found.level },
            ..found
        })
    })
}

pub(in crate::level) fn read_pack(
    text: &str,
    faults: &mut Faults,
) -> Option<(String, BTreeMap<String, Translation>)> {
    read_file(text, "Pack", faults, |root, faults| {
        let fields = root.fields(&["format", "title", "translations"], |_| None, faults)?;
        faults.keep(fields.require("format", "1"));
        let title = faults.keep(fields.require("title", "\"A name\"").and_then(Node::text));
        let translations = read_translations(fields.get("translations"), faults);
        Some((title?.into(), translations))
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
            faults.push(key_node.fault("this key is given twice", "remove one of them"));
        }
    }
    map
}

fn read_captions(node: Option<Node>, faults: &mut Faults) -> BTreeMap<usize, String> {
    read_map(node, "{0: \"Shown at the start.\"}", faults, |key, value, faults| {
        faults.keep(key.number()).zip(faults.keep(value.text()).map(String::from))
    })
}

fn read_translations(node: Option<Node>, faults: &mut Faults) -> BTreeMap<String, Translation> {
    read_map(node, "{\"ko\": (title: \"…\")}", faults, |key, value, faults| {
        let fields = value.fields(&["title", "note", "captions"], |_| None, faults)?;
        let [title, note] = ["title", "note"].map(|name| fields.text(name, faults));
        let captions = read_captions(fields.get("captions"), faults);
        Some((faults.keep(key.text_like("\"ko\""))?.into(), Translation { title, note, captions }))
    })
}

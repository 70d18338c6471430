//! Reads a level file or a `pack.ron`, starting with its format and its kind.

use std::ops::Range;

use super::{
    glossary::{FileGlossary, any_puzzle},
    schema::{Heading, LevelFile, NEWEST_FORMAT},
};
use crate::{
    level::{model::Found, wrapping},
    sim::{Puzzle, with_kind},
    text::{
        Fault, Faults, clipped,
        ron::{Locator, Node, Tree, deserialize, stated_number},
        wording,
    },
};

pub(in crate::level) fn read_level(text: &str, faults: &mut Faults) -> Option<Found> {
    let tree = parse_file(text, "Level", faults)?;
    let (root, glossary) = (tree.root(), FileGlossary(tree.root()));
    with_kind!(glossary.kind(), P => {
        let file: LevelFile<<P as Puzzle>::Move> = deserialize(root, &glossary, faults)?;
        file.read(Locator(Some(root)), faults)
    })
}

pub(in crate::level) fn read_pack(text: &str, faults: &mut Faults) -> Option<Heading> {
    let tree = parse_file(text, "Pack", faults)?;
    let heading = deserialize(tree.root(), &FileGlossary(tree.root()), faults)?;
    let translations = tree.root().field("translations").into_iter().flat_map(Node::entries);
    for (key, _) in translations.flat_map(|(_, words)| words.entries()) {
        if let Some(name @ "hint") = key.name() {
            let message = wording!("misplaced-field", "`{name}` does not belong here", name);
            faults.push(key.fault(message, wording!("move-to-level", "move this to a level")));
        }
    }
    // A title that is missing or faulty was read as an example, which no one should see.
    let title = Locator(tree.root().field("title"));
    (title.0.is_some() && !title.is_faulty()).then_some(heading)
}

/// The format is checked before all else, since a newer one may hold anything.
fn parse_file<'a>(text: &'a str, name: &'static str, faults: &mut Faults) -> Option<Tree<'a>> {
    let newer = |span: Range<usize>| {
        let message = wording!(
            "format-newer",
            "format {format} needs a newer Lodestone",
            format = clipped(&text[span.clone()])
        );
        let help = wording!(
            "update-for-format",
            "update Lodestone; this one reads up to format {newest_format}",
            newest_format = NEWEST_FORMAT as usize
        );
        Fault::unreadable(span, message, help)
    };
    let body = wrapping::unwrapped(text);
    if let Some(span) = stated_number(text, body.clone(), "format")
        && text[span.clone()].parse().map_or(true, |format: u32| format > NEWEST_FORMAT)
    {
        return faults.keep(Err(newer(span)));
    }
    let tree = faults.keep(Tree::parse(text, body))?;
    let root = tree.root();
    faults.keep(check_kind(root, name))?;
    // A `format` that is absent, misspelt or no number is reported with the other fields.
    match root.field("format").and_then(|node| Some((node, node.number()? as u32))) {
        None | Some((_, 1..=NEWEST_FORMAT)) => {}
        Some((node, 0)) => {
            let help = wording!("write-format", "write `format: 3`");
            faults.push(node.fault(wording!("format-zero", "there is no format 0"), help));
            node.leave_out();
        }
        Some((node, _)) => return faults.keep(Err(newer(node.span()))),
    }
    Some(tree)
}

/// A file is a struct called `name`, or one with no name.
fn check_kind(root: Node, name: &'static str) -> Result<(), Fault> {
    let (message, help) = match root.name() {
        None if root.bracket() == Some('(') && root.entries().next().is_some() => return Ok(()),
        Some(found) if found == name => return Ok(()),
        Some("Pack") => (
            wording!("pack-not-level", "this names a pack, and is not a level"),
            wording!(
                "open-its-folder",
                "open the folder that it is in; there it must be called `pack.ron`"
            )
            .into(),
        ),
        _ if name == "Pack" => (
            wording!("not-a-pack", "`pack.ron` names its folder, and must start with `Pack(`"),
            wording!(
                "write-pack",
                "write `Pack(format: 3, title: \"…\")`, and give a level another file name"
            )
            .into(),
        ),
        _ => (
            wording!("not-a-level", "a level starts with `Level(`"),
            wording!(
                "write-level",
                "write `Level(format: 3, title: \"…\", puzzle: …)` round {puzzles}",
                puzzles = any_puzzle()
            ),
        ),
    };
    Err(Fault::unreadable(root.name_span(), message, help))
}

//! What every file starts with: its kind and its format.

use std::ops::Range;

use super::{NEWEST_FORMAT, puzzle};
use crate::{
    level::wrapping,
    text::{
        Fault, Faults, Severity, clipped,
        ron::{Fields, Node, Tree, stated_number},
        wording,
    },
};

/// The format that a file states, until that has been found too low.
pub(super) struct Format(Option<usize>);

impl Format {
    /// Notes a fault unless the file may use `what`, which stands at `span` and came with `format`.
    pub fn require(&mut self, format: usize, what: &str, span: Range<usize>, faults: &mut Faults) {
        if let Some(stated) = self.0.take_if(|stated| *stated < format) {
            let message =
                wording!("not-in-format", "`{what}` is not in format {stated}", what, stated);
            let help = wording!("raise-format", "raise `format` to {format}", format);
            faults.push(Fault::worded(Severity::Unplayable, span, message, help));
        }
    }

    /// The text in field `name`, which came with `format`. It is empty if it is left out.
    pub fn text(
        &mut self,
        format: usize,
        fields: &Fields,
        name: &str,
        faults: &mut Faults,
    ) -> String {
        let text = fields.text(name, faults);
        if let Some(node) = fields.get(name).filter(|_| !text.is_empty()) {
            self.require(format, name, node.span(), faults);
        }
        text
    }
}

/// Parses a file. Its format is checked before all else, since a newer one may hold anything.
pub(super) fn read_file<T>(
    text: &str,
    name: &'static str,
    faults: &mut Faults,
    read: impl FnOnce(Node, &mut Format, &mut Faults) -> Option<T>,
) -> Option<T> {
    let newer = |span: Range<usize>| {
        let message = wording!(
            "format-newer",
            "format {format} needs a newer Lodestone",
            format = clipped(&text[span.clone()])
        );
        let help = wording!(
            "update-for-format",
            "update Lodestone; this one reads up to format {newest_format}",
            newest_format = NEWEST_FORMAT
        );
        Fault::unreadable(span, message, help)
    };
    let body = wrapping::unwrapped(text);
    if let Some(span) = stated_number(text, body.clone(), "format")
        && text[span.clone()].parse().map_or(true, |format: usize| format > NEWEST_FORMAT)
    {
        return faults.keep(Err(newer(span)));
    }
    let tree = faults.keep(Tree::parse(text, body))?;
    let root = tree.root();
    faults.keep(check_kind(root, name))?;
    // A `format` that is absent or misspelt is reported with the other fields.
    let stated = root.field("format").and_then(|node| Some((node, faults.keep(node.number())?)));
    match stated {
        None | Some((_, 1..=NEWEST_FORMAT)) => {}
        Some((node, 0)) => faults.push(node.fault(
            wording!("format-zero", "there is no format 0"),
            wording!("write-format", "write `format: 1`"),
        )),
        Some((node, _)) => return faults.keep(Err(newer(node.span()))),
    }
    let stated = stated.map(|(_, format)| format).filter(|&format| format > 0);
    read(root, &mut Format(stated), faults)
}

/// A file is a struct called `name`, or one with no name.
fn check_kind(root: Node, name: &'static str) -> Result<(), Fault> {
    let (message, help) = match root.own_name() {
        None if root.is_nameless_struct() => return Ok(()),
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
                "write `Pack(format: 1, title: \"…\")`, and give a level another file name"
            )
            .into(),
        ),
        _ => (
            wording!("not-a-level", "a level starts with `Level(`"),
            wording!(
                "write-level",
                "write `Level(format: 1, title: \"…\", puzzle: …)` round {puzzles}",
                puzzles = puzzle::any()
            ),
        ),
    };
    Err(Fault::unreadable(root.name_span(), message, help))
}

//! Reads a tree as a serde type, through the `ron` crate.
//!
//! `ron` stops at its first error. To report more, the value that it stopped at is repaired or left
//! out, and the text is read again.

use std::collections::HashSet;

use ron::Error;
use serde::de::DeserializeOwned;

use super::{
    Glossary, Node,
    plain::{Nested, PlainText},
    refusal::{self, nearest},
    syntax::Repair,
};
use crate::text::{Fault, Faults, MOST_FAULTS, Severity, wording};

/// Once this much has been read in all, no more faults are sought, so a huge file is refused quickly.
const MOST_BYTES_READ: usize = 4 << 20;

/// If there are faults, what it gives lacks the faulty fields, and is only good for more checking.
pub fn deserialize<T: DeserializeOwned>(
    root: Node,
    glossary: &dyn Glossary,
    faults: &mut Faults,
) -> Option<T> {
    leave_out_repeats(root, faults);
    // Examples of the fields that the file lacks, and the lists that have lost an item.
    let (mut stand_ins, mut spoilt) = (String::new(), Vec::new());
    let mut bytes_read = 0;
    while faults.worst() != Some(Severity::Unreadable)
        || faults.0.len() < MOST_FAULTS && bytes_read < MOST_BYTES_READ
    {
        let text = PlainText::of(root, &stand_ins, None).text;
        bytes_read += text.len();
        let mut reader = ron::Deserializer::from_str(&text).expect("only attributes are refused");
        let error = match T::deserialize(&mut reader) {
            Ok(value) if spoilt.is_empty() => return Some(value),
            Ok(_) => {
                spoilt.drain(..).for_each(Node::leave_out);
                continue;
            }
            Err(error) => error,
        };
        let stop = text.len() - reader.remainder().len();
        let PlainText { trail, is_on_key, .. } = PlainText::of(root, &stand_ins, Some(stop));
        let node = trail[0].key.filter(|_| is_on_key).unwrap_or(trail[0].value);
        let mut blamed = &trail[..];
        match error {
            // Given a name that it does not know, `ron` tells which it does.
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_)
                if node.expr.repair.get() == Repair::None =>
            {
                node.expr.repair.set(Repair::Renamed("_"));
                continue;
            }
            Error::NoSuchStructField { expected, .. } if is_on_key => {
                let elsewhere = node.name().and_then(|name| glossary.belongs(name, trail[1].value));
                // A misspelt field stands in for the one suggested, so that one slip is one fault.
                let meant = nearest(node, expected).filter(|_| elsewhere.is_none());
                faults.push(refusal::unknown_field(node, expected, elsewhere));
                if let Some(meant) = meant.filter(|meant| trail[1].value.field(meant).is_none()) {
                    node.expr.repair.set(Repair::Renamed(meant));
                    continue;
                }
            }
            Error::MissingStructField { field, .. } => {
                let example = glossary.example(field).unwrap_or("…");
                if node.field(field).is_none() {
                    faults.push(Fault::unreadable(
                        node.name_span(),
                        wording!("missing-field", "the field `{name}` is missing", name = field),
                        wording!("add-field", "add `{name}: {example},`", name = field, example),
                    ));
                }
                // Checks of an example with parts of its own would find false faults.
                if trail.len() == 1 && !example.contains(['(', '…']) {
                    stand_ins += &format!("{field}:{example},");
                    continue;
                }
            }
            _ => {
                let has_wrong_contents = trail[0].within == Some('(')
                    && (is_on_key
                        || matches!(error, Error::NoSuchStructField { .. })
                        || matches!(error, Error::ExpectedMapColon | Error::ExpectedStructLikeEnd));
                faults.push(if has_wrong_contents {
                    blamed = &trail[1..];
                    refusal::wrong_brackets(blamed, glossary)
                } else {
                    refusal::wrong_value(&error, &trail, is_on_key, glossary)
                });
            }
        }
        let has_key = |member: &&Nested| member.key.is_some();
        let field = blamed.iter().find(has_key)?.value;
        match blamed.iter().take_while(|it| !has_key(it)).find(|it| it.within == Some('[')) {
            Some(item) => {
                item.value.leave_out();
                spoilt.push(field);
            }
            None => field.leave_out(),
        }
    }
    None
}

/// Serde would let the later of a map's two entries replace the earlier without a word.
fn leave_out_repeats(node: Node, faults: &mut Faults) {
    let mut seen = HashSet::new();
    for (key, value) in node.children() {
        if let Some(key) = key.filter(|key| !seen.insert(key.spelling())) {
            let message = match key.name() {
                Some(name) => wording!("field-twice", "`{name}` is given twice", name),
                None => wording!("key-twice", "this key is given twice").into(),
            };
            faults.push(key.fault(message, wording!("remove-one", "remove one of them")));
            value.leave_out();
        }
        leave_out_repeats(value, faults);
    }
}

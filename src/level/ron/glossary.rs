//! The examples and the advice in the faults of a level file or a `pack.ron`.

use serde::de::DeserializeOwned;

use super::{puzzle::WrittenPuzzle, schema::LevelFile};
use crate::{
    sim::{Examples, Kind, Notation, with_kind},
    text::{
        Saying, Wording,
        ron::{Glossary, Node},
        wording,
    },
};

const EXAMPLES: Examples = &[
    ("Level", r#"Level(format: 3, title: "…", puzzle: …)"#),
    ("Pack", r#"Pack(format: 3, title: "…")"#),
    ("format", "3"),
    ("title", r#""A name""#),
    ("note", r#""Some words""#),
    ("hint", r#""Some words""#),
    ("author", r#""A. Miner""#),
    ("look", r#""copper""#),
    ("intended", "true"),
    ("order", r#"["hook.ron"]"#),
    ("captions", r#"{0: "Shown at the start."}"#),
    ("intro", r##""# A heading""##),
    ("steps", r#"{"2.6": "Here is the gap."}"#),
    ("mistake", r#""falls-again""#),
    ("translations", r#"{"ko": (title: "…")}"#),
];

/// For the file with this root.
pub(super) struct FileGlossary<'a>(pub Node<'a>);

impl FileGlossary<'_> {
    /// The puzzle that the file names, or else the first.
    pub fn kind(&self) -> Kind {
        let title = self.0.field("puzzle").and_then(Node::name);
        *Kind::ALL.iter().find(|kind| Some(kind.title()) == title).unwrap_or(&Kind::ALL[0])
    }
}

impl Glossary for FileGlossary<'_> {
    fn example(&self, name: &str) -> Option<&'static str> {
        let kind = self.kind();
        let name = match name {
            "puzzle" => kind.title(),
            "attempt" => "moves",
            other => other,
        };
        let mut all = with_kind!(kind, P => P::EXAMPLES).iter().copied().flatten().chain(EXAMPLES);
        all.find(|(known, _)| *known == name).map(|&(_, example)| example)
    }

    fn noun(&self, name: &str) -> Saying {
        match name {
            "Puzzle" => wording!("puzzle", "puzzle"),
            "Goal" => wording!("goal", "goal"),
            "Side" => wording!("side", "side"),
            "Gravity" => wording!("gravity-rule", "gravity rule"),
            "Direction" => wording!("direction", "direction"),
            "Answer" => wording!("kind-of-answer", "kind of answer"),
            _ => wording!("name", "name"),
        }
    }

    fn belongs(&self, field: &str, owner: Node) -> Option<Wording> {
        let puzzle = self.0.field("puzzle");
        let of_a_puzzle = Kind::TITLES.iter().any(|title| has_field::<WrittenPuzzle>(title, field));
        if owner.span() == self.0.span() && self.0.name() != Some("Pack") && of_a_puzzle {
            let puzzles = any_puzzle();
            Some(wording!("move-inside", "move it inside the brackets of {puzzles}", puzzles))
        } else if Some(owner.span()) != puzzle.map(Node::span) {
            None
        } else if has_field::<LevelFile>("Level", field) {
            let help = wording!(
                "move-outside",
                "move it out of the puzzle's brackets, or look for a missing `)` before it"
            );
            Some(help.into())
        } else {
            let help = wording!("other-puzzle", "only another puzzle has it; remove it");
            of_a_puzzle.then(|| help.into())
        }
    }
}

/// Whether the `T` called `name` has this field. If so, `ron` stops only at its missing value.
fn has_field<T: DeserializeOwned>(name: &str, field: &str) -> bool {
    let read = ron::from_str::<T>(&format!("{name}({field}"));
    read.is_err_and(|error| error.code == ron::Error::ExpectedMapColon)
}

/// Every puzzle, for a message that says one is wanted.
pub(super) fn any_puzzle() -> Wording {
    let all = Kind::TITLES.iter().map(|title| Wording::verbatim(format!("`{title}(…)`")));
    let or = |first, second| wording!("either", "{first} or {second}", first, second);
    all.reduce(or).expect("there is a puzzle")
}

//! `Gears(…)` in a level file, and turns.

use serde::{Deserialize, Serialize};

use super::{Answer, Direction, Gears, Goal, Turn, WheelNumber};
use crate::{
    sim::{
        Examples, MoveNotation, Notation, Setup,
        wheel::notation::{self, WheelGoal, read_wheels},
    },
    text::{
        Faults, Saying,
        ron::{
            Locator, Value,
            fields::{bare, is_default},
        },
        wording,
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(crate) enum Written {
    Gears {
        wheels: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
        cranks: Option<Vec<WheelNumber>>,
        #[serde(default, skip_serializing_if = "is_default")]
        answer: Answer,
        #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
        goal: Option<WheelGoal>,
        #[serde(default, skip_serializing_if = "is_default")]
        moves: Vec<Turn>,
    },
}

const EXAMPLES: Examples = &[
    ("Gears", r#"Gears(wheels: ["NNSNNNNN"])"#),
    ("cranks", "[1, 3]"),
    ("moves", "[(1, Cw), (2, Ccw)]"),
];

impl Notation for Gears {
    type Written = Written;
    const EXAMPLES: &[Examples] = &[EXAMPLES, notation::EXAMPLES];

    fn read(written: Written, at: Locator, faults: &mut Faults) -> Option<Setup<Self>> {
        let Written::Gears { wheels, cranks, answer, goal, moves } = written;
        let (wheels, mended) = read_wheels(&wheels, at.field("wheels"), faults)?;
        let mut gears = Self::new(&wheels).ok()?;
        if let Some(cranks) = cranks {
            let cranks = read_cranks(cranks, at.field("cranks"), wheels.len(), faults);
            gears = gears.with_cranks(cranks).ok()?;
        }
        let answered = gears.clone().with_answer(answer).map_err(|why| {
            let help = wording!("use-count", "use `Count`");
            at.field("answer").unreadable(wording!("score-needs-four", like why), help)
        });
        let gears = faults.keep(answered).unwrap_or(gears);
        let goal = goal.and_then(|goal| goal.read(at.field("goal"), wheels.len(), faults));
        Some(Setup { mended: mended || goal.is_none(), start: gears.with_goal(goal).ok()?, moves })
    }

    fn write(&self, moves: Vec<Turn>) -> Written {
        let cranks: Vec<_> = self.cranks().collect();
        Written::Gears {
            wheels: self.wheels().map(|wheel| wheel.to_string()).collect(),
            cranks: (cranks.len() < self.wheel_count()).then_some(cranks),
            answer: self.answer_kind(),
            goal: self.goal().map(Goal::write),
            moves,
        }
    }

    fn defaults(&self) -> Vec<(&'static str, Value)> {
        let all = Vec::from_iter(1..=self.wheel_count());
        vec![("cranks", Value::of("", &all)), ("answer", Value::of("", &Answer::default()))]
    }
}

/// Those of `cranks` that are on one of so many `wheels`.
fn read_cranks(
    mut cranks: Vec<WheelNumber>,
    at: Locator,
    wheels: usize,
    faults: &mut Faults,
) -> Vec<WheelNumber> {
    if cranks.is_empty() {
        let help = wording!(
            "list-cranks",
            "list at least one wheel, or remove `cranks` to give every wheel one"
        );
        faults.push(at.unplayable(wording!("no-cranks", "no wheel has a crank"), help));
    }
    for (index, &wheel) in cranks.iter().enumerate().filter(|it| it.1.index() >= wheels) {
        let message = wording!(
            "crank-range",
            "crank {wheel} is out of range: this train's wheels are 1 to {wheels}",
            wheel,
            wheels
        );
        let help = wording!("correct-or-remove", "correct it, or remove it");
        faults.push(at.item(index).unplayable(message, help));
    }
    cranks.retain(|wheel| wheel.index() < wheels);
    cranks
}

impl MoveNotation for Turn {
    const TYPING_HELP: Saying =
        wording!("type-turns", "write a wheel with a crank and a direction, as in `2cw 1ccw`");

    fn from_typed(word: &str) -> Option<Self> {
        let (wheel, way) = word.split_at(word.find(char::is_alphabetic)?);
        let direction = match &*way.to_ascii_lowercase() {
            "cw" => Direction::Cw,
            "ccw" => Direction::Ccw,
            _ => return None,
        };
        Some(Self::new(WheelNumber::new(wheel.parse().ok()?), direction))
    }
}

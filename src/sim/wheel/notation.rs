//! Wheels and their goals in a level file.

use serde::{Deserialize, Serialize};

use super::{Goal, Pole, Wheel};
use crate::{
    sim::{Examples, Misfit, combined},
    text::{
        Fault, Faults, Saying, nouns, quote,
        ron::{Locator, fields::Number},
        wording,
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Goal")]
pub enum WheelGoal {
    Top(String),
    South(Number),
    All(Vec<Self>),
}

pub const EXAMPLES: Examples = &[
    ("wheels", WHEELS_EXAMPLE),
    ("Top", r#"Top("SN?S")"#),
    ("South", "South(3)"),
    ("All", r#"All([Top("S???"), South(3)])"#),
];
const WHEELS_EXAMPLE: &str = r#"["NNSNNNNN"]"#;

/// At least one wheel, and whether any was faulty. Such a wheel stands in as all N.
pub fn read_wheels(
    teeth: &[String],
    at: Locator,
    faults: &mut Faults,
) -> Option<(Vec<Wheel>, bool)> {
    if teeth.is_empty() {
        let help =
            wording!("add-wheel", "add a wheel, as in `{example}`", example = WHEELS_EXAMPLE);
        return faults.keep(Err(at.unreadable(wording!("no-wheels", "there are no wheels"), help)));
    }
    let read = |(index, teeth): (_, &String)| faults.keep(read_wheel(teeth, at.item(index)));
    let read: Vec<_> = teeth.iter().enumerate().map(read).collect();
    Some((read.iter().map(|wheel| wheel.unwrap_or_default()).collect(), read.contains(&None)))
}

fn read_wheel(teeth: &str, at: Locator) -> Result<Wheel, Fault> {
    let help = wording!(
        "teeth-in-letters",
        "a wheel is 8 teeth, clockwise from 12 o'clock: `N` or `0`, `S` or `1`"
    );
    teeth.parse().map_err(|why| match why {
        Misfit::Character(symbol) => unknown_pole(symbol, teeth, at, help),
        _ => {
            let teeth = nouns::TOOTH.counted(teeth.len());
            at.unreadable(wording!("teeth-count", "this wheel has {teeth}, not 8", teeth), help)
        }
    })
}

fn unknown_pole(symbol: char, text: &str, at: Locator, help: Saying) -> Fault {
    let span = at.char_span(text.chars().take_while(|&other| other != symbol).count());
    let found = quote(&symbol.to_string());
    Fault::unreadable(span, wording!("unknown-pole", "unknown pole {found}", found), help)
}

impl WheelGoal {
    /// The goal, if a board of so many `wheels` can have it.
    pub fn read(self, at: Locator, wheels: usize, faults: &mut Faults) -> Option<Goal> {
        let size = nouns::WHEEL.counted(wheels);
        match self {
            Self::Top(text) => {
                let help = wording!("write-lamps", "write `N`, `S`, or `?` for either");
                let lamp = |symbol| match Pole::from_symbol(symbol) {
                    Err(_) if symbol != '?' => Err(unknown_pole(symbol, &text, at.item(0), help)),
                    pole => Ok(pole.ok()),
                };
                let poles: Vec<_> = faults.keep(text.chars().map(lamp).collect())?;
                if poles.len() != wheels {
                    let help = wording!(
                        "lamp-per-wheel",
                        "write one of `N`, `S` or `?` for each of the {size}",
                        size
                    );
                    return faults.keep(Err(at.unreadable(Misfit::GoalSize, help)));
                }
                Some(Goal::Top(poles))
            }
            Self::South(Number(count)) => {
                if count > wheels {
                    let message = wording!(
                        "south-range",
                        "this goal is out of range: the board has only {size}",
                        size
                    );
                    faults.push(at.unplayable(message, wording!("ask-fewer", "ask for fewer")));
                }
                Some(Goal::South(count))
            }
            Self::All(parts) => {
                let is_all = |part: &Self| matches!(part, Self::All(_));
                let read = |part: Self, at: Locator, faults: &mut _| part.read(at, wheels, faults);
                combined::read(parts, at, faults, is_all, read).map(Goal::All)
            }
        }
    }
}

impl Goal {
    pub(in crate::sim) fn write(&self) -> WheelGoal {
        match self {
            Self::Top(poles) => {
                WheelGoal::Top(poles.iter().map(|pole| pole.map_or('?', Pole::letter)).collect())
            }
            Self::South(count) => WheelGoal::South(Number(*count)),
            Self::All(parts) => WheelGoal::All(parts.iter().map(Self::write).collect()),
        }
    }
}

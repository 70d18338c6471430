//! Wheels and their goals in a level file.

use super::{Direction, Goal, Pole, Wheel};
use crate::sim::Misfit;
use crate::text::{
    Fault, Faults, Saying, Severity, nouns, quote,
    ron::{Fields, Names, Node, Value},
    wording,
};

pub const GOALS: [&str; 2] = ["Top", "South"];

impl Names for Direction {
    const WHAT: Saying = wording!("direction", "direction");
    const ALL: &[Self] = &[Self::Cw, Self::Ccw];

    fn name(self) -> &'static str {
        match self {
            Self::Cw => "Cw",
            Self::Ccw => "Ccw",
        }
    }
}

/// The field `wheels`, which lists at least one. A faulty wheel stands in as all N.
pub struct WheelList<'a> {
    pub node: Node<'a>,
    pub items: Vec<Node<'a>>,
    pub wheels: Vec<Wheel>,
    pub mended: bool,
}

impl<'a> WheelList<'a> {
    pub fn read(fields: &Fields<'a>, faults: &mut Faults) -> Option<Self> {
        const EXAMPLE: &str = "[\"NNSNNNNN\"]";
        let node = faults.keep(fields.require("wheels", EXAMPLE))?;
        let items = faults.keep(node.list(EXAMPLE))?;
        if items.is_empty() {
            let help = wording!("add-wheel", "add a wheel, as in `{example}`", example = EXAMPLE);
            return faults
                .keep(Err(node.fault(wording!("no-wheels", "there are no wheels"), help)));
        }
        let read: Vec<_> = items.iter().map(|&item| faults.keep(read_wheel(item))).collect();
        let wheels = read.iter().map(|wheel| wheel.unwrap_or_default()).collect();
        Some(Self { node, items, wheels, mended: read.contains(&None) })
    }
}

pub fn write_wheels(wheels: impl Iterator<Item = Wheel>) -> Value {
    Value::Column(wheels.map(|wheel| Value::Text(wheel.to_string())).collect())
}

/// Reads each character of a text, and points at the first that is no pole.
fn read_poles<T>(
    node: Node,
    example: &str,
    help: Saying,
    read: fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let pole = |(index, symbol): (usize, char)| {
        let message =
            || wording!("unknown-pole", "unknown pole {found}", found = quote(&symbol.to_string()));
        read(symbol).ok_or_else(|| Fault::unreadable(node.char_span(index), message(), help))
    };
    node.text_like(example)?.chars().enumerate().map(pole).collect()
}

fn read_wheel(node: Node) -> Result<Wheel, Fault> {
    let help = wording!(
        "teeth-in-letters",
        "a wheel is 8 teeth, clockwise from 12 o'clock: `N` or `0`, `S` or `1`"
    );
    let teeth = read_poles(node, "\"NNSNNNNN\"", help, |symbol| Pole::from_symbol(symbol).ok())?;
    let wrong = |_| {
        node.fault(
            wording!(
                "teeth-count",
                "this wheel has {teeth}, not 8",
                teeth = nouns::TOOTH.counted(teeth.len())
            ),
            help,
        )
    };
    node.text()?.parse().map_err(wrong)
}

/// The pole that a symbol of `Top` asks for, or `None` for `?`.
pub(super) fn lamp(symbol: char) -> Option<Option<Pole>> {
    if symbol == '?' { Some(None) } else { Pole::from_symbol(symbol).ok().map(Some) }
}

impl Goal {
    pub(in crate::sim) fn read(node: Node) -> Result<Self, Fault> {
        if node.name(nouns::GOAL, &GOALS)? == "South" {
            let [count] = node.arguments("South(3)")?;
            return count.number().map(Self::South);
        }
        let [poles] = node.arguments("Top(\"SN?S\")")?;
        read_poles(
            poles,
            "Top(\"SN?S\")",
            wording!("write-lamps", "write `N`, `S`, or `?` for either"),
            lamp,
        )
        .map(Self::Top)
    }

    /// This goal, written at `node`, if a board of so many `wheels` can have it.
    pub(in crate::sim) fn fitted(
        self,
        node: Node,
        wheels: usize,
        faults: &mut Faults,
    ) -> Option<Self> {
        let size = nouns::WHEEL.counted(wheels);
        match &self {
            Self::Top(poles) if poles.len() != wheels => {
                let help = wording!(
                    "lamp-per-wheel",
                    "write one of `N`, `S` or `?` for each of the {size}",
                    size
                );
                return faults.keep(Err(node.fault(Misfit::GoalSize, help)));
            }
            &Self::South(count) if count > wheels => {
                let message = wording!(
                    "south-range",
                    "this goal is out of range: the board has only {size}",
                    size
                );
                faults.push(Fault::worded(
                    Severity::Unplayable,
                    node.span(),
                    message,
                    wording!("ask-fewer", "ask for fewer"),
                ));
            }
            Self::Top(_) | Self::South(_) => {}
        }
        Some(self)
    }

    pub(in crate::sim) fn write(&self) -> Value {
        match self {
            Self::Top(poles) => {
                let letters = poles.iter().map(|pole| pole.map_or('?', Pole::letter));
                Value::call("Top", Value::Text(letters.collect()))
            }
            Self::South(count) => Value::call("South", Value::Number(*count)),
        }
    }
}

//! `Machine(…)` in a level file.

use serde::{Deserialize, Serialize};

use super::{Cell, Goal, Height, Load, Machine, Placed, Side, Tile, WheelNumber};
use crate::{
    sim::{
        Examples, Notation, Setup, combined,
        tiles::{
            self,
            notation::{Legend, Picture, TileGoal},
        },
        wheel::{
            self,
            drawn::{drawn_wheels, wheel_of},
            notation::{WheelGoal, read_wheels},
        },
    },
    text::{
        Fault, Faults, Saying, nouns,
        ron::{
            Locator, Value,
            fields::{Number, bare, is_default},
        },
        wording,
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(crate) enum Written {
    Machine {
        rows: Vec<String>,
        wheels: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        first: Side,
        #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
        goal: Option<EitherGoal>,
        #[serde(default, skip_serializing_if = "is_default")]
        moves: Vec<Height>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, from = "AnyGoal")]
pub(crate) enum EitherGoal {
    Tiles(TileGoal),
    Wheels(WheelGoal),
    All(Combined),
}

#[derive(Serialize)]
#[serde(rename = "Goal")]
pub(crate) enum Combined {
    All(Vec<EitherGoal>),
}

/// All are spelt out, since the names of RON's variants are lost when an untagged enum is read.
#[derive(Deserialize)]
#[serde(rename = "Goal")]
enum AnyGoal {
    Shatter,
    Deliver,
    Flatten(Height),
    Shape(Vec<String>),
    Place(Vec<String>),
    Top(String),
    South(Number),
    All(Vec<Self>),
}

impl From<AnyGoal> for EitherGoal {
    fn from(goal: AnyGoal) -> Self {
        match goal {
            AnyGoal::Shatter => Self::Tiles(TileGoal::Shatter),
            AnyGoal::Deliver => Self::Tiles(TileGoal::Deliver),
            AnyGoal::Flatten(line) => Self::Tiles(TileGoal::Flatten(line)),
            AnyGoal::Shape(rows) => Self::Tiles(TileGoal::Shape(rows)),
            AnyGoal::Top(poles) => Self::Wheels(WheelGoal::Top(poles)),
            AnyGoal::South(count) => Self::Wheels(WheelGoal::South(count)),
            AnyGoal::Place(rows) => Self::Tiles(TileGoal::Place(rows)),
            AnyGoal::All(parts) => {
                Self::All(Combined::All(parts.into_iter().map(Self::from).collect()))
            }
        }
    }
}

impl EitherGoal {
    fn read(self, at: Locator, machine: &Machine, faults: &mut Faults) -> Option<Goal> {
        match self {
            Self::Tiles(goal) => goal.read(at, &machine.grid, faults).map(Goal::Tiles),
            Self::Wheels(goal) => goal.read(at, machine.wheels.len(), faults).map(Goal::Wheels),
            Self::All(Combined::All(parts)) => {
                let is_all = |part: &Self| matches!(part, Self::All(_));
                let read = |part: Self, at: Locator, faults: &mut _| part.read(at, machine, faults);
                combined::read(parts, at, faults, is_all, read).map(Goal::All)
            }
        }
    }

    fn of(goal: &Goal) -> Self {
        match goal {
            Goal::Tiles(goal) => Self::Tiles(goal.write()),
            Goal::Wheels(goal) => Self::Wheels(goal.write()),
            Goal::All(parts) => Self::All(Combined::All(parts.iter().map(Self::of).collect())),
        }
    }
}

const EXAMPLES: Examples =
    &[("Machine", r#"Machine(rows: ["1.x"], wheels: ["NNSNNNNN"])"#), ("rows", r#"["1.x"]"#)];

const TILES_AND_WHEELS: Legend = Legend {
    tile: |symbol| wheel_of(symbol).map_or(Tile::from_symbol(symbol), |_| Ok(Some(Tile::Iron))),
    tile_help: wording!(
        "tiles-and-wheels",
        "write `.` for air, `x` for mineral, `*` for a gem, `#` for iron, \
         `+` or `-` for a magnet, or `1` to `9` and then `a` to `w` for a wheel"
    ),
    no_magnets: None,
    longest_side: Machine::LONGEST_SIDE,
    size_help: wording!("machine-limit", "the limit is a machine of 100 × 100; make it smaller"),
};

const WOULD_FALL: [Saying; 2] = [
    wording!("would-fall", "this would fall before the first throw"),
    wording!(
        "join-load",
        "join it to a tile that reaches the floor; a wheel holds another, or a magnet, only where their poles differ"
    ),
];

impl Notation for Machine {
    type Written = Written;
    const EXAMPLES: &[Examples] = &[EXAMPLES, tiles::notation::EXAMPLES, wheel::notation::EXAMPLES];

    fn read(written: Written, at: Locator, faults: &mut Faults) -> Option<Setup<Self>> {
        let Written::Machine { rows, wheels, first, goal, moves } = written;
        let (list, at_goal) = (at.field("wheels"), at.field("goal"));
        let picture = Picture::read(&rows, at.field("rows"), &TILES_AND_WHEELS, faults);
        let wheels = match &picture {
            // The editor passes through this state when a magnet is drawn before any wheel.
            Some(picture) if wheels.is_empty() && picture.grid.has_magnets() => {
                faults.push(list.unplayable(
                    wording!("magnets-alone", "there are magnets but no wheels"),
                    wording!("wheel-for-magnets", "add a wheel to pull them, or draw iron instead"),
                ));
                Some((Vec::new(), false))
            }
            _ => read_wheels(&wheels, list, faults),
        };
        let ((wheels, mended), mut picture) = wheels.zip(picture)?;
        if wheels.len() > Self::MOST_WHEELS {
            return faults.keep(Err(list.unreadable(
                wording!("machine-wheels", "there are too many wheels"),
                wording!("machine-wheels-limit", "the limit is 32 wheels in a machine; use fewer"),
            )));
        }
        let cells = cells_of_wheels(&rows, &picture, wheels.len(), list, faults)?;
        let placed = cells.into_iter().zip(&wheels).map(|(cell, &wheel)| Placed { cell, wheel });
        let machine =
            Self::assembled(picture.grid.clone(), placed.collect()).ok()?.with_side(first);
        if !picture.ragged && !mended {
            picture.refuse_falling(
                machine.unsupported().iter().map(first_cell),
                WOULD_FALL,
                faults,
            );
        }
        let earlier = faults.0.len();
        let goal = goal.and_then(|goal| goal.read(at_goal, &machine, faults));
        let mended = picture.mended || mended || goal.is_none() || faults.0.len() > earlier;
        Some(Setup { start: machine.with_goal(goal).ok()?, moves, mended })
    }

    fn write(&self, moves: Vec<Height>) -> Written {
        let wheels = self.teeth().map(|wheel| wheel.to_string()).collect();
        let goal = self.goal().map(EitherGoal::of);
        Written::Machine { rows: self.rows(), wheels, first: self.side, goal, moves }
    }

    fn defaults(&self) -> Vec<(&'static str, Value)> {
        vec![("first", Value::of("", &Side::default()))]
    }

    fn parts(&self) -> Vec<(&'static str, Vec<String>)> {
        vec![("board", self.rows()), ("wheels", self.digits())]
    }

    fn why_already_won(&self) -> Option<Saying> {
        self.goal()?.tile_parts().find_map(|part| part.why_already_won(&self.grid))
    }
}

/// Where each of so many `wheels`, which are written at `list`, is drawn, if all are.
fn cells_of_wheels(
    rows: &[String],
    picture: &Picture,
    wheels: usize,
    list: Locator,
    faults: &mut Faults,
) -> Option<Vec<Cell>> {
    let mut cells = vec![None; wheels];
    for (wheel, cell) in drawn_wheels(rows) {
        let (problem, help) = match cells.get_mut(wheel.index()) {
            Some(place @ None) => {
                *place = Some(cell);
                continue;
            }
            Some(Some(_)) => (
                wording!("drawn-twice", "is drawn twice"),
                wording!("own-numbers", "give each wheel a number of its own").into(),
            ),
            None => {
                let listed = nouns::WHEEL.counted(wheels);
                (
                    wording!("unlisted", "is not listed"),
                    wording!(
                        "list-teeth",
                        "`wheels` has only {listed}; add its teeth there",
                        listed
                    ),
                )
            }
        };
        faults.push(Fault::unreadable(
            picture.span_of(cell),
            wording!("misdrawn", "wheel {wheel} {problem}", wheel, problem),
            help,
        ));
    }
    let place = |(index, cell): (usize, Option<Cell>)| {
        let number = WheelNumber::from_index(index);
        let undrawn = || {
            let help = wording!(
                "draw-wheel",
                "put `{symbol}` in `rows`, or remove these teeth",
                symbol = Machine::symbol(number)
            );
            list.item(index)
                .unreadable(wording!("undrawn", "wheel {number} is not drawn", number), help)
        };
        faults.keep(cell.ok_or_else(undrawn))
    };
    cells.into_iter().enumerate().map(place).collect::<Vec<_>>().into_iter().collect()
}

/// The first cell of a load in reading order.
fn first_cell(load: &Load) -> Cell {
    let top_left = |cell: &&Cell| (std::cmp::Reverse(cell.y), cell.x);
    *load.cells.iter().min_by_key(top_left).expect("a cluster has a tile")
}

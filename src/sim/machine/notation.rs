//! `Machine(…)` in a level file.

use super::{Cell, Goal, Load, Machine, Placed, Tile, WheelNumber};
use crate::{
    sim::{
        Notation, Setup,
        tiles::{
            self,
            notation::{Legend, Picture, write_rows},
        },
        wheel::{
            self,
            drawn::{drawn_wheels, wheel_of},
            notation::{WheelList, write_wheels},
        },
    },
    text::{
        Fault, Faults, Saying, nouns,
        ron::{Fields, Node, Value},
        wording,
    },
};

const TILES_AND_WHEELS: Legend = Legend {
    tile: |symbol| wheel_of(symbol).map_or(Tile::from_symbol(symbol), |_| Ok(Some(Tile::Iron))),
    tile_help: wording!(
        "tiles-and-wheels",
        "write `.` for air, `x` for mineral, `*` for a gem, `#` for iron, \
         or `1` to `9` and then `a` to `w` for a wheel"
    ),
    longest_side: Machine::LONGEST_SIDE,
    size_help: wording!("machine-limit", "the limit is a machine of 100 × 100; make it smaller"),
};

const WOULD_FALL: [Saying; 2] = [
    wording!("would-fall", "this would fall before the first throw"),
    wording!(
        "join-load",
        "join it to a tile that reaches the floor; wheels hold each other only where their poles differ"
    ),
];

impl Notation for Machine {
    const FORMAT: usize = 2;
    const FIELDS: &[&str] = &["rows", "wheels", "first", "goal", "moves"];

    fn read(fields: &Fields, faults: &mut Faults) -> Option<Setup<Self>> {
        let first = fields.choice("first", faults);
        let goal = fields.get("goal").and_then(|node| Some((node, read_goal(node, faults)?)));
        let rows = faults.keep(fields.require("rows", "[\"1.x\"]"));
        let picture = rows.and_then(|rows| Picture::read(rows, &TILES_AND_WHEELS, faults));
        let (list, mut picture) = WheelList::read(fields, faults).zip(picture)?;
        if list.wheels.len() > Self::MOST_WHEELS {
            let help =
                wording!("machine-wheels-limit", "the limit is 32 wheels in a machine; use fewer");
            return faults.keep(Err(list
                .node
                .fault(wording!("machine-wheels", "there are too many wheels"), help)));
        }
        let placed = place_wheels(&picture, &list, faults)?;
        let machine = Self::new(picture.grid.clone(), placed).ok()?;
        if !picture.ragged && !list.mended {
            picture.refuse_falling(
                machine.unsupported().iter().map(first_cell),
                WOULD_FALL,
                faults,
            );
        }
        let goal = goal.and_then(|(node, goal)| match goal {
            Goal::Tiles(goal) => goal.fitted(node, &machine.grid, faults).map(Goal::Tiles),
            Goal::Wheels(goal) => goal.fitted(node, list.wheels.len(), faults).map(Goal::Wheels),
        });
        let mended = picture.mended || list.mended || goal.is_none();
        Some(Setup {
            mended,
            start: machine.with_side(first.unwrap_or_default()).with_goal(goal).ok()?,
        })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("rows", write_rows(self.rows())),
            ("wheels", write_wheels(self.teeth())),
            ("first", Value::choice(self.side)),
        ]
    }

    fn write_goal(&self) -> Option<Value> {
        self.goal().map(|goal| match goal {
            Goal::Tiles(goal) => goal.write(),
            Goal::Wheels(goal) => goal.write(),
        })
    }

    fn parts(&self) -> Vec<(&'static str, Vec<String>)> {
        vec![("board", self.rows()), ("wheels", self.digits())]
    }

    fn why_already_won(&self) -> Option<Saying> {
        self.goal()?.of_tiles()?.why_already_won(&self.grid)
    }
}

fn read_goal(node: Node, faults: &mut Faults) -> Option<Goal> {
    let names = [&tiles::notation::GOALS[..], &wheel::notation::GOALS].concat();
    if wheel::notation::GOALS.contains(&faults.keep(node.name(nouns::GOAL, &names))?) {
        faults.keep(wheel::Goal::read(node)).map(Goal::Wheels)
    } else {
        tiles::Goal::read(node, faults).map(Goal::Tiles)
    }
}

/// Each listed wheel in the cell where it is drawn, if all are drawn.
fn place_wheels(picture: &Picture, list: &WheelList, faults: &mut Faults) -> Option<Vec<Placed>> {
    let rows: Vec<_> = picture.rows.iter().filter_map(|row| row.text().ok()).collect();
    let mut cells = vec![None; list.wheels.len()];
    for (wheel, cell) in drawn_wheels(&rows) {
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
                let listed = nouns::WHEEL.counted(list.wheels.len());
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
            list.items[index]
                .fault(wording!("undrawn", "wheel {number} is not drawn", number), help)
        };
        Some(Placed { cell: faults.keep(cell.ok_or_else(undrawn))?, wheel: list.wheels[index] })
    };
    cells.into_iter().enumerate().map(place).collect::<Vec<_>>().into_iter().collect()
}

/// The first cell of a load in reading order.
fn first_cell(load: &Load) -> Cell {
    let top_left = |cell: &&Cell| (std::cmp::Reverse(cell.y), cell.x);
    *load.cells.iter().min_by_key(top_left).expect("a cluster has a tile")
}

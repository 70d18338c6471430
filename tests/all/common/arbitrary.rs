//! Random boards and moves for property tests.

use lodestone::sim::{
    Board, Kind, Puzzle,
    cave::{self, Cave, Cell, Gravity, Grid, Height, Side, Tile},
    gears::{self, Gears, Pole, Wheel, WheelNumber},
    machine::{self, Machine, Placed},
};
use proptest::{collection::vec, option, prelude::*, sample::Index};

#[derive(Clone, Copy)]
pub enum Size {
    /// Small enough for a plain search.
    Solvable,
    /// Up to several machine words across.
    Wide,
}

/// A board with a goal. A new puzzle needs an arm here, and one in `mirror`.
pub fn board(kind: Kind, size: Size) -> BoxedStrategy<Board> {
    match (kind, size) {
        (Kind::Cave, Size::Solvable) => cave(2..6usize, 2..6usize).prop_map(Board::Cave).boxed(),
        (Kind::Cave, Size::Wide) => cave(widths(), 1..12usize).prop_map(Board::Cave).boxed(),
        (Kind::Gears, Size::Solvable) => gears(1..5usize).prop_map(Board::Gears).boxed(),
        (Kind::Gears, Size::Wide) => gears(widths()).prop_map(Board::Gears).boxed(),
        (Kind::Machine, Size::Solvable) => {
            let both =
                prop_oneof![machine(2..5usize, 2..5usize, 3), magnetic(3..6usize, 3..6usize, 3)];
            both.prop_map(Board::Machine).boxed()
        }
        (Kind::Machine, Size::Wide) => {
            let widths = || prop_oneof![3 => 1..8usize, 1 => 62..=70usize];
            let plain = machine(widths(), 1..9usize, Machine::MOST_WHEELS);
            prop_oneof![plain, magnetic(widths(), 1..9usize, 8)].prop_map(Board::Machine).boxed()
        }
        _ => panic!("there are no random boards of {kind:?}"),
    }
}

/// Small sizes, and those either side of one and two machine words.
pub fn widths() -> impl Strategy<Value = usize> {
    prop_oneof![2 => 1..10usize, 1 => 62..=66usize, 1 => 126..=130usize]
}

/// From sparse to nearly full, with loose clusters left in.
pub fn grid(width: usize, height: usize) -> impl Strategy<Value = Grid> {
    (25..85u8, vec(0..100u8, width * height)).prop_map(move |(density, rolls)| {
        let mut grid = Grid::empty(width, height);
        for (index, roll) in rolls.into_iter().enumerate() {
            let tile = match roll % 12 {
                0 => Tile::Gem,
                1 => Tile::Iron,
                _ => Tile::Mineral,
            };
            // A low roll is air, so that a failing grid shrinks toward empty.
            let cell = Cell::new(index % width, index / width);
            grid.set(cell, (roll >= 100 - density).then_some(tile));
        }
        grid
    })
}

/// A cave with a goal, under either gravity. Half of them start with loose clusters.
pub fn cave(
    widths: impl Strategy<Value = usize>,
    heights: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Cave> {
    let grids = (widths, heights).prop_flat_map(|(width, height)| grid(width, height));
    let side = prop_oneof![Just(Side::Left), Just(Side::Right)];
    let gravity = prop_oneof![Just(Gravity::Together), Just(Gravity::OnePerThrow)];
    (grids, any::<bool>(), side, gravity, 0..7, picks(6)).prop_map(
        |(mut grid, settled, side, gravity, goal, throws)| {
            if settled {
                grid.settle();
            }
            let cave = Cave::new(grid).with_side(side).with_gravity(gravity);
            let end = after(&cave, &throws).grid().clone();
            let place = cave::Goal::place(&end, end.gems().skip(throws.len() % 2));
            let flatten = cave::Goal::Flatten(Height::new(throws.len() / 2));
            let goal = match goal {
                0 => cave::Goal::Shatter,
                1 => cave::Goal::Deliver,
                2 => flatten,
                3 => cave::Goal::Shape(end),
                4 => place,
                5 => cave::Goal::All(vec![place, cave::Goal::Shape(end)]),
                _ => cave::Goal::All(vec![flatten, cave::Goal::Deliver]),
            };
            cave.with_goal(Some(goal)).unwrap()
        },
    )
}

/// A train with a goal and at least one crank. Half are made to grip from end to end, or nearly.
pub fn gears(counts: impl Strategy<Value = usize>) -> impl Strategy<Value = Gears> {
    let pole = option::weighted(0.8, prop_oneof![Just(Pole::N), Just(Pole::S)]);
    let wheel = (any::<u8>(), prop::bool::weighted(0.7), pole);
    let wheels = counts.prop_flat_map(move |count| vec(wheel.clone(), count));
    (wheels, any::<bool>(), option::weighted(0.3, any::<Index>())).prop_map(
        |(parts, gripping, south)| {
            let teeth = |bits: u8| if gripping && bits > 2 { bits & !0x40 | 0x04 } else { bits };
            let wheels: Vec<_> = parts.iter().map(|part| Wheel::from_bits(teeth(part.0))).collect();
            let none_chosen = parts.iter().all(|part| !part.1);
            let cranks = (0..parts.len()).filter(|&index| none_chosen || parts[index].1);
            let top = gears::Goal::Top(parts.iter().map(|part| part.2).collect());
            let goal = match south.map(|count| gears::Goal::South(count.index(parts.len() + 1))) {
                Some(south) if parts[0].0 % 3 == 1 => gears::Goal::All(vec![top, south]),
                south => south.unwrap_or(top),
            };
            let gears = Gears::new(&wheels).unwrap().with_goal(Some(goal)).unwrap();
            gears.with_cranks(cranks.map(WheelNumber::from_index)).unwrap()
        },
    )
}

/// A machine with a goal, and with wheels that crowd together at its right, where a wide one has
/// the seam between two words. A quarter start with something that would fall.
pub fn machine(
    widths: impl Strategy<Value = usize>,
    heights: impl Strategy<Value = usize>,
    most_wheels: usize,
) -> impl Strategy<Value = Machine> {
    let grids = (widths, heights).prop_flat_map(|(width, height)| grid(width, height));
    let wheels = vec((any::<[Index; 2]>(), any::<u8>()), 1..=most_wheels);
    (grids, wheels, 0..4, any::<bool>(), 0..8, picks(6)).prop_map(
        |(grid, wheels, unsettled, from_left, goal, throws)| {
            let mut placed: Vec<Placed> = Vec::new();
            for ([x, y], bits) in wheels {
                let x = grid.width() - 1 - x.index(grid.width().min(6));
                let cell = Cell::new(x, y.index(grid.height()));
                if placed.iter().all(|other| other.cell != cell) {
                    placed.push(Placed { cell, wheel: Wheel::from_bits(bits) });
                }
            }
            let side = if from_left { Side::Left } else { Side::Right };
            let mut machine = Machine::new(grid, placed).unwrap().with_side(side);
            if unsettled > 0 {
                machine.settle();
            }
            let end = after(&machine, &throws);
            let outline = end.rows().join(" ").replace(|c| c != '.' && c != ' ', "x");
            let poles = end.wheels().iter().map(|placed| Some(placed.wheel.pole(Wheel::TOP)));
            let goal = match goal {
                0 => machine::Goal::Tiles(cave::Goal::Shatter),
                1 => machine::Goal::Tiles(cave::Goal::Deliver),
                2 => machine::Goal::Tiles(cave::Goal::Flatten(Height::new(throws.len() / 2))),
                3 => machine::Goal::Tiles(cave::Goal::Shape(super::grid(&outline))),
                4 => machine::Goal::Wheels(gears::Goal::South(throws.len() % (poles.len() + 1))),
                5 => machine::Goal::Wheels(gears::Goal::Top(
                    poles.map(|p| (p == Some(Pole::N)).then_some(Pole::S)).collect(),
                )),
                _ => machine::Goal::Wheels(gears::Goal::Top(poles.collect())),
            };
            machine.with_goal(Some(goal)).unwrap()
        },
    )
}

/// A machine with magnets and a goal. One in eight starts with something that would fall.
pub fn magnetic(
    widths: impl Strategy<Value = usize>,
    heights: impl Strategy<Value = usize>,
    most_wheels: usize,
) -> impl Strategy<Value = Machine> {
    (widths, heights, 1..=most_wheels, any::<u64>()).prop_map(|(width, height, wheels, seed)| {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut machine = super::magnets::machine(rng, width, height, wheels);
        if rng.u8(..8) > 0 {
            machine.settle();
        }
        let throws = rng.usize(1..12);
        super::magnets::aimed(rng, machine, throws)
    })
}

/// Up to `most` choices, for [`moves`] to make legal moves of.
pub fn picks(most: usize) -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), 0..=most)
}

pub fn moves<P: Puzzle>(position: &P, picks: &[Index]) -> Vec<P::Move> {
    let legal = position.moves();
    picks.iter().map(|pick| *pick.get(&legal)).collect()
}

fn after<P: Puzzle>(start: &P, picks: &[Index]) -> P {
    let mut position = start.clone();
    for mv in moves(start, picks) {
        position.apply(mv).unwrap();
    }
    position
}

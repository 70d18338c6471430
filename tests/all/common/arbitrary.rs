//! Random boards and moves for property tests.

use lodestone::sim::{
    Board, Kind, Puzzle,
    cave::{self, Cave, Cell, Gravity, Grid, Height, Side, Tile},
    gears::{self, Gears, Pole, Wheel, WheelNumber},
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
    (grids, any::<bool>(), side, gravity, 0..4, picks(6)).prop_map(
        |(mut grid, settled, side, gravity, goal, throws)| {
            if settled {
                grid.settle();
            }
            let cave = Cave::new(grid).with_side(side).with_gravity(gravity);
            let goal = match goal {
                0 => cave::Goal::Shatter,
                1 => cave::Goal::Deliver,
                2 => cave::Goal::Flatten(Height::new(throws.len() / 2)),
                _ => cave::Goal::Shape(after(&cave, &throws).grid().clone()),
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
            let goal = match south {
                Some(count) => gears::Goal::South(count.index(parts.len() + 1)),
                None => gears::Goal::Top(parts.iter().map(|part| part.2).collect()),
            };
            let gears = Gears::new(&wheels).unwrap().with_goal(Some(goal)).unwrap();
            gears.with_cranks(cranks.map(WheelNumber::from_index)).unwrap()
        },
    )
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

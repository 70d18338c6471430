//! Boards far too large to prove are still won, and soon.

use fastrand::Rng;
use lodestone::{
    search::{Findings, Limits, Verdict, grade, investigate, shortest_solutions},
    sim::{
        Board, Move, Puzzle, Status,
        cave::{Cave, Goal, Height, Tile},
        gears::{self, Gears, Pole, Wheel},
        machine::{self, Machine, Placed},
    },
};

use super::untimed;
use crate::{
    mirror,
    random_boards::{branching, cave, grown, scrambled, train},
};

/// The best win within so many positions, which the plain rules must agree is one.
#[track_caller]
fn win(board: &Board, positions: usize) -> Vec<Move> {
    let win = match investigate(board, &Limits::positions(positions)) {
        Findings::Solved(win) => win,
        Findings::GaveUp { best: Some(win), at_least, .. } if at_least < win.len() => win,
        other => panic!("{other:?} of\n{board}"),
    };
    assert_eq!(mirror::end_of(board, &win), Status::Won);
    win
}

#[test]
fn a_large_cave_is_won_for_each_goal() {
    let rng = &mut Rng::with_seed(1);
    for side in [32, 70] {
        let (grid, line) = (grown(rng, side, 300, 1, 0), Goal::Flatten(Height::new(4)));
        let has_moved = |end: &Cave| end.grid().gems().any(|gem| grid.get(gem) != Some(Tile::Gem));
        let mut ends = std::iter::repeat_with(|| scrambled(rng, &Cave::new(grid.clone()), 40));
        let end = ends.find(has_moved).unwrap();
        let place = Goal::place(&grid, end.grid().gems());
        let shape = Goal::outline_of(scrambled(rng, &Cave::new(grid.clone()), 8).grid());
        let both = Goal::All(vec![Goal::Shatter, line.clone()]);
        for goal in [Goal::Shatter, Goal::Deliver, line, shape, place, both] {
            win(&cave(grid.clone(), goal), 60_000);
        }
    }
}

#[test]
fn a_long_train_is_won_for_each_goal() {
    let rng = &mut Rng::with_seed(1);
    for wheels in [21, 22, 43, 100, 300] {
        let lamps = train(rng, wheels, |number| number % 4 != 0);
        assert!(win(&lamps, 200 * wheels).len() < wheels * 6 / 5);

        let Board::Gears(train) = lamps else { unreachable!() };
        let end = scrambled(rng, &train, 10 * wheels);
        let lamp =
            |(index, wheel): (usize, Wheel)| (index % 2 == 0).then(|| wheel.pole(Wheel::TOP));
        let some_lamps = gears::Goal::Top(end.wheels().enumerate().map(lamp).collect());
        let both = gears::Goal::All(vec![some_lamps, gears::Goal::South(end.south_count())]);
        for goal in [gears::Goal::South(wheels * 3 / 4), both] {
            win(&Board::Gears(train.clone().with_goal(Some(goal)).unwrap()), 100_000);
        }
    }
}

#[test]
fn a_count_that_nearly_every_wheel_must_add_to_is_won() {
    let Board::Gears(train) = train(&mut Rng::with_seed(2), 100, |_| true) else { unreachable!() };
    for count in [3, 96] {
        let goal = Some(gears::Goal::South(count));
        win(&Board::Gears(train.clone().with_goal(goal).unwrap()), 100_000);
    }
}

#[test]
fn more_work_gives_a_shorter_win() {
    let rng = &mut Rng::with_seed(2);
    let (mut first, mut later) = ([0; 2], [0; 2]);
    for _ in 0..3 {
        let boards = [cave(grown(rng, 30, 330, 12, 0), Goal::Shatter), train(rng, 100, |_| true)];
        for (kind, board) in boards.iter().enumerate() {
            first[kind] += win(board, 5_000).len();
            later[kind] += win(board, 100_000).len();
        }
    }
    assert!(later[0] < first[0] && later[1] < first[1], "{first:?} became {later:?}");
}

#[test]
fn a_heap_that_falls_into_its_tunnels_is_cleared_in_few_throws() {
    let heap = cave(grown(&mut Rng::with_seed(9), 30, 330, 12, 0), Goal::Shatter);
    assert!(win(&heap, 2_000).len() > 65);
    assert!(win(&heap, 600_000).len() <= 60);
}

#[test]
fn a_heap_that_stands_on_a_few_tiles_is_cleared_in_few_throws() {
    let heap = cave(branching(&mut Rng::with_seed(68), 30, 330, 12), Goal::Shatter);
    assert!(win(&heap, 2_000).len() > 65);
    assert!(win(&heap, 600_000).len() <= 60);
}

/// These short trains one after another, with two blank wheels, which never grip, between them.
fn joined(pieces: &[Board]) -> Board {
    let (mut wheels, mut poles) = (Vec::new(), Vec::new());
    for piece in pieces {
        let Board::Gears(piece) = piece else { unreachable!() };
        let Some(gears::Goal::Top(lamps)) = piece.goal() else { unreachable!() };
        wheels
            .extend([Wheel::default()].into_iter().chain(piece.wheels()).chain([Wheel::default()]));
        poles.extend([&[Some(Pole::N)], &lamps[..], &[None]].concat());
    }
    Board::Gears(Gears::new(&wheels).unwrap().with_goal(Some(gears::Goal::Top(poles))).unwrap())
}

#[test]
fn the_par_of_a_train_in_pieces_is_the_sum_of_theirs() {
    let rng = &mut Rng::with_seed(3);
    let pieces: Vec<_> = (0..30).map(|_| train(rng, 4, |_| true)).collect();
    let par = |piece: &Board| mirror::par(&joined(std::slice::from_ref(piece))).unwrap();
    let whole = joined(&pieces);
    let Findings::Solved(win) = investigate(&whole, &Limits::positions(100_000)) else {
        panic!("each piece is small");
    };
    assert_eq!(win.len(), pieces.iter().map(par).sum::<usize>());
    assert!(whole.is_solved_by(&win));

    let two = joined(&pieces[..2]);
    let mut listed = shortest_solutions(&two, usize::MAX, &untimed()).solved().unwrap();
    listed.dedup();
    assert_eq!(listed.len() as u64, mirror::solutions(&two, listed[0].len()));
    let Verdict::Solved(grade) = grade(&two, &untimed()) else { panic!("both can be won") };
    assert_eq!(grade.solutions, mirror::solutions(&two, grade.solution.len()) as f64);
}

#[test]
fn any_number_of_threads_gives_the_same_win_on_a_large_board() {
    let rng = &mut Rng::with_seed(4);
    for board in [cave(grown(rng, 32, 200, 6, 0), Goal::Shatter), train(rng, 200, |_| true)] {
        let on = |threads| investigate(&board, &Limits::positions(400_000).with_threads(threads));
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_machine_too_large_for_a_compact_form_is_won() {
    let mut grid = grown(&mut Rng::with_seed(5), 34, 420, 8, 4);
    let cells: Vec<_> = grid.tiles().filter(|it| it.1 == Tile::Iron).map(|it| it.0).collect();
    cells.iter().for_each(|&cell| grid.set(cell, None));
    let placed = |&cell| Placed { cell, wheel: Wheel::from_bits(0b0011_0101) };
    let mut machine = Machine::new(grid, cells.iter().map(placed).collect()).unwrap();
    machine.settle();
    let goal = Some(machine::Goal::Tiles(Goal::Shatter));
    win(&Board::Machine(machine.with_goal(goal).unwrap()), 60_000);
}

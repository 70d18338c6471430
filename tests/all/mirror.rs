//! The library's boards copied into the model.

use lodestone::sim::{
    Board, Move, Puzzle, Status,
    cave::{self as real_cave, Gravity, Side},
    gears::{self as real_gears, Pole},
    machine as real_machine,
};

use crate::model::{Position, cave, gears, machine, solver::Problem};

pub fn cave(real: &real_cave::Cave) -> cave::Cave {
    let mut cave = cave::Cave::new(&real.grid().rows());
    cave.from_left = real.side() == Side::Left;
    cave.together = real.gravity() == Gravity::Together;
    cave.gem_broken = real.gems_broken() > 0;
    cave
}

pub fn gears(real: &real_gears::Gears) -> gears::Gears {
    gears::Gears::new(&real.to_string().lines().collect::<Vec<_>>())
}

fn tile_goal(real: &real_cave::Goal) -> cave::Goal {
    match real {
        real_cave::Goal::Shatter => cave::Goal::Shatter,
        real_cave::Goal::Deliver => cave::Goal::Deliver,
        real_cave::Goal::Flatten(line) => cave::Goal::Flatten(line.number()),
        real_cave::Goal::Shape(shape) => cave::Goal::Shape(shape.rows()),
        real_cave::Goal::Place(sockets) => cave::Goal::Place(sockets.rows()),
        real_cave::Goal::All(parts) => cave::Goal::All(parts.iter().map(tile_goal).collect()),
        other => panic!("the model has no goal {other:?}"),
    }
}

fn wheel_goal(real: &real_gears::Goal) -> gears::Goal {
    let digit = |pole: &Option<Pole>| match pole {
        Some(Pole::N) => b'0',
        Some(Pole::S) => b'1',
        None => b'?',
    };
    match real {
        real_gears::Goal::Top(poles) => gears::Goal::Top(poles.iter().map(digit).collect()),
        real_gears::Goal::South(count) => gears::Goal::South(*count),
        real_gears::Goal::All(parts) => gears::Goal::All(parts.iter().map(wheel_goal).collect()),
        other => panic!("the model has no goal {other:?}"),
    }
}

fn machine_goal(real: &real_machine::Goal) -> machine::Goal {
    match real {
        real_machine::Goal::Tiles(goal) => machine::Goal::Tiles(tile_goal(goal)),
        real_machine::Goal::Wheels(goal) => machine::Goal::Wheels(wheel_goal(goal)),
        real_machine::Goal::All(parts) => {
            machine::Goal::All(parts.iter().map(machine_goal).collect())
        }
        other => panic!("the model has no goal {other:?}"),
    }
}

pub fn cave_problem(real: &real_cave::Cave) -> Problem<cave::Cave> {
    let moves = (1..=real.grid().height()).collect();
    Problem { start: cave(real), goal: tile_goal(real.goal().unwrap()), moves }
}

pub fn gears_problem(real: &real_gears::Gears) -> Problem<gears::Gears> {
    let moves = real.cranks().flat_map(|wheel| [(wheel.number(), true), (wheel.number(), false)]);
    Problem { start: gears(real), goal: wheel_goal(real.goal().unwrap()), moves: moves.collect() }
}

pub fn machine_problem(real: &real_machine::Machine) -> Problem<machine::Machine> {
    let wheels: Vec<_> = real.wheels().iter().map(|placed| placed.wheel.digits()).collect();
    let mut start = machine::Machine::new(&real.rows(), &wheels);
    (start.from_left, start.gem_broken) = (real.side() == Side::Left, real.gems_broken() > 0);
    Problem {
        start,
        goal: machine_goal(real.goal().unwrap()),
        moves: (1..=real.height()).collect(),
    }
}

/// A model's problem, whichever puzzle it is of.
pub trait Plain {
    fn par(&self) -> Option<usize>;

    fn solutions(&self, par: usize) -> u64;

    /// Makes the move that has this place in the list, and gives the position as text.
    fn play(&mut self, index: usize) -> (String, Status);
}

impl<P: Position> Plain for Problem<P> {
    fn par(&self) -> Option<usize> {
        self.par()
    }

    fn solutions(&self, par: usize) -> u64 {
        self.solutions(par)
    }

    fn play(&mut self, index: usize) -> (String, Status) {
        self.start.play(self.moves[index]);
        let status = match (self.start.loses(&self.goal), self.start.wins(&self.goal)) {
            (true, _) => Status::Lost,
            (_, true) => Status::Won,
            _ => Status::Open,
        };
        (self.start.text(), status)
    }
}

pub fn plain(board: &Board) -> Box<dyn Plain> {
    match board {
        Board::Cave(cave) => Box::new(cave_problem(cave)),
        Board::Gears(gears) => Box::new(gears_problem(gears)),
        Board::Machine(machine) => Box::new(machine_problem(machine)),
        other => panic!("the model has no puzzle {other:?}"),
    }
}

/// How the level stands after `moves`, by the plain rules. It must be open before each.
pub fn end_of(board: &Board, moves: &[Move]) -> Status {
    let (mut plain, list) = (plain(board), board.moves());
    moves.iter().fold(Status::Open, |status, mv| {
        assert_eq!(status, Status::Open);
        plain.play(list.iter().position(|listed| listed == mv).unwrap()).1
    })
}

/// Par, by plain breadth-first search.
pub fn par(board: &Board) -> Option<usize> {
    plain(board).par()
}

/// How many lists of `par` moves win.
pub fn solutions(board: &Board, par: usize) -> u64 {
    plain(board).solutions(par)
}

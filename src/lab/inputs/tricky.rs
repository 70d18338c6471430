//! Inputs that are known to catch solutions out. The first of each list is the least there is.

use crate::{
    lab::{Problem, assemble},
    level::{self, Level},
    sim::{cave::Grid, gears::Wheel},
};

/// Rows, top first, and heights.
const CAVES: &[(&str, &str)] = &[
    (".", "1"),
    ("x", "1"),
    // The sides take turns, even after a miss, and heights count from the floor.
    ("x.xx", "1 1"),
    ("... x.x", "2 1"),
    // A throw into a row that is empty by now.
    ("x x x", "1 3 1 2 1 1"),
    // A long fall.
    ("xx x. x. x.", "4"),
    // A cluster lands in shape, on the floor and on a tile.
    ("xx x. x.", "1"),
    ("xx x. x. xx", "4"),
    // The loose cluster hangs below the hit, and beside it from the right.
    ("xxx x.x ..x ..x", "4"),
    (".... .xxx .x.x ...x ...x", "5 4"),
    // A high tile lands before the lowest row does.
    ("xxxxx x.x.. x.x.x x...x x...x x...x", "6"),
    // A cluster slides past a wall.
    ("xx. x.. x.x x.x x.x", "5"),
    // A hollow cluster falls further than its hollow is tall.
    ("xxxx x.x. x.xx x... x... x...", "6"),
    // A fallen cluster fuses, and falls again with what it landed on.
    ("xx.. x... xxxx x..x x...", "5 2 3 3 1"),
    // A ring falls around an island of air.
    ("xxx x.x xxx .x. .x.", "2 1 1"),
    // An inner tile hooks over a ledge.
    ("xxxxx.. x.x.... x.x.xxx x.x...x x.xxx.x x.....x x.....x", "7"),
];

/// Wheels and turns.
const TRAINS: &[(&str, &str)] = &[
    ("00000000", "1cw"),
    ("00000000 00000000 00000000 00000000", "1cw"),
    ("11111111 11111111 11111111 11111111", "4ccw"),
    // Each direction.
    ("00000001", "1cw"),
    ("01000000 00000000 00000000 01000000", "1ccw 4cw"),
    // A contact that the turn itself breaks, and one that it makes.
    ("00100000 01000000", "1cw"),
    ("01000000 01000000 00000000 00000000", "1cw"),
    // A chain from each end, and from the middle.
    ("00100000 01100000 00100001 01000000", "1cw"),
    ("00000001 01000010 00000011 00000010", "4ccw"),
    ("01000000 00000011 01100010 00000001", "3ccw"),
    // Wheels that grip beyond a slip.
    ("00000000 00100000 01000001 00000000", "1cw"),
    ("00000000 01100001 00000000 00000000", "4ccw"),
    // More than a whole revolution, each way.
    ("00000001 00000000 00000000 00000000", "1cw 1cw 1cw 1cw 1cw 1cw 1cw 1cw 1cw"),
    ("00000000 00000000 00000000 01000000", "4ccw 4ccw 4ccw 4ccw 4ccw 4ccw 4ccw 4ccw 4ccw"),
];

/// Those that `problem` admits.
pub fn cases(problem: Problem) -> Vec<Level> {
    let read = |(board, moves): (&str, &str)| {
        let lines: Vec<_> = board.split(' ').collect();
        let input = match problem.answer() {
            None => assemble::cave_input(Grid::from_rows(&lines).ok()?, Vec::new()),
            Some(answer) => {
                let wheels: Result<Vec<Wheel>, _> = lines.into_iter().map(str::parse).collect();
                assemble::gears_input(&wheels.ok()?, answer, Vec::new())?
            }
        };
        let moves = level::read_moves(&input.board, moves).ok()?;
        Some(input.with_moves(moves))
    };
    let table = if problem.is_about_caves() { CAVES } else { TRAINS };
    // The longest fall that there can be.
    let shaft = format!("xx{}", " x.".repeat(99));
    let cases = table.iter().copied().chain([(shaft.as_str(), "100")]).filter_map(read);
    cases.filter(|case| problem.admits(case)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_tricky_input_is_lost_to_a_slip_of_the_pen() {
        assert_eq!(cases(Problem::HookedCaves).len(), CAVES.len() + 1);
        assert_eq!(cases(Problem::PlainCaves).len(), CAVES.len());
        assert_eq!(cases(Problem::ManyWheels).len(), TRAINS.len());
    }
}

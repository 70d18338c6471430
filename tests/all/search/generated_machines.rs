//! What a generated machine promises beyond its par.

use lodestone::{
    search::{Difficulty, Kind, generate, idle_pieces},
    sim::{
        Board, Move, Puzzle,
        machine::{Height, Machine, Outcome},
    },
};

use super::untimed;

/// The machines of the first seeds, each with its solution.
fn machines(difficulty: u8, seeds: u64) -> impl Iterator<Item = (Machine, Vec<Height>)> {
    (0..seeds).map(move |seed| {
        let level = generate(Kind::Machine, Difficulty::new(difficulty).unwrap(), seed);
        let height = |mv| if let Move::Machine(height) = mv { height } else { unreachable!() };
        let Board::Machine(machine) = level.board else { unreachable!() };
        (machine, level.moves.into_iter().map(height).collect())
    })
}

fn outcomes(machine: &Machine, throws: &[Height]) -> Vec<Outcome> {
    let mut position = machine.clone();
    throws.iter().map(|&height| position.apply(height).unwrap()).collect()
}

#[test]
fn some_carry_some_lift_and_some_have_no_magnet() {
    let wins: Vec<_> = machines(2, 30).map(|(machine, win)| outcomes(&machine, &win)).collect();
    let count = |does: fn(&Outcome) -> bool| wins.iter().filter(|win| win.iter().any(does)).count();
    let (pulls, lifts) = (count(|throw| throw.pulled > 0), count(|throw| throw.lifted > 0));
    assert!(0 < lifts && lifts < pulls && pulls < wins.len(), "{lifts} lift and {pulls} pull");
    assert!(count(|throw| throw.let_go()) > 0);
}

#[test]
fn a_machine_stands_on_iron_and_has_no_idle_piece_and_no_grinding() {
    for (machine, win) in machines(2, 8).chain(machines(4, 3)) {
        let idle = idle_pieces(&Board::Machine(machine.clone()), &untimed()).solved();
        assert_eq!(idle, Some(Vec::new()), "\n{machine}");
        assert!(machine.rows().last().unwrap().contains(['#', 'x']), "\n{machine}");
        let throws = outcomes(&machine, &win);
        let misses = throws.iter().filter(|it| it.struck.is_none() && it.throw.hit.is_none());
        assert!(misses.count() <= (win.len() + 1) / 4, "\n{machine}");
        let strikes: Vec<_> = throws.iter().filter_map(|throw| throw.struck).collect();
        let times = |strike| strikes.iter().filter(|&other| other == strike).count();
        assert!(strikes.iter().all(|strike| times(strike) <= 3), "\n{machine}");
    }
}

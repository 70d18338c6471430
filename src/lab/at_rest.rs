//! Testing how a program reads and scores a board, apart from how it plays the moves.

use super::{RunEnd, RunError, TestedInput, assemble, judge::Judge};
use crate::{
    level::Level,
    sim::{
        Board,
        gears::{Pole, Wheel},
    },
};

/// What a program that gave a wrong answer does with boards that no move changes.
#[derive(PartialEq)]
pub enum AtRest {
    /// It answers rightly for the first board and for the last, so the fault lies between them.
    Right,
    /// It gives the same wrong answer when it is handed the right last board.
    JustAsWrong,
    /// Its runs show neither.
    Unclear,
}

pub fn test(judge: &mut Judge, failed: &TestedInput) -> Result<AtRest, RunError> {
    let case = failed.input.only_case().filter(|_| failed.run.ending == RunEnd::Finished);
    let Some(case) = case else { return Ok(AtRest::Unclear) };
    let (first, end) = (case.clone().with_moves(Vec::new()), case.end());
    let last = judge.try_case(match &end {
        Board::Cave(cave) => assemble::cave_input(cave.grid().clone(), Vec::new()),
        _ => Level::new("", end.clone()),
    })?;
    if last.passed() && judge.try_case(first)?.passed() {
        return Ok(AtRest::Right);
    }
    let mut is_just_as_wrong = last.answered(&failed.run.output);
    // The judge always gives a turn, and a program may rely on that. So it must also fail when
    // each wheel has only the pole that it ends with on top, which no turn can change.
    if let Board::Gears(train) = end {
        let bits = |wheel: Wheel| if wheel.pole(Wheel::TOP) == Pole::S { u8::MAX } else { 0 };
        let wheels: Vec<_> = train.wheels().map(bits).map(Wheel::from_bits).collect();
        let idle = assemble::gears_input(&wheels, train.answer_kind(), case.moves.clone());
        is_just_as_wrong &= !judge.try_case(idle.expect("the train has kept its length"))?.passed();
    }
    Ok(if is_just_as_wrong { AtRest::JustAsWrong } else { AtRest::Unclear })
}

//! What a program is given in one run.

use super::Problem;
use crate::{
    level::{self, Level},
    sim::{Board, Move, Puzzle},
};

/// The most lines, and characters in a line, of an input that a terminal shows well.
const SCREEN: (usize, usize) = (40, 80);

/// The cases of one run. Only 4013 has more than one.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// The problem whose form it takes.
    pub problem: Problem,
    /// Its cases, in order.
    pub cases: Vec<Level>,
}

impl Input {
    /// An input of one case.
    pub fn new(problem: Problem, case: Level) -> Self {
        Self { problem, cases: vec![case] }
    }

    /// Its case, unless it has several.
    pub fn only_case(&self) -> Option<&Level> {
        self.cases.first().filter(|_| self.cases.len() == 1)
    }

    /// The input as the judge writes it.
    pub fn text(&self) -> String {
        if self.problem.numbers_its_cases() {
            let cases: String = self.cases.iter().map(spaced_case).collect();
            return format!("{}\n{cases}", self.cases.len());
        }
        let text = |case| level::to_judge(case).expect("a case is built from what judge text says");
        self.cases.iter().map(text).collect()
    }

    /// What a right program prints.
    pub fn answer(&self) -> String {
        self.answer_by(|case| case.end().answer())
    }

    /// What a program prints that works out each case with `solve`.
    pub fn answer_by(&self, solve: impl Fn(&Level) -> String) -> String {
        let line = |(case, number)| match self.problem.numbers_its_cases() {
            true => format!("#{number} {}", solve(case)),
            false => solve(case),
        };
        self.cases.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
    }

    /// Whether it is too much to print.
    pub fn is_large(&self) -> bool {
        let text = self.text();
        text.lines().count() > SCREEN.0 || text.lines().any(|line| line.len() > SCREEN.1)
    }

    /// How much there is of it, in words.
    pub fn size(&self) -> String {
        let moves: usize = self.cases.iter().map(|case| case.moves.len()).sum();
        let board = match self.only_case().map(|case| &case.board) {
            Some(Board::Cave(cave)) => {
                let (rows, columns) = (cave.grid().height(), cave.grid().width());
                format!("{rows} × {columns}, tiles: {}", cave.grid().tiles().count())
            }
            Some(Board::Gears(train)) => format!("wheels: {}", train.wheel_count()),
            _ => format!("cases: {}", self.cases.len()),
        };
        format!("{board}, moves: {moves}")
    }
}

/// A case of 4013: the number of turns, the wheels with spaces between their teeth, and the turns.
fn spaced_case(case: &Level) -> String {
    let mut lines = vec![case.moves.len().to_string()];
    for wheel in case.board.to_string().lines() {
        lines.push(wheel.chars().map(String::from).collect::<Vec<_>>().join(" "));
    }
    for mv in &case.moves {
        if let Move::Gears(turn) = mv {
            lines.push(format!("{} {}", turn.wheel, turn.direction.sign()));
        }
    }
    lines.join("\n") + "\n"
}

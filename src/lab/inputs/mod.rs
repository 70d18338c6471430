//! The inputs of a stress test: a fixed set that has every situation in it, then random ones of
//! growing size.

mod branches;
mod cave;
mod chains;
mod gears;
mod planned_fall;
mod situation;
mod tricky;

use std::{collections::VecDeque, iter};

use fastrand::Rng;

use super::{Input, Problem, problem::Size};
use crate::level::Level;

/// `count` inputs that `problem` admits, small ones first. The same seed gives the same inputs.
pub fn inputs(problem: Problem, count: usize, seed: u64) -> impl Iterator<Item = Input> {
    // Where an input has several cases, the new one follows some that have gone before. That is
    // what shows a program that carries something over.
    let mut recent = VecDeque::new();
    cases(problem, count, seed).enumerate().map(move |(index, case)| {
        recent.truncate(problem.most_cases() - 1);
        recent.push_front(case);
        let wanted = if index + 1 == count { problem.most_cases() } else { 1 + index % 3 };
        Input { problem, cases: recent.iter().take(wanted).rev().cloned().collect() }
    })
}

fn cases(problem: Problem, count: usize, seed: u64) -> impl Iterator<Item = Level> {
    // One of each style is of full size, if there are inputs enough.
    let full = cave::STYLES.min(count / 10);
    let situations = iter::once_with(move || situations(problem)).flatten();
    let fixed = tricky::cases(problem).into_iter().chain(situations);
    let fixed = fixed.take((2 * (count - full)).div_ceil(3));
    // Most faults show in a small input, which is also the quickest to shrink.
    let grown = move |index| (2.0 * index as f64 / count as f64).min(1.0).powi(2);
    let sizes = (0..).map(move |index| Size::UpTo(4 + (32.0 * grown(index)) as usize));
    let largest = random(problem, iter::repeat_n(Size::Full, full), seed);
    fixed.chain(random(problem, sizes, seed)).take(count - full).chain(largest)
}

/// Many small random cases, on which to tell one wrong program from another.
pub(super) fn probes(problem: Problem, seed: u64) -> impl Iterator<Item = Level> {
    let falls = problem.is_about_caves().then(|| situation::any_cases(problem, seed));
    let random = random(problem, (5..11).map(Size::UpTo).cycle().take(400), seed);
    random.chain(falls.into_iter().flatten().take(1_500))
}

/// A case for each way in which a move can go. No seed changes them.
pub(super) fn situations(problem: Problem) -> Vec<Level> {
    match problem.answer() {
        None => situation::cases(problem),
        Some(answer) => chains::cases(answer),
    }
}

fn random(
    problem: Problem,
    sizes: impl Iterator<Item = Size>,
    seed: u64,
) -> impl Iterator<Item = Level> {
    let mut rng = Rng::with_seed(seed);
    sizes.enumerate().map(move |(style, size)| {
        loop {
            let case = match problem.answer() {
                None => cave::random(&mut rng, problem, size, style),
                Some(answer) => gears::random(&mut rng, problem, answer, size, style),
            };
            if let Some(case) = case {
                return case;
            }
        }
    })
}

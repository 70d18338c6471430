//! The inputs of a stress test: the known tricky ones, then random ones of growing size.

mod cave;
mod gears;
mod tricky;

use fastrand::Rng;

use super::Problem;
use crate::level::Level;

/// How many kinds of random input each puzzle has. They take turns.
const STYLES: usize = 6;

/// How large a random input is to be.
#[derive(Clone, Copy)]
enum Size {
    /// At most so many rows, columns or wheels, and about as many moves.
    UpTo(usize),
    /// The most that the problem allows of everything.
    Full,
}

/// `count` inputs that `problem` admits, small ones first. The same seed gives the same inputs.
pub fn inputs(problem: Problem, count: usize, seed: u64) -> impl Iterator<Item = Level> {
    let tricky = tricky::inputs(problem);
    // One of each style is of full size, if there are inputs enough.
    let full = STYLES.min(count / 10);
    let growing = (count - full).saturating_sub(tricky.len());
    // Most faults show in a small input, which is also the quickest to shrink.
    let size = move |index| 4 + (32.0 * (index as f64 / growing as f64).powi(3)) as usize;
    let growing = random(problem, (0..growing).map(size).map(Size::UpTo), seed);
    let largest = random(problem, std::iter::repeat_n(Size::Full, full), seed);
    tricky.into_iter().take(count - full).chain(growing).chain(largest)
}

/// `count` small inputs, on which to tell one wrong program from another.
pub(super) fn probes(problem: Problem, count: usize, seed: u64) -> impl Iterator<Item = Level> {
    random(problem, (5..12).map(Size::UpTo).cycle().take(count), seed)
}

fn random(
    problem: Problem,
    sizes: impl Iterator<Item = Size>,
    seed: u64,
) -> impl Iterator<Item = Level> {
    let mut rng = Rng::with_seed(seed);
    sizes.enumerate().map(move |(style, size)| {
        loop {
            let input = match problem.answer() {
                None => cave::random(&mut rng, problem, size, style),
                Some(answer) => gears::random(&mut rng, problem, answer, size, style),
            };
            if let Some(input) = input {
                return input;
            }
        }
    })
}

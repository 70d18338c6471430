//! The rules written plainly, as a good solver would write them for the judge.
//!
//! The tests hold the real simulation to this model, and the benchmarks race the two. It uses
//! nothing of the library.

pub mod cave;
pub mod gears;
pub mod judge;
pub mod machine;
pub mod solver;

use std::hash::Hash;

/// A position, which its goal is kept apart from so that a search copies only what changes.
pub trait Position: Clone + Eq + Hash {
    type Move: Copy;
    type Goal;

    fn play(&mut self, mv: Self::Move);

    /// The position as `lodestone run --trace` prints it.
    fn text(&self) -> String;

    fn wins(&self, goal: &Self::Goal) -> bool;

    fn loses(&self, _goal: &Self::Goal) -> bool {
        false
    }
}

//! The heaviest single moves.

use lodestone::{
    game::navigation::{Go, ToOpen},
    level,
};

use crate::inputs;

/// Each scene's name, and how many things move in it.
pub const SCENES: [(&str, usize); 2] = [("5,049 tiles fall", 5049), ("1,000 wheels turn", 1000)];

/// Judge text with one move.
pub fn text(scene: usize) -> String {
    if scene == 1 {
        return inputs::gears(1000, 1);
    }
    // A slab of 99 × 51 that hangs by a corner from a stalk.
    let row = |y: usize| {
        let [stalk, slab] = [y < 50, y >= 49].map(|filled| if filled { "x" } else { "." });
        format!("{stalk}{}\n", slab.repeat(99))
    };
    format!("100 100\n{}1\n50\n", (0..100).rev().map(row).collect::<String>())
}

pub fn open(text: &str) -> Go {
    Go::Open(ToOpen::Read(level::read("bench", text).into(), None, None))
}

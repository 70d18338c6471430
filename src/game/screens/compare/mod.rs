//! "Why is my answer wrong?": a pasted answer against the board, and a mistake against the rules.

mod answer;
mod mistakes;

use answer::Marking;
pub use answer::{COMPARE, answer_remark, marks_of_answer_ui};
use bevy::prelude::*;
pub use mistakes::MISTAKES;
use mistakes::SideBySide;

pub fn plugin(app: &mut App) {
    app.init_resource::<Marking>().init_resource::<SideBySide>();
}

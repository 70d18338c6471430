//! "Why is my answer wrong?": a pasted answer against the board, and a mistake against the rules.

mod answer;
mod mistakes;

pub use answer::{form_ui, verdict_ui};
use bevy::prelude::*;
pub use mistakes::{mistake_name, mistakes_ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<answer::Verdict>().init_resource::<mistakes::Duel>();
}

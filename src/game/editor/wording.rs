//! Moves and figures as the editor writes them.

use crate::{
    game::prelude::*,
    level::write_moves,
    search::Idea,
    sim::{Feat, Move},
};

pub fn list_moves(moves: &[Move]) -> String {
    write_moves(moves).replace(' ', ", ")
}

/// With its idle moves in brackets.
pub fn list_idea(idea: &Idea) -> String {
    idea.to_string().replace(' ', ", ")
}

pub fn feat_name(feat: Feat, words: &Words) -> String {
    say!(words, "feat", feat = format!("{feat:?}"))
}

/// A chance in hundredths, with no sign after it.
pub fn percent(chance: f64) -> String {
    format!("{:.*}", if chance < 0.01 { 3 } else { 1 }, chance * 100.0)
}

//! Wheels and their goals as serde reads them.

use serde::Deserialize;

use super::{Goal, Wheel, notation::lamp};
use crate::sim::Misfit;

#[derive(Deserialize)]
pub enum WrittenGoal {
    Top(String),
    South(u32),
}

impl WrittenGoal {
    pub fn goal(self) -> Result<Goal, Misfit> {
        let pole = |symbol| lamp(symbol).ok_or(Misfit::Character(symbol));
        match self {
            Self::Top(poles) => poles.chars().map(pole).collect::<Result<_, _>>().map(Goal::Top),
            Self::South(count) => Ok(Goal::South(count as usize)),
        }
    }
}

pub fn wheels(teeth: &[String]) -> Result<Vec<Wheel>, Misfit> {
    teeth.iter().map(|teeth| teeth.parse()).collect()
}

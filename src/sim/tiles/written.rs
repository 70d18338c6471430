//! Goals of tiles, and throws, as serde reads them.

use serde::Deserialize;

use super::{Goal, Grid, Height};
use crate::sim::Misfit;

#[derive(Deserialize)]
pub enum WrittenGoal {
    Shatter,
    Deliver,
    Flatten(u32),
    Shape(Vec<String>),
}

impl WrittenGoal {
    pub fn goal(self) -> Result<Goal, Misfit> {
        Ok(match self {
            Self::Shatter => Goal::Shatter,
            Self::Deliver => Goal::Deliver,
            Self::Flatten(line) => Goal::Flatten(height(line)),
            Self::Shape(rows) => Goal::Shape(Grid::from_rows(&rows)?),
        })
    }
}

pub fn height(number: u32) -> Height {
    Height::new(number as usize)
}

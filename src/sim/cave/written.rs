//! `Cave(…)` as serde reads it.

use serde::Deserialize;

use super::{Cave, Gravity, Grid, Height, Side};
use crate::sim::{
    Deserialized, Misfit,
    definition::given,
    tiles::written::{WrittenGoal, height},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    rows: Vec<String>,
    #[serde(default)]
    first: Side,
    #[serde(default)]
    gravity: Gravity,
    #[serde(default, deserialize_with = "given")]
    goal: Option<WrittenGoal>,
    #[serde(default)]
    moves: Vec<u32>,
}

impl Deserialized for Cave {
    type Written = Written;

    fn from_written(written: Written) -> Result<(Self, Vec<Height>), Misfit> {
        let cave = Self::new(Grid::from_rows(&written.rows)?)
            .with_side(written.first)
            .with_gravity(written.gravity)
            .with_goal(written.goal.map(WrittenGoal::goal).transpose()?)?;
        Ok((cave, written.moves.into_iter().map(height).collect()))
    }
}

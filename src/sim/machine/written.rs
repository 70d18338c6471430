//! `Machine(…)` as serde reads it.

use serde::Deserialize;

use super::{Goal, Height, Machine, Side};
use crate::sim::{
    Deserialized, Misfit,
    definition::given,
    tiles::written::{WrittenGoal as OfTiles, height},
    wheel::written::{WrittenGoal as OfWheels, wheels},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    rows: Vec<String>,
    wheels: Vec<String>,
    #[serde(default)]
    first: Side,
    #[serde(default, deserialize_with = "given")]
    goal: Option<WrittenGoal>,
    #[serde(default)]
    moves: Vec<u32>,
}

/// All six are spelt out, since RON's variants are lost on their way through an untagged enum.
#[derive(Deserialize)]
enum WrittenGoal {
    Shatter,
    Deliver,
    Flatten(u32),
    Shape(Vec<String>),
    Top(String),
    South(u32),
}

impl WrittenGoal {
    fn goal(self) -> Result<Goal, Misfit> {
        match self {
            Self::Shatter => OfTiles::Shatter.goal().map(Goal::Tiles),
            Self::Deliver => OfTiles::Deliver.goal().map(Goal::Tiles),
            Self::Flatten(line) => OfTiles::Flatten(line).goal().map(Goal::Tiles),
            Self::Shape(rows) => OfTiles::Shape(rows).goal().map(Goal::Tiles),
            Self::Top(poles) => OfWheels::Top(poles).goal().map(Goal::Wheels),
            Self::South(count) => OfWheels::South(count).goal().map(Goal::Wheels),
        }
    }
}

impl Deserialized for Machine {
    type Written = Written;

    fn from_written(written: Written) -> Result<(Self, Vec<Height>), Misfit> {
        let machine = Self::from_rows(&written.rows, &wheels(&written.wheels)?)?
            .with_side(written.first)
            .with_goal(written.goal.map(WrittenGoal::goal).transpose()?)?;
        Ok((machine, written.moves.into_iter().map(height).collect()))
    }
}

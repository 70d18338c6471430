//! `Gears(…)` as serde reads it.

use serde::Deserialize;

use super::{Answer, Direction, Gears, Turn, WheelNumber};
use crate::sim::{
    Deserialized, Misfit,
    definition::given,
    wheel::written::{WrittenGoal, wheels},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    wheels: Vec<String>,
    #[serde(default, deserialize_with = "given")]
    cranks: Option<Vec<u32>>,
    #[serde(default)]
    answer: Answer,
    #[serde(default, deserialize_with = "given")]
    goal: Option<WrittenGoal>,
    #[serde(default)]
    moves: Vec<(u32, Direction)>,
}

impl Deserialized for Gears {
    type Written = Written;

    fn from_written(written: Written) -> Result<(Self, Vec<Turn>), Misfit> {
        let wheel = |number: u32| WheelNumber::new(number as usize);
        let mut gears = Self::new(&wheels(&written.wheels)?)?
            .with_answer(written.answer)?
            .with_goal(written.goal.map(WrittenGoal::goal).transpose()?)?;
        if let Some(cranks) = written.cranks {
            gears = gears.with_cranks(cranks.into_iter().map(wheel))?;
        }
        let turn = |(number, direction)| Turn::new(wheel(number), direction);
        Ok((gears, written.moves.into_iter().map(turn).collect()))
    }
}

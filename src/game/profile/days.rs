//! The results of the daily levels, and the streak that they make.

use std::{cmp::Reverse, collections::BTreeMap, iter};

use bevy::prelude::*;
use jiff::{ZonedDateTime, civil::Date};
use serde::{Deserialize, Serialize};

/// Tells the date where the player is.
#[derive(Resource)]
pub struct Clock(pub fn() -> Date);

impl Default for Clock {
    fn default() -> Self {
        Self(|| ZonedDateTime::now().date())
    }
}

impl Clock {
    pub fn today(&self) -> Date {
        self.0()
    }
}

/// The days that have been won. Results are kept by date, since another version has other levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Days(BTreeMap<Date, DayResult>);

/// The best win of one day's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayResult {
    pub stars: u8,
    pub moves: usize,
    pub par: usize,
    /// Some win came before that day was over, so it counts toward the streak.
    pub on_the_day: bool,
}

impl Days {
    pub fn result(&self, day: Date) -> Option<DayResult> {
        self.0.get(&day).copied()
    }

    /// Keeps the win with the most stars, and then with the fewest moves.
    pub fn record(&mut self, day: Date, new: DayResult) {
        let kept = self.0.entry(day).or_insert(new);
        let rank = |result: &DayResult| (result.stars, Reverse(result.moves));
        let best = if rank(&new) > rank(kept) { new } else { *kept };
        *kept = DayResult { on_the_day: kept.on_the_day || new.on_the_day, ..best };
    }

    pub fn merge(&mut self, theirs: Self) {
        theirs.0.into_iter().for_each(|(day, result)| self.record(day, result));
    }

    /// The days in a row that were each won on the day. Today breaks no streak until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| self.result(*day).is_some_and(|result| result.on_the_day);
        let earlier = iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(counts(&today)) + earlier.take_while(counts).count()
    }
}

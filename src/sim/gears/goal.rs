//! What wins a gear train.

use super::{Goal, Pole, Wheel, train::Train};
use crate::sim::{Progress, combined};

/// A goal, with the poles that it asks for laid out as the train's bit planes are.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct GoalMasks {
    pub goal: Goal,
    /// For each 64 wheels, those asked for a pole at all, and those asked for S.
    asked: Vec<(u64, u64)>,
    /// The same for each part of an `All`.
    parts: Vec<Self>,
}

impl GoalMasks {
    pub fn new(goal: Goal) -> Self {
        let planes = |poles: &[Option<Pole>]| {
            poles.iter().rev().fold((0, 0), |(any, south), &pole| {
                (
                    any << 1 | u64::from(pole.is_some()),
                    south << 1 | u64::from(pole == Some(Pole::S)),
                )
            })
        };
        let asked = match &goal {
            Goal::Top(poles) => poles.chunks(64).map(planes).collect(),
            Goal::South(_) | Goal::All(_) => Vec::new(),
        };
        let parts = match &goal {
            Goal::All(parts) => parts.iter().cloned().map(Self::new).collect(),
            _ => Vec::new(),
        };
        Self { goal, asked, parts }
    }

    /// For each 64 wheels, those that do not show the pole asked of them.
    fn wrong(&self, train: &Train) -> impl Iterator<Item = u64> {
        let blocks = self.asked.iter().zip(&train.blocks);
        blocks.map(|((any, south), block)| (block[Wheel::TOP] ^ south) & any)
    }

    #[inline]
    pub fn holds(&self, train: &Train) -> bool {
        match self.goal {
            Goal::Top(_) => self.wrong(train).all(|wheels| wheels == 0),
            Goal::South(want) => train.south_count() == want,
            Goal::All(_) => self.parts.iter().all(|part| part.holds(train)),
        }
    }

    /// Wheels that show the pole asked of them, or that show S, out of those wanted.
    pub fn progress(&self, train: &Train) -> Progress {
        let count = |wheels: u64| wheels.count_ones() as usize;
        match self.goal {
            Goal::Top(_) => {
                let want = self.asked.iter().map(|&(any, _)| count(any)).sum();
                Progress { have: want - self.wrong(train).map(count).sum::<usize>(), want }
            }
            Goal::South(want) => Progress { have: train.south_count(), want },
            Goal::All(_) => combined::progress(self.parts.iter().map(|part| part.progress(train))),
        }
    }

    /// The most teeth that any wheel must turn to show its pole, or `None` if one lacks that pole.
    #[inline]
    pub fn furthest(&self, train: &Train) -> Option<usize> {
        let of_parts =
            self.parts.iter().try_fold(0, |most, it| Some(it.furthest(train)?.max(most)));
        self.asked.iter().zip(&train.blocks).try_fold(
            of_parts?,
            |most, (&(mut wrong, south), block)| {
                let teeth = (0..=Wheel::TEETH / 2).find(|&teeth| {
                    wrong &= (block[teeth] ^ south) & (block[(8 - teeth) % 8] ^ south);
                    wrong == 0
                });
                Some(teeth?.max(most))
            },
        )
    }
}

//! What a miner makes of each thing that happens, and how it then stands.

use std::f32::consts::{PI, TAU};

use super::figures::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mood {
    /// It holds its stick ready if it is its turn, and leans on it otherwise.
    #[default]
    Waiting,
    Throwing,
    Watching,
    Flinching,
    Shrugging,
    Cheering,
    Glum,
}

/// Angles are in radians, counter-clockwise for a miner who faces right.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub lean: f32,
    pub hop: f32,
    pub head: f32,
    /// The near arm holds the stick.
    pub arms: [f32; 2],
    pub stick: f32,
}

impl Mood {
    /// Seconds for which it moves. It then gives way to waiting, unless it lasts as long as the position.
    pub fn seconds(self) -> f32 {
        match self {
            Self::Waiting => 2.0,
            Self::Throwing | Self::Flinching | Self::Glum => 0.4,
            Self::Shrugging => 0.7,
            Self::Watching | Self::Cheering => 1.5,
        }
    }

    /// At `age` seconds. `wind_up` is how far back the stick is drawn, until it has left the hand.
    pub fn pose(self, age: f32, has_turn: bool, wind_up: Option<f32>) -> (Face, Pose) {
        let pose = |lean, hop, head, arms, stick| Pose { lean, hop, head, arms, stick };
        let leaning = pose(0.0, 0.0, 0.0, [-0.25, -1.9], PI / 2.0);
        match self {
            Self::Waiting if has_turn => (Face::Intent, pose(0.04, 0.0, 0.0, [0.0, -2.4], 0.0)),
            Self::Waiting if (1.2..1.9).contains(&age) => {
                (Face::Yawning, Pose { head: 0.25, arms: [-0.25, 2.3], ..leaning })
            }
            Self::Waiting => (Face::Smiling, leaning),
            Self::Throwing => match wind_up {
                Some(back) => {
                    (Face::Intent, pose(0.4 * back, 0.0, -0.2 * back, [2.6 * back, -0.6], 0.0))
                }
                None => (Face::Intent, pose(-0.3, 0.0, 0.2, [-0.5, -2.9], 0.0)),
            },
            Self::Watching => (Face::Gaping, Pose { lean: -0.12, head: -0.25, ..leaning }),
            Self::Flinching => (
                Face::Wincing,
                Pose { lean: 0.22, hop: -0.05, head: -0.3, arms: [0.7, 1.3], ..leaning },
            ),
            Self::Shrugging => {
                (Face::Puzzled, Pose { hop: 0.03, head: 0.22, arms: [0.45, 2.7], ..leaning })
            }
            Self::Cheering => {
                let hop = (age / self.seconds() * 1.5 * TAU).sin().abs() * 0.16;
                (Face::Laughing, pose(0.08, hop, 0.2, [0.6, 2.3], 1.0))
            }
            Self::Glum => {
                (Face::Glum, Pose { lean: -0.08, head: -0.35, arms: [-0.9, -1.7], ..leaning })
            }
        }
    }
}

impl Pose {
    /// This pose with only `left` of its distance from `target` to go. It arrives in the end.
    #[must_use]
    pub fn toward(self, target: Self, left: f32) -> Self {
        let ease = |from: f32, to: f32| {
            if (from - to).abs() * left < 0.01 { to } else { to + (from - to) * left }
        };
        Self {
            lean: ease(self.lean, target.lean),
            hop: ease(self.hop, target.hop),
            head: ease(self.head, target.head),
            arms: [0, 1].map(|arm| ease(self.arms[arm], target.arms[arm])),
            stick: ease(self.stick, target.stick),
        }
    }
}

//! A gear train as a deque per wheel.

use std::collections::VecDeque;

use super::Position;

/// Each wheel's teeth as `0` and `1`, clockwise from 12 o'clock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gears(Vec<VecDeque<u8>>);

pub enum Goal {
    /// `0`, `1` or `?` for each wheel.
    Top(Vec<u8>),
    South(usize),
    All(Vec<Goal>),
}

impl Gears {
    pub fn new(wheels: &[impl AsRef<str>]) -> Self {
        Self(wheels.iter().map(|wheel| wheel.as_ref().bytes().collect()).collect())
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.iter().map(|wheel| wheel.iter().copied().map(char::from).collect()).collect()
    }

    pub fn count(&self) -> usize {
        self.0.iter().filter(|wheel| wheel[0] == b'1').count()
    }

    pub fn score(&self) -> usize {
        self.0.iter().zip([1, 2, 4, 8]).filter(|(wheel, _)| wheel[0] == b'1').map(|p| p.1).sum()
    }
}

impl Position for Gears {
    /// A wheel counted from 1, and whether it turns clockwise.
    type Move = (usize, bool);
    type Goal = Goal;

    fn play(&mut self, (wheel, clockwise): Self::Move) {
        let (wheels, crank) = (&mut self.0, wheel - 1);
        let (mut first, mut last) = (crank, crank);
        while first > 0 && wheels[first - 1][2] != wheels[first][6] {
            first -= 1;
        }
        while last + 1 < wheels.len() && wheels[last][2] != wheels[last + 1][6] {
            last += 1;
        }
        for (index, wheel) in (first..).zip(&mut wheels[first..=last]) {
            if (index % 2 == crank % 2) == clockwise {
                wheel.rotate_right(1);
            } else {
                wheel.rotate_left(1);
            }
        }
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    fn wins(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Top(poles) => {
                poles.iter().zip(&self.0).all(|(&pole, wheel)| pole == b'?' || pole == wheel[0])
            }
            Goal::South(count) => self.count() == *count,
            Goal::All(parts) => parts.iter().all(|part| self.wins(part)),
        }
    }
}

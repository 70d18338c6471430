//! What a win brings about on its way, for a hint that gives the idea and not the move.

use super::{
    Puzzle,
    tiles::{Cell, Tile},
    wheel::WheelNumber,
};

/// Something that a win brings about. Its cells are where the pieces stand before that win begins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Milestone {
    /// These cells fall so many rows.
    Fall(Vec<Cell>, usize),
    /// These cells are pulled by one step of so many cells to the right, and up.
    Carry(Vec<Cell>, (isize, isize)),
    /// These two wheels, which grip, come to slip, and a later move or a fall depends on it.
    Slip([WheelNumber; 2]),
    /// These two wheels, which slip, come to grip, and then one carries the other.
    Grip([WheelNumber; 2]),
    /// The first wheel falls, and lands beside the second.
    LandBeside([WheelNumber; 2]),
    /// This wheel ends so many teeth further clockwise, or counter-clockwise if negative.
    Turn(WheelNumber, i32),
    /// This tile is the last to be broken.
    BreakLast(Cell, Tile),
}

/// The most moves that are tried in looking for a quieter way to pass a turn.
const MOST_TRIED: usize = 1 << 14;

pub(crate) trait Milestones: Puzzle {
    /// What `mv` brings about or depends on when it is made in `reached`, which came of this
    /// position with nothing leaving its cell. A move that makes anything leave its cell has one.
    fn milestone(&self, reached: &Self, mv: Self::Move) -> Option<Milestone>;

    /// What there is to say of a win in which no move has one.
    fn last_milestone(&self, win: &[Self::Move]) -> Option<Milestone>;

    /// The first that `win` needs. One that comes by the way, as a turn is passed, does not count.
    fn next_milestone(&self, win: &[Self::Move]) -> Option<Milestone> {
        let (mut reached, mut win, mut others) = (self.clone(), win.to_vec(), self.moves());
        others.truncate(MOST_TRIED / win.len().max(1));
        for made in 0..win.len() {
            if let Some(milestone) = self.milestone(&reached, win[made]) {
                let mut serves = |&other: &Self::Move| {
                    win[made] = other;
                    self.milestone(&reached, other).is_none() && reached.is_solved_by(&win[made..])
                };
                if !others.iter().any(&mut serves) {
                    return Some(milestone);
                }
            }
            reached.apply(win[made]).ok()?;
        }
        self.last_milestone(&win)
    }
}

impl Milestone {
    /// For the wheel that turns furthest, given the teeth that each turns, from wheel 1.
    pub(super) fn furthest_turn(teeth: Vec<i32>) -> Option<Self> {
        let (index, teeth) = teeth.into_iter().enumerate().max_by_key(|(_, teeth)| teeth.abs())?;
        (teeth != 0).then(|| Self::Turn(WheelNumber::from_index(index), teeth))
    }

    /// For two wheels whose contact has changed, and now `grips` or does not.
    pub(super) fn of_contact(wheels: [WheelNumber; 2], grips: bool) -> Self {
        if grips { Self::Grip(wheels) } else { Self::Slip(wheels) }
    }
}

//! What the next turns of a wheel will bring to one of its contacts, and to its lamp.

use super::{Direction, Pole, Wheel};

/// The poles at one contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// That of the wheel which is turned.
    pub own: Pole,
    /// That of the wheel or magnet which faces it, if one is still there.
    pub faced: Option<Pole>,
}

impl Meeting {
    /// Whether the poles differ.
    pub fn grips(self) -> bool {
        self.faced.is_some_and(|faced| faced != self.own)
    }
}

/// One contact, as one of its wheels is turned one way again and again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Before the first turn.
    pub now: Meeting,
    /// After each turn of a whole revolution, or of as many as come before a jam.
    pub next: Vec<Meeting>,
}

impl Outlook {
    /// `turn` makes one turn, unless the wheel is jammed.
    pub(in crate::sim) fn new(now: Meeting, turn: impl FnMut() -> Option<Meeting>) -> Self {
        Self { now, next: std::iter::from_fn(turn).take(Wheel::TEETH).collect() }
    }

    /// The turns until a grip no longer holds, or until a slip grips, if that comes.
    pub fn turns_to_change(&self) -> Option<usize> {
        self.next.iter().position(|next| next.grips() != self.now.grips()).map(|index| index + 1)
    }

    /// The turns that can be made before a jam, if one comes.
    pub fn turns_to_jam(&self) -> Option<usize> {
        Some(self.next.len()).filter(|&turns| turns < Wheel::TEETH)
    }
}

impl Wheel {
    /// The teeth that it must turn `way` to show `pole` at 12 o'clock, if it has that pole.
    pub fn teeth_to(self, pole: Pole, way: Direction) -> Option<usize> {
        (0..Self::TEETH)
            .find(|&teeth| self.turned(teeth as i32 * way.sign()).pole(Self::TOP) == pole)
    }
}

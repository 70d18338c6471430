//! What stands where in a train.

use super::layout::TrainLayout;
use crate::{
    game::{
        prelude::*,
        puzzles::turning::name_on_wheel,
        scene::wheels::pole_paint,
        view::{Atlas, Member},
    },
    sim::{
        Outcome, Piece,
        gears::{Gears, Wheel, WheelNumber},
    },
};

impl Atlas for Gears {
    fn place_of_move(&self, outcome: &Outcome) -> Option<Rect> {
        Some(TrainLayout::of(self).bay(Self::outcome_within(outcome)?.turn.wheel.index()))
    }

    fn piece_at(&self, at: Vec2) -> Option<Piece> {
        TrainLayout::of(self).bay_at(at).map(WheelNumber::from_index).map(Piece::Wheel)
    }

    fn place_of_piece(&self, piece: Piece) -> Option<Rect> {
        let Piece::Wheel(wheel) = piece else { return None };
        let disc = TrainLayout::of(self).disc(wheel.index());
        Some(Rect::from_center_half_size(disc.axle, Vec2::splat(disc.radius)))
    }

    /// Each wheel's pole at 12 o'clock.
    fn paint_at(&self, at: Vec2, colours: &Colours) -> Option<Paint> {
        let wheel = self.wheel(WheelNumber::from_index(TrainLayout::of(self).bay_at(at)?))?;
        Some(pole_paint(wheel.pole(Wheel::TOP), colours))
    }

    fn name_at(&self, at: Vec2, words: &Words) -> Option<String> {
        let layout = TrainLayout::of(self);
        let index = layout.bay_at(at).filter(|&index| layout.axle(index).distance(at) < 1.15)?;
        let number = WheelNumber::from_index(index);
        Some(name_on_wheel(number, self.wheel(number)?, layout.disc(index), at, words))
    }

    /// The wheels that are whole in it.
    fn describe_part(&self, part: Rect, words: &Words) -> String {
        let layout = TrainLayout::of(self);
        let (near, inner) = (layout.within(part), part.inflate(-0.9));
        let mut whole = near.clone().filter(|&index| inner.contains(layout.axle(index)));
        let first = whole.next().unwrap_or(near.start);
        let last = whole.next_back().unwrap_or(first);
        say!(words, "part-of-train", first = first + 1, last = last + 1, count = layout.count)
    }
}

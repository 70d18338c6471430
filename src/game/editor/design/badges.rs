//! Marks on cells and wheels that say something of them, without saying that they are wrong.

use bevy_egui::egui::{Align2, Stroke, StrokeKind, vec2};

use crate::{
    game::{
        prelude::*,
        view::{Canvas, atlas_of},
    },
    sim::{Board, Piece},
};

/// Outlines each of `pieces`, and puts `glyph`, a solid icon, in its corner.
pub fn paint_badges(
    &Canvas { painter, stage, colours }: &Canvas,
    board: &Board,
    pieces: &[Piece],
    glyph: &str,
) {
    let places = pieces.iter().filter_map(|&piece| atlas_of(board).place_of_piece(piece));
    for rect in places
        .map(|place| stage.screen_rect(place))
        .filter(|&rect| painter.clip_rect().intersects(rect))
    {
        let size = (rect.width() * 0.3).clamp(6.0, 18.0).round();
        let corner = rect.right_top() + vec2(-0.7, 0.7) * size;
        painter.rect_stroke(
            rect,
            2.0,
            Stroke::new(1.0, colours.text.faded(0.5)),
            StrokeKind::Inside,
        );
        painter.circle_filled(corner, size * 0.68, colours.night);
        painter.text(corner, Align2::CENTER_CENTER, glyph, solid_icons(size), colours.text.into());
    }
}

//! The bar under an exported board, which says which move this is, and its caption.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, TextFormat, Ui, Vec2, text::LayoutJob, vec2};

use crate::{
    game::{
        playback::Playback,
        prelude::*,
        scene::{Explain, Slide},
    },
    sim::Status,
};

pub const MARGIN: Vec2 = vec2(12.0, 7.0);
const HEADING_HEIGHT: f32 = 24.0;
const UNDER_HEADING: f32 = 4.0;
/// A caption that would take more of the picture's height than this is set smaller.
const MOST_FOR_CAPTION: f32 = 0.34;

fn set_caption(ui: &Ui, text: &str, room: Vec2, colours: &Colours) -> Arc<Galley> {
    set_to_fit(ui, 6.0..=14.0, room, |size| {
        let mut job = LayoutJob::default();
        append_caption(&mut job, text, 0.0, size, colours);
        job
    })
}

/// Of a bar that holds any of `captions`, across a picture of so many points.
pub fn bar_height(ui: &Ui, captions: &[String], picture: Vec2, colours: &Colours) -> f32 {
    let room = vec2(picture.x - 2.0 * MARGIN.x, picture.y * MOST_FOR_CAPTION);
    let heights =
        captions.iter().map(|text| UNDER_HEADING + set_caption(ui, text, room, colours).size().y);
    2.0 * MARGIN.y + HEADING_HEIGHT + heights.fold(0.0, f32::max).ceil()
}

pub fn bar_ui(ui: &Ui, playback: &Playback, explain: &Explain, kit: &UiKit) {
    let (slide, colours, inside) =
        (Slide::showing(playback, explain), kit.colours(), ui.max_rect().shrink2(MARGIN));
    let (badge, [heading, result]) = (slide.label(), slide.heading(kit));
    let plate =
        Rect::from_min_size(inside.min, vec2(15.0 + 9.0 * badge.len() as f32, HEADING_HEIGHT));
    ui.painter().rect_filled(plate, 12.0, colours.accent);
    ui.painter().text(
        plate.center(),
        Align2::CENTER_CENTER,
        badge,
        bold(14.0),
        colours.on_accent.into(),
    );

    let won = (playback.status() == Status::Won && !result.is_empty()).then(|| say!(kit, "won"));
    let line = |size: f32| -> LayoutJob {
        let mut job = plain_text(&heading, bold(size), colours.text);
        if !result.is_empty() {
            job.append(&result, 8.0, TextFormat::simple(regular(size * 0.9), colours.dim.into()));
            job.append(
                won.as_deref().unwrap_or(""),
                8.0,
                TextFormat::simple(bold(size), colours.accent.into()),
            );
        }
        job
    };
    let left = plate.right_center() + vec2(8.0, 0.0);
    let set =
        [15.0, 13.0, 11.0].map(|size| set_in_rows(ui, line(size), inside.right() - left.x, 1));
    let line = set.iter().find(|line| !line.elided).unwrap_or(&set[2]).clone();
    words_ui(ui, left - vec2(0.0, line.size().y / 2.0), line);

    if let Some(text) = slide.caption(kit) {
        let room = inside.with_min_y(plate.bottom() + UNDER_HEADING);
        words_ui(ui, room.min, set_caption(ui, &text, room.size() + vec2(0.0, 0.5), colours));
    }
}

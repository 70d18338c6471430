//! Under the board: the one thing that there is to say, and the buttons that answer it. The board
//! makes room for it, so nothing is ever covered.

use std::sync::Arc;

use bevy::prelude::{Commands, In, InMut, InRef, Res, World};
use bevy_egui::egui::{Align, Align2, Galley, TextFormat, Ui, UiBuilder, vec2};

use super::{
    Furnishing, Ladder,
    advice::advice_remark,
    remarks::{
        caption_remark, impossible_remark, note_remark, nudge_remark, repeat_remark, slide_remark,
    },
    result::result_remark,
};
use crate::{
    game::{
        base::{Action, Words},
        playback::Playback,
        profile::Settings,
        scene::Explain,
        screens::{Link, compare::answer_remark},
        view::Stage,
        widgets::{
            Kit, PILL_HEIGHT, Panels, Pill, bold, clipped, pills_ui, plain_text, regular,
            row_width, set_to_fit, words_ui,
        },
    },
    sim::Puzzle,
};

const STAR: f32 = 22.0;

/// Something to say under the board.
#[derive(Default)]
pub struct Remark {
    pub stars: Option<u8>,
    /// In bold, before the text.
    pub headline: String,
    pub text: String,
    /// With none, the usual ones stand there.
    pub pills: Vec<(Pill, Link)>,
}

impl Remark {
    pub fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

pub struct Footer {
    pub height: f32,
    stars: Option<u8>,
    words: Arc<Galley>,
    pills: Vec<(Pill, Link)>,
}

impl Footer {
    pub fn lay_out(ui: &Ui, world: &mut World, dress: Furnishing) -> Option<Self> {
        // The most pressing comes first.
        let sources: &[fn(&mut World) -> Option<Remark>] = match dress {
            Furnishing::Presentation => &[|world| world.run(slide_remark, ())?],
            Furnishing::Plain | Furnishing::Tools => &[
                |world| world.run(answer_remark, ())?,
                |world| world.run(advice_remark, ())?,
                |world| world.run(result_remark, ())?,
                |world| world.run(nudge_remark, ())?,
                |world| world.run(impossible_remark, ())?,
                |world| world.run(caption_remark, ())?,
                |world| world.run(repeat_remark, ())?,
            ],
        };
        let remark = sources.iter().find_map(|source| source(world));
        let mut remark = remark.or_else(|| world.run(note_remark, dress)?).unwrap_or_default();
        if remark.pills.is_empty() {
            remark.pills = world.run(usual_pills, dress)?;
        }
        world.run(set, (ui, (remark, dress)))
    }
}

fn set(
    (InRef(ui), In((remark, dress))): (InRef<Ui>, In<(Remark, Furnishing)>),
    playback: Res<Playback>,
    explain: Res<Explain>,
    kit: Kit,
) -> Footer {
    let (room, colours) = (ui.available_size(), kit.colours());
    let (size, least_rows) = match dress {
        Furnishing::Presentation => ((room.y / 24.0).round(), 3.0),
        _ if room.y < 500.0 => (13.5, 1.0),
        _ => (16.0, 2.0),
    };
    let job = |size: f32| {
        let mut job = plain_text(&remark.headline, bold(size + 1.0), colours.text);
        let lead = if remark.headline.is_empty() { 0.0 } else { 10.0 };
        job.append(
            &clipped(&remark.text, 1500),
            lead,
            TextFormat::simple(regular(size), colours.text.into()),
        );
        job.halign = Align::Center;
        job
    };
    let width = (room.x - 32.0).min(size * 58.0) - remark.stars.map_or(0.0, |_| 3.6 * STAR);
    let words = set_to_fit(ui, 11.0..=size.max(11.0), vec2(width, room.y * 0.3), job);

    // Room is kept for whatever this level may come to say, so that the board holds still.
    let has_goal = !playback.board().is_sandbox();
    let speaks =
        has_goal || explain.on || !playback.level().captions.is_empty() || !words.is_empty();
    let has_pills = !remark.pills.is_empty() || has_goal && dress != Furnishing::Presentation;
    let text =
        if speaks { words.size().y.max(least_rows * size * 1.3).max(STAR) + 8.0 } else { 0.0 };
    let height = text + 8.0 + if has_pills { PILL_HEIGHT } else { 0.0 };
    Footer { height, stars: remark.stars, words, pills: remark.pills }
}

pub fn footer_ui(
    (InMut(ui), In(footer)): (InMut<Ui>, In<Footer>),
    stage: Res<Stage>,
    mut commands: Commands,
    kit: Kit,
) {
    let Footer { stars, words, mut pills, .. } = footer;
    let area = stage.free.with_min_y(stage.fit.bottom()).shrink2(vec2(8.0, 0.0));
    let above_pills =
        area.with_max_y(area.bottom() - 8.0 - if pills.is_empty() { 0.0 } else { PILL_HEIGHT });
    let shift = stars.map_or(0.0, |_| 1.8 * STAR);
    let words = words_ui(ui, above_pills.center() + vec2(shift, -words.size().y / 2.0), words);
    if let Some(stars) = stars {
        let place = Align2::RIGHT_CENTER
            .anchor_size(words.left_center() - vec2(0.3 * STAR, 0.0), vec2(3.3 * STAR, STAR));
        kit.stars_ui(&mut ui.new_child(UiBuilder::new().max_rect(place)), stars, STAR);
    }
    // Where they do not all fit, those with an icon give up their words, and then the first ones go.
    if row_width(ui, &pills, &kit) > area.width() {
        pills.iter_mut().for_each(|(pill, _)| pill.bare |= pill.icon.is_some());
    }
    while pills.len() > 1 && row_width(ui, &pills, &kit) > area.width() {
        pills.remove(0);
    }
    let (_, clicked) =
        pills_ui(ui, Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, 8.0), pills, &kit);
    clicked.into_iter().for_each(|link| link.follow(&mut commands));
}

/// A pill that does what its key does.
pub fn action_pill(action: Action, settings: &Settings, words: &Words) -> (Pill, Link) {
    (Pill::new(action.name(words)).aside(settings.key_label(action)), Link::Action(action))
}

fn usual_pills(
    In(dress): In<Furnishing>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    ladder: Ladder,
    words: Res<Words>,
) -> Vec<(Pill, Link)> {
    let (undo, link) = action_pill(Action::Undo, &settings, &words);
    let undo =
        (undo.enabled(playback.history().can_undo() || playback.under_way().is_some()), link);
    match dress {
        Furnishing::Plain => [undo, action_pill(Action::Restart, &settings, &words)]
            .into_iter()
            .chain(ladder.pill())
            .collect(),
        // The side panel has the others.
        Furnishing::Tools => ladder.pill().into_iter().collect(),
        Furnishing::Presentation => Vec::new(),
    }
}

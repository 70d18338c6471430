//! Under the board: the one thing that there is to say, and the buttons that answer it. The board
//! makes room for it, so nothing is ever covered.

use std::sync::Arc;

use bevy_egui::egui::{Align, Align2, Galley, TextFormat, vec2};

use super::{
    answer::answer_remark,
    hint::{Ladder, hint_remark},
    layout::{PlayArea, PlayLayout},
    mark::Mark,
    peek::peek_remark,
    remark::{Remark, action_pill},
    remarks::{
        caption_remark, impossible_remark, mishap_remark, note_remark, repeat_remark, slide_remark,
    },
    replay::replay_remark,
    result::result_remark,
    stars::{Landing, stars_ui},
};
use crate::{
    game::{
        dialogs::SideBySide, navigation::Link, playback::Playback, prelude::*, profile::Settings,
        scene::Explain, view::Stage,
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    // The most pressing comes first.
    let in_play = (
        answer_remark.pipe(offer),
        peek_remark.pipe(offer),
        hint_remark.pipe(offer),
        replay_remark.pipe(offer),
        result_remark.pipe(offer),
        impossible_remark.pipe(offer),
        caption_remark.pipe(offer),
        mishap_remark.pipe(offer),
        repeat_remark.pipe(offer),
        note_remark.pipe(offer),
    );
    let presenting = || resource_equals(PlayLayout::Presentation);
    let remarks = (
        in_play
            .chain()
            .distributive_run_if(|said: Res<Said>| said.0.is_none())
            .run_if(not(presenting())),
        slide_remark.pipe(offer).run_if(presenting()),
    );
    app.init_resource::<Said>();
    app.add_panels(Draw::Board, (remarks, lay_out).chain().run_if(in_state(Playing)));
    app.add_panels(Draw::Footer, footer_ui);
}

const STAR: f32 = 30.0;
/// From this width, the words stand beside the buttons and leave the board more height.
const WIDE: f32 = 1100.0;

/// This frame's remark, until it is laid out.
#[derive(Resource, Default)]
pub struct Said(Option<Remark>);

/// It is on the pane of the whole screen.
#[derive(Component)]
pub struct Footer {
    pub height: f32,
    beside: bool,
    stars: Option<u8>,
    words: Arc<Galley>,
    pills: Vec<(Pill, Link)>,
}

fn offer(In(remark): In<Option<Remark>>, mut said: ResMut<Said>) {
    said.0 = remark;
}

pub fn lay_out(
    screen: Single<(Entity, &Pane), With<WholeScreen>>,
    (layout, explain): (Res<PlayLayout>, Res<Explain>),
    (playback, settings): (Res<Playback>, Res<Settings>),
    (ladder, mark): (Ladder, Res<Mark>),
    mut said: ResMut<Said>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ((screen, ui), layout, mut remark) = (*screen, *layout, said.0.take().unwrap_or_default());
    if remark.pills.is_empty() {
        remark.pills = usual_pills(layout, &playback, &settings, &ladder, &mark, &kit);
        // A presentation has both runs on the slide.
        if playback.level().known_mistake().is_some() && layout != PlayLayout::Presentation {
            remark.pills.push((Pill::new(say!(kit, "side-by-side")), Link::Run(show_mistake)));
        }
    }
    let (room, colours) = (ui.available_size(), kit.colours());
    let (size, least_rows) = match layout {
        PlayLayout::Presentation => ((room.y / 24.0).round(), 3.0),
        _ if room.y < 500.0 => (13.5, 1.0),
        _ => (16.0, 2.0),
    };
    let beside = room.x >= WIDE && layout == PlayLayout::Plain;
    let job = |size: f32| {
        let mut job = plain_text(&remark.headline, bold(size + 1.0), colours.text);
        let mut lead = if remark.headline.is_empty() { 0.0 } else { 10.0 };
        // A slide's goal has a line to itself.
        if lead > 0.0 && layout == PlayLayout::Presentation {
            job.append("\n", 0.0, TextFormat::simple(bold(size + 1.0), colours.text.into()));
            lead = 0.0;
        }
        append_caption(&mut job, &remark.text, lead, size, colours);
        job.halign = if beside { Align::Min } else { Align::Center };
        job
    };
    let buttons = if beside { row_width(ui, &remark.pills, &kit) + 40.0 } else { 0.0 };
    let width =
        (room.x - 32.0 - buttons).min(size * 58.0) - remark.stars.map_or(0.0, |_| 3.6 * STAR);
    let words = set_to_fit(ui, 11.0..=size.max(11.0), vec2(width, room.y * 0.3), job);

    // Room is kept for whatever this level may come to say, so that the board holds still.
    let has_goal = !playback.board().is_sandbox();
    let speaks = has_goal
        || explain.on
        || explain.runs.is_some()
        || !playback.level().captions.is_empty()
        || !words.is_empty();
    let has_pills = !remark.pills.is_empty() || has_goal && layout != PlayLayout::Presentation;
    let text =
        if speaks { words.size().y.max(least_rows * size * 1.3).max(STAR) + 8.0 } else { 0.0 };
    let pills = if has_pills { PILL_HEIGHT } else { 0.0 };
    let height = 8.0 + if beside { text.max(pills) } else { text + pills };
    commands.entity(screen).insert(Footer {
        height,
        beside,
        stars: remark.stars,
        words,
        pills: remark.pills,
    });
}

fn footer_ui(
    pane: PaneOf<PlayArea>,
    footer: Single<&Footer>,
    landing: Option<Single<&Landing>>,
    stage: Res<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    let (ui, stars, words, mut pills) =
        (&pane.0, footer.stars, footer.words.clone(), footer.pills.clone());
    let area = stage.free.with_min_y(stage.fit.bottom()).shrink2(vec2(8.0, 0.0));
    let above_pills =
        area.with_max_y(area.bottom() - 8.0 - if pills.is_empty() { 0.0 } else { PILL_HEIGHT });
    let shift = stars.map_or(0.0, |_| 1.8 * STAR);
    let (words_at, pills_at) = if footer.beside {
        (
            area.left_center() + vec2(16.0 + 2.0 * shift, 0.0),
            (Align2::RIGHT_CENTER, area.right_center() - vec2(8.0, 0.0)),
        )
    } else {
        (
            above_pills.center() + vec2(shift, 0.0),
            (Align2::CENTER_BOTTOM, area.center_bottom() - vec2(0.0, 8.0)),
        )
    };
    let words = words_ui(ui, words_at - vec2(0.0, words.size().y / 2.0), words);
    if let Some(stars) = stars {
        let place = Align2::RIGHT_CENTER
            .anchor_size(words.left_center() - vec2(0.3 * STAR, 0.0), vec2(3.3 * STAR, STAR));
        stars_ui(ui, place, stars, landing.as_deref().copied(), &kit);
    }
    // Where they do not all fit, those with an icon give up their words, and then the first ones go.
    if row_width(ui, &pills, &kit) > area.width() {
        pills.iter_mut().for_each(|(pill, _)| pill.bare |= pill.icon.is_some());
    }
    while pills.len() > 1 && row_width(ui, &pills, &kit) > area.width() {
        pills.remove(0);
    }
    let (_, clicked) = pills_ui(ui, pills_at.0, pills_at.1, pills, &kit);
    clicked.into_iter().for_each(|link| link.follow(&mut commands));
}

fn show_mistake(commands: &mut Commands) {
    commands.insert_resource(SideBySide::default());
    commands.set_state(Dialog::Mistakes);
}

fn usual_pills(
    layout: PlayLayout,
    playback: &Playback,
    settings: &Settings,
    ladder: &Ladder,
    mark: &Mark,
    words: &Words,
) -> Vec<(Pill, Link)> {
    let (undo, link) = action_pill(Action::Undo, settings, words);
    let undo = undo.enabled(playback.history().can_undo() || playback.under_way().is_some());
    let others =
        [(Pill { holds: true, ..undo }, link), action_pill(Action::Restart, settings, words)];
    let mark = mark.pill(playback, settings, words).into_iter();
    match layout {
        PlayLayout::Plain => mark.chain(others).chain(ladder.pill()).collect(),
        // The side panel has the others.
        PlayLayout::Tools => mark.chain(ladder.pill()).collect(),
        PlayLayout::Presentation => Vec::new(),
    }
}

//! Over the board: the way back, the level's name, the goal, moves against par, and the ways to more.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::bold as icon;

use super::layout::{PlayArea, PlayLayout};
use crate::{
    game::{
        attempt::Attempt,
        navigation::{Go, Link},
        playback::Playback,
        prelude::*,
        profile::Settings,
        scene::{
            Explain,
            art::Sketcher,
            wheels::{empty_socket, lamp},
        },
        view::{Described, Stage},
    },
    sim::{Puzzle, wheel::Lamp},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Heading, header_ui.run_if(not(in_state(PlayMode::Presenting))));
}

/// A board narrower than this has icons in place of some words.
const ROOMY: f32 = 900.0;
/// From one lamp of the goal's row to the next.
const LAMP: f32 = 28.0;

fn header_ui(
    pane: PaneOf<PlayArea>,
    attempt: Attempt,
    (layout, explain): (Res<PlayLayout>, Res<Explain>),
    settings: Res<Settings>,
    stage: Res<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    let (ui, layout) = (&pane.0, *layout);
    let (roomy, in_editor) = (stage.free.width() >= ROOMY, attempt.open.is_none());
    let bar = stage.free.shrink2(vec2(if roomy { 16.0 } else { 8.0 }, 0.0));
    let bar = bar.with_max_y(stage.fit.top().max(bar.top() + 50.0));

    let action =
        |glyph, action: Action| (Pill::icon(glyph, action.name(&kit)), Link::Action(action));
    let tools = Pill {
        bare: !roomy,
        icon: (!roomy).then_some(icon::WRENCH),
        ..Pill::new(Action::Tools.name(&kit))
    };
    let tools = (
        tools.aside(settings.key_label(Action::Tools)).lit(layout == PlayLayout::Tools),
        Link::Action(Action::Tools),
    );
    let mut right = vec![tools];
    if layout == PlayLayout::Tools {
        let (pill, link) = action(icon::CHALKBOARD_TEACHER, Action::Explain);
        right.insert(0, (pill.lit(explain.on), link));
    }
    let mut left = Vec::new();
    if !in_editor {
        left.push((
            Pill { bare: !roomy, ..Pill::icon(icon::CARET_LEFT, attempt.way_back(&kit)) },
            Link::Go(Go::Levels),
        ));
        right.push((Pill::icon(icon::LIST, say!(kit, "menu")), Link::Dialog(Dialog::Menu)));
    }
    let (left, back) = pills_ui(ui, Align2::LEFT_CENTER, bar.left_center(), left, &kit);
    let (right, more) = pills_ui(ui, Align2::RIGHT_CENTER, bar.right_center(), right, &kit);
    let zoom = zoom_ui(ui, &stage, right, &kit);
    back.or(more).or(zoom).into_iter().for_each(|link| link.follow(&mut commands));

    if layout == PlayLayout::Plain {
        let gap = if roomy { 16.0 } else { 10.0 };
        let score = moves_ui(ui, right.left_center() - vec2(gap, 0.0), &attempt, &kit);
        let between = bar.with_min_x(left.right() + gap).with_max_x(score - gap);
        let goal = goal_pill_ui(ui, between, bar.center().x, &attempt.playback, &kit);
        name_ui(ui, between.with_max_x(goal - gap), &attempt, &kit);
    }
}

/// Only a board that is too fine to play as it stands needs these.
fn zoom_ui(ui: &Ui, stage: &Stage, over: Rect, kit: &UiKit) -> Option<Link> {
    if !(stage.is_zoomed() || stage.is_cropped() && !stage.scrolls() || stage.scale() < 16.0) {
        return None;
    }
    let buttons = [
        (icon::PLUS, Action::ZoomIn.name(kit), Link::Action(Action::ZoomIn)),
        (icon::MINUS, Action::ZoomOut.name(kit), Link::Action(Action::ZoomOut)),
        (
            icon::CORNERS_OUT,
            say!(kit, "zoom-fit"),
            Link::Run(|commands| {
                commands.run_system_cached(|mut stage: ResMut<Stage>| stage.reset())
            }),
        ),
    ];
    let shown = (1..).zip(buttons).map(|(row, (glyph, name, link))| {
        let at = over.right_center() + vec2(0.0, row as f32 * (PILL_HEIGHT + 6.0));
        pills_ui(ui, Align2::RIGHT_CENTER, at, vec![(Pill::icon(glyph, name), link)], kit).1
    });
    shown.fold(None, Option::or)
}

/// Ends at `right`, and returns where it starts.
fn moves_ui(ui: &Ui, right: Pos2, attempt: &Attempt, kit: &UiKit) -> f32 {
    let (made, colours) = (attempt.playback.committed().len(), kit.colours());
    let par = set_in_rows(
        ui,
        plain_text(&attempt.against_par(kit), regular(15.0), colours.dim),
        130.0,
        1,
    );
    let par = words_ui(ui, right - vec2(par.size().x, par.size().y / 2.0 - 3.0), par);
    let count = set_in_rows(ui, plain_text(&made.to_string(), bold(26.0), colours.text), 130.0, 1);
    words_ui(ui, pos2(par.left() - 7.0 - count.size().x, right.y - count.size().y / 2.0), count)
        .left()
}

/// As near to `middle` as leaves the level's name some of `room`. Returns where it starts.
fn goal_pill_ui(ui: &Ui, room: Rect, middle: f32, playback: &Playback, kit: &UiKit) -> f32 {
    let (position, colours) = (playback.history().position(), kit.colours());
    let Some(([goal, tally], progress)) = position.describe_goal(kit).zip(position.progress())
    else {
        return room.right();
    };
    let room = room.with_min_x(room.left() + (room.width() * 0.3).min(200.0));
    let count = set_in_rows(
        ui,
        plain_text(&short_tally(progress, kit), regular(14.0), colours.dim),
        90.0,
        1,
    );
    let lamps = Some(position.lamps()).filter(|lamps| {
        // A goal of several parts counts those that are met.
        position.describe_goal_parts(kit).len() == 1
            && lamps.iter().any(Option::is_some)
            && lamps.len() as f32 * LAMP < room.width() - 150.0
    });
    let tail = lamps.as_ref().map_or(count.size().x, |lamps| lamps.len() as f32 * LAMP - 6.0);
    let set = |size, rows| {
        set_in_rows(
            ui,
            plain_text(&goal, bold(size), colours.text),
            room.width() - tail - 44.0,
            rows,
        )
    };
    let goal = Some(set(15.0, 1)).filter(|line| !line.elided).unwrap_or_else(|| set(12.0, 2));
    let width = goal.size().x + tail + 44.0;
    let left = (middle - width / 2.0).min(room.right() - width).max(room.left());
    let pill =
        Align2::LEFT_CENTER.anchor_size(pos2(left, room.center().y), vec2(width, PILL_HEIGHT));
    ui.painter().rect(
        pill,
        PILL_HEIGHT,
        colours.panel,
        Stroke::new(1.0, colours.outline),
        StrokeKind::Inside,
    );
    words_ui(ui, pill.left_center() + vec2(16.0, -goal.size().y / 2.0), goal);
    let start = pill.right_center() - vec2(16.0 + tail, 0.0);
    match lamps {
        Some(lamps) => paint_lamps(ui, start, &lamps, kit),
        None => _ = words_ui(ui, start - vec2(0.0, count.size().y / 2.0), count),
    }
    ui.interact(pill, ui.id().with("goal"), Sense::hover()).on_hover_text(tally);
    left
}

fn paint_lamps(ui: &Ui, start: Pos2, lamps: &[Option<Lamp>], kit: &UiKit) {
    for (index, wanted) in lamps.iter().enumerate() {
        let at = start + vec2((index as f32 + 0.5) * LAMP, 0.0);
        Sketcher::new(ui.painter(), at, LAMP * 0.41).draw_cached(
            (kit.theme().name, wanted.map(|it| (it.wants.letter(), it.lit))),
            |sketch| match wanted {
                Some(wanted) => lamp(sketch, kit.colours(), wanted.wants, wanted.lit, Vec2::ZERO),
                None => empty_socket(sketch, kit.colours()),
            },
        );
    }
}

/// A goal that wants none of something counts down.
fn short_tally(progress: crate::sim::Progress, words: &Words) -> String {
    match progress.want {
        0 => say!(words, "tally-left", have = progress.have),
        want => format!("{}/{want}", progress.have),
    }
}

fn name_ui(ui: &Ui, room: Rect, attempt: &Attempt, kit: &UiKit) {
    let (colours, title) = (kit.colours(), attempt.playback.title(kit));
    let place = set_in_rows(
        ui,
        plain_text(&attempt.place(kit).to_uppercase(), bold(11.0), colours.dim),
        room.width(),
        1,
    );
    let size = if room.width() < 170.0 { 15.0 } else { 20.0 };
    let title = set_in_rows(ui, plain_text(&title, bold(size), colours.text), room.width(), 1);
    let top = room.left_center() - vec2(0.0, (place.size().y + title.size().y) / 2.0);
    words_ui(ui, words_ui(ui, top, place).left_bottom(), title);
}

//! Over a presented board: the title, the place in the deck, and the few things that a teacher switches.

use bevy_egui::egui::{Align2, vec2};
use egui_phosphor::bold as icon;

use super::{super::layout::PlayArea, deck::Deck, script::Script};
use crate::game::{
    attempt::Attempt,
    navigation::Link,
    playback::{Command, Play},
    prelude::*,
    scene::Explain,
    view::{Stage, Viewer},
};

/// A board narrower than this has icons in place of words.
const ROOMY: f32 = 760.0;

pub fn heading_ui(
    mut pane: PaneOf<PlayArea>,
    attempt: Attempt,
    explain: Res<Explain>,
    (deck, script): (Res<Deck>, Res<Script>),
    stage: Res<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let (bar, colours) =
        (stage.free.with_max_y(stage.fit.top()).shrink2(vec2(16.0, 0.0)), kit.colours());
    let back = Pill {
        bare: bar.width() < ROOMY,
        ..Pill::icon(icon::ARROW_U_UP_LEFT, say!(kit, "back-to-script"))
    };
    let back = (script.is_left_by(&attempt.playback) && !script.moves().is_empty())
        .then(|| (back.lit(true), Link::Run(|it| it.run_system_cached(return_to_script))));
    let switches = [
        (
            icon::HAND_POINTING,
            say!(kit, "try-a-move"),
            stage.viewer == Viewer::Player,
            Link::Run(|commands| commands.run_system_cached(switch_viewer)),
        ),
        (
            icon::CHALKBOARD_TEACHER,
            Action::Explain.name(&kit),
            explain.on,
            Link::Action(Action::Explain),
        ),
        (icon::CODE, say!(kit, "pseudocode"), deck.pseudocode, Link::Action(Action::Tools)),
        (icon::X, say!(kit, "stop-presenting"), false, Link::Action(Action::Present)),
    ];
    let switches =
        switches.map(|(glyph, name, lit, link)| (Pill::icon(glyph, name).lit(lit), link));
    let pills = back.into_iter().chain(switches).collect();
    let (row, clicked) = pills_ui(ui, Align2::RIGHT_CENTER, bar.right_center(), pills, &kit);
    clicked.into_iter().for_each(|link| link.follow(&mut commands));

    let (width, size) = (row.left() - 12.0 - bar.left(), (bar.height() * 0.4).round());
    let title = set_in_rows(
        ui,
        plain_text(&attempt.playback.title(&kit), bold(size), colours.text),
        width,
        1,
    );
    let place = plain_text(
        &place_in_deck(&attempt, &explain, &deck, &script, &kit),
        regular((size * 0.62).round()),
        colours.dim,
    );
    let place = set_in_rows(ui, place, width, 1);
    let top = bar.left_center() - vec2(0.0, (title.size().y + place.size().y) / 2.0 - 2.0);
    words_ui(ui, words_ui(ui, top, title).left_bottom(), place);
}

/// The move, the step, and the level's place in its pack.
fn place_in_deck(
    attempt: &Attempt,
    explain: &Explain,
    deck: &Deck,
    script: &Script,
    words: &Words,
) -> String {
    let (number, count) = (attempt.playback.committed().len(), script.moves().len());
    let moved = match number {
        0 => say!(words, "start"),
        _ if count == 0 => say!(words, "move-count", count = number),
        _ if script.is_left_by(&attempt.playback) => say!(words, "move-tried", number = number),
        _ => say!(words, "move-of", number = number, count = count),
    };
    let step = explain
        .lesson
        .as_ref()
        .map(|lesson| say!(words, "step-of", number = lesson.at + 1, count = lesson.step_count()));
    let slide = deck
        .slide
        .map(|place| say!(words, "level-of", number = place + 1, count = deck.slides.len()));
    [Some(moved), step, slide].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn return_to_script(script: Res<Script>, mut stage: ResMut<Stage>, mut commands: Commands) {
    commands.write_message(Command::Play(Play::Rejoin(script.moves().into())));
    stage.viewer = Viewer::Audience;
}

fn switch_viewer(mut stage: ResMut<Stage>) {
    stage.viewer = if stage.viewer == Viewer::Player { Viewer::Audience } else { Viewer::Player };
}

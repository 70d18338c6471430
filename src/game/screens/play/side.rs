//! The top of the side panel: what the level is, how it is going, and the main buttons.

use bevy_egui::egui::{Align, Button, Layout, WidgetInfo, WidgetType, vec2};

use crate::{
    game::{
        attempt::Attempt,
        playback::Playback,
        prelude::*,
        profile::Settings,
        view::{Described, PlayTools},
    },
    sim::Puzzle,
};

pub fn heading_ui(mut pane: PaneOf<PlayTools>, attempt: Attempt, kit: UiKit) {
    let ui = &mut pane.0;
    let (level, place) = (attempt.playback.level(), attempt.place(&kit));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(kit.kicker(place));
        ui.label(kit.strong(clipped(&attempt.playback.title(&kit), 120), 25.0));
        let author = (!level.author.is_empty())
            .then(|| say!(kit, "by-author", author = level.author.as_str()));
        for text in [level.note_in(kit.tag()), &author.unwrap_or_default()]
            .into_iter()
            .filter(|text| !text.is_empty())
        {
            ui.label(kit.dim(clipped(text, 2000)).size(14.0));
        }
    });
    ui.add_space(6.0);
}

pub fn goal_ui(mut pane: PaneOf<PlayTools>, playback: Res<Playback>, kit: UiKit) {
    let ui = &mut pane.0;
    let (kind, [goal, tally]) = match playback.history().position().describe_goal(&kit) {
        Some(texts) => (say!(kit, "goal"), texts),
        None => (say!(kit, "sandbox"), [say!(kit, "sandbox-goal"), say!(kit, "sandbox-tally")]),
    };
    kit.card_ui(ui, |ui| {
        ui.label(kit.kicker(kind).color(kit.colours().accent));
        ui.label(kit.strong(goal, 15.0));
        ui.label(kit.dim(tally));
    });
}

pub fn score_ui(mut pane: PaneOf<PlayTools>, attempt: Attempt, kit: UiKit) {
    let ui = &mut pane.0;
    let Attempt { playback, par, .. } = &attempt;
    let (made, sandbox) = (playback.committed().len(), playback.board().is_sandbox());
    ui.horizontal(|ui| {
        ui.label(kit.strong(made.to_string(), 38.0));
        ui.label(kit.dim(attempt.against_par(&kit)));
        if !sandbox {
            let stars = playback.history().stars(par.to_match());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (_, row) = ui.allocate_space(bevy_egui::egui::vec2(82.0, 25.0));
                kit.stars_ui(ui, row, stars)
            });
        }
    });
}

pub fn buttons_ui(
    mut pane: PaneOf<PlayTools>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let history = playback.history();
    let back_and_forth = [
        (Action::Undo, history.can_undo() || playback.under_way().is_some()),
        (Action::Redo, history.can_redo()),
    ];
    for row in [&back_and_forth[..], &[(Action::Restart, true)]] {
        ui.columns(row.len(), |columns| {
            for (ui, &(action, enabled)) in columns.iter_mut().zip(row) {
                let name = action.name(&kit);
                let key = kit.key_beside(ui, &name, settings.key_label(action));
                let button =
                    Button::new(&name).right_text(key).truncate().min_size(vec2(0.0, 38.0));
                let response = ui.add_enabled(enabled, button);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &name));
                if response.clicked() {
                    actions.write(action);
                }
            }
        });
    }
}

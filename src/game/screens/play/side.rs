//! The top of the side panel: what the level is, how it is going, and the main buttons.

use bevy::prelude::{InMut, MessageWriter, Res};
use bevy_egui::egui::{Align, Button, Layout, Ui, WidgetInfo, WidgetType, vec2};

use super::{OpenLevel, Par};
use crate::{
    game::{
        base::{Action, say},
        playback::Playback,
        profile::{Library, Origin, Settings},
        widgets::{Kit, clipped, file_name},
    },
    sim::{Puzzle, Status},
};

pub fn heading_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    library: Res<Library>,
    open: Option<Res<OpenLevel>>,
    kit: Kit,
) {
    let (level, origin) = (playback.level(), open.as_ref().map(|open| &open.origin));
    let place = match (origin, origin.and_then(|origin| library.locate(origin))) {
        (_, Some((shelf, index))) => {
            let pack = &library.shelves[shelf].pack;
            say!(
                kit,
                "place",
                pack = pack.title_in(kit.tag()),
                number = index + 1,
                count = pack.all_entries().count()
            )
        }
        (Some(Origin::Endless(difficulty, _)), _) => {
            say!(kit, "place-endless", difficulty = *difficulty)
        }
        (Some(Origin::File(path)), _) => file_name(path),
        (Some(_), _) => say!(kit, "place-pasted"),
        (None, _) => say!(kit, "place-editor"),
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(kit.kicker(place));
        ui.label(kit.strong(clipped(level.title_in(kit.tag()), 120), 25.0));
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

pub fn goal_ui(InMut(ui): InMut<Ui>, playback: Res<Playback>, kit: Kit) {
    let (kind, [goal, tally]) =
        match playback.view().describe_goal(playback.history().position(), &kit) {
            Some(texts) => (say!(kit, "goal"), texts),
            None => (say!(kit, "sandbox"), [say!(kit, "sandbox-goal"), say!(kit, "sandbox-tally")]),
        };
    kit.card_ui(ui, |ui| {
        ui.label(kit.kicker(kind).color(kit.colours().accent));
        ui.label(kit.strong(goal, 15.0));
        ui.label(kit.dim(tally));
    });
}

pub fn score_ui(InMut(ui): InMut<Ui>, playback: Res<Playback>, par: Res<Par>, kit: Kit) {
    let (made, sandbox) = (playback.committed().len(), playback.board().is_sandbox());
    ui.horizontal(|ui| {
        ui.label(kit.strong(made.to_string(), 38.0));
        ui.label(kit.dim(match par.moves() {
            _ if sandbox => say!(kit, "moves-made", count = made),
            Some(par) => say!(kit, "of-par", par = par),
            None if par.is_pending() => say!(kit, "par-pending"),
            None => say!(kit, "par-unknown"),
        }));
        if !sandbox {
            let stars = playback.history().stars(par.moves());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                kit.stars_ui(ui, stars, 25.0)
            });
        }
    });
}

pub fn buttons_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    let (history, size) = (playback.history(), vec2((ui.available_width() - 8.0) / 2.0, 38.0));
    let can_hint = !playback.board().is_sandbox() && playback.status() != Status::Won;
    let rows = [
        [
            (Action::Undo, history.can_undo() || playback.under_way().is_some()),
            (Action::Redo, history.can_redo()),
        ],
        [(Action::Restart, true), (Action::Hint, can_hint)],
    ];
    for row in rows {
        ui.horizontal(|ui| {
            for (action, enabled) in row {
                let (name, key) =
                    (action.name(&kit), kit.dim(settings.key_label(action)).size(12.0));
                let response =
                    ui.add_enabled(enabled, Button::new(&name).right_text(key).min_size(size));
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &name));
                if response.clicked() {
                    actions.write(action);
                }
            }
        });
    }
}

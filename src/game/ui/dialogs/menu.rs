//! The menu of a level in play.

use bevy::prelude::{Commands, InMut, Res};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        editor::Source,
        input::Action,
        look::{Kit, say},
        notices::Notify,
        playback::Playback,
        session::{Dialog, Go, Library, Par, Session},
        ui::helpers::Entry,
    },
    level,
};

pub fn menu_ui(
    InMut(ui): InMut<Ui>,
    (playback, par, session): (Res<Playback>, Res<Par>, Option<Res<Session>>),
    library: Res<Library>,
    mut commands: Commands,
    mut notify: Notify,
    kit: Kit,
) {
    let Some(session) = session else { return };
    let action = |glyph, action: Action| (glyph, action.name(&kit), Entry::Action(action));
    let entries = [
        (icon::PLAY, say!(kit, "resume"), Entry::Dialog(Dialog::None)),
        (icon::SKIP_FORWARD, say!(kit, "next-level"), Entry::Go(Go::Next)),
        action(icon::KEY, Action::Solution),
        action(icon::CHALKBOARD_TEACHER, Action::Explain),
        action(icon::PRESENTATION, Action::Present),
        (icon::FILM_STRIP, say!(kit, "export"), Entry::Dialog(Dialog::Export)),
        (
            icon::PENCIL_SIMPLE,
            say!(kit, "edit-copy"),
            Entry::Go(Go::Edit(Source::Copy(session.reading.clone()))),
        ),
        (icon::SHARE_NETWORK, say!(kit, "copy-code"), Entry::Dialog(Dialog::None)),
        (icon::SCALES, say!(kit, "mistakes"), Entry::Dialog(Dialog::Mistakes)),
        (icon::FOLDER_OPEN, say!(kit, "open"), Entry::Dialog(Dialog::Open)),
        (icon::GEAR_SIX, say!(kit, "settings"), Entry::Dialog(Dialog::Settings)),
        (icon::QUESTION, say!(kit, "help"), Entry::Dialog(Dialog::Help)),
        (icon::SQUARES_FOUR, say!(kit, "levels"), Entry::Go(Go::Levels)),
        (icon::HOUSE, say!(kit, "title-screen"), Entry::Go(Go::Title)),
    ];
    let size = vec2((ui.available_width() - 8.0) / 2.0, 38.0);
    for row in entries.chunks(2) {
        ui.horizontal(|ui| {
            for (glyph, name, entry) in row.iter().cloned() {
                let enabled = match entry {
                    Entry::Action(Action::Solution) => par.moves().is_some(),
                    Entry::Go(Go::Next) => library.has_next(&session.origin),
                    _ => true,
                };
                if !ui
                    .add_enabled_ui(enabled, |ui| kit.labelled_ui(ui, glyph, name, size))
                    .inner
                    .clicked()
                {
                    continue;
                }
                if glyph == icon::SHARE_NETWORK {
                    ui.ctx().copy_text(level::to_code(playback.level()));
                    notify.news(say!(kit, "code-copied"));
                }
                entry.follow(&mut commands);
            }
        });
    }
}

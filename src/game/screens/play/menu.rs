//! The menu of a level in play.

use bevy::prelude::{Commands, InMut};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use super::open_level::Attempt;
use crate::{
    game::{
        base::{Action, Notify, say},
        screens::{
            Go, Link,
            compare::MISTAKES,
            dialogs::{EXPORT, HELP, OPEN, SETTINGS},
            editor::Source,
        },
        widgets::{Dialog, Kit, Panels},
    },
    level,
};

pub const MENU: Dialog = Dialog::new("menu", 440.0, |ui, world| world.show(ui, menu_ui));

fn menu_ui(
    InMut(ui): InMut<Ui>,
    attempt: Attempt,
    mut commands: Commands,
    mut notify: Notify,
    kit: Kit,
) {
    let Attempt { playback, par, open: Some(open), library, .. } = attempt else { return };
    let action = |glyph, action: Action| (glyph, action.name(&kit), Link::Action(action));
    let entries = [
        (icon::PLAY, say!(kit, "resume"), Link::Close),
        (icon::SKIP_FORWARD, say!(kit, "next-level"), Link::Go(Go::Next)),
        action(icon::KEY, Action::Solution),
        action(icon::CHALKBOARD_TEACHER, Action::Explain),
        action(icon::PRESENTATION, Action::Present),
        (icon::FILM_STRIP, say!(kit, "export"), Link::Dialog(EXPORT)),
        (
            icon::PENCIL_SIMPLE,
            say!(kit, "edit-copy"),
            Link::Go(Go::Edit(Source::Copy(open.reading.clone()))),
        ),
        (icon::SHARE_NETWORK, say!(kit, "copy-code"), Link::Close),
        (icon::SCALES, say!(kit, "mistakes"), Link::Dialog(MISTAKES)),
        (icon::FOLDER_OPEN, say!(kit, "open"), Link::Dialog(OPEN)),
        (icon::SLIDERS_HORIZONTAL, say!(kit, "settings"), Link::Dialog(SETTINGS)),
        (icon::QUESTION, say!(kit, "help"), Link::Dialog(HELP)),
        (icon::SQUARES_FOUR, say!(kit, "levels"), Link::Go(Go::Levels)),
        (icon::HOUSE, say!(kit, "title-screen"), Link::Go(Go::Title)),
    ];
    let size = vec2((ui.available_width() - 8.0) / 2.0, 38.0);
    for row in entries.chunks(2) {
        ui.horizontal(|ui| {
            for (glyph, name, entry) in row.iter().cloned() {
                let enabled = match entry {
                    Link::Action(Action::Solution) => par.moves().is_some(),
                    Link::Go(Go::Next) => library.has_next(&open.origin),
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

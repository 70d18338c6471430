//! The menu of a level in play: what a player needs, and then what a teacher or an author does.

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        attempt::Attempt,
        navigation::{Go, Link, Source, ToOpen},
        prelude::*,
    },
    lab::Mistake,
    level::{self, Form, Level},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Dialogs, menu_ui.run_if(in_state(Dialog::Menu)));
}

/// An icon, a name, and where it leads, if it can be used.
type MenuItem = (&'static str, String, Option<Link>);

fn menu_ui(
    mut frame: DialogFrame,
    attempt: Attempt,
    mut copier: Copier,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("menu", 460.0, |ui| {
        let Some(open) = &attempt.open else { return };
        let action = |glyph, action: Action| (glyph, action.name(&kit), Some(Link::Action(action)));
        let dialog = |glyph, name, dialog| (glyph, name, Some(Link::Dialog(dialog)));
        if ui.add_sized([ui.available_width(), 40.0], kit.primary(say!(kit, "resume"))).clicked() {
            commands.set_state(Dialog::None);
        }
        let playing = [
            (icon::MAP_TRIFOLD, attempt.way_back(&kit), Some(Link::Go(Go::Levels))),
            (
                icon::SKIP_FORWARD,
                say!(kit, "next-level"),
                attempt.library.has_next(&open.origin).then_some(Link::Go(Go::Open(ToOpen::Next))),
            ),
            (
                icon::KEY,
                Action::Solution.name(&kit),
                attempt.par.solution().map(|_| Link::Action(Action::Solution)),
            ),
            (
                icon::PLAY,
                say!(kit, "replays"),
                attempt.has_replay().then_some(Link::Dialog(Dialog::Replays)),
            ),
            dialog(icon::QUESTION, say!(kit, "help"), Dialog::Help),
            dialog(icon::SLIDERS_HORIZONTAL, say!(kit, "settings"), Dialog::Settings),
            (icon::HOUSE, say!(kit, "title-screen"), Some(Link::Go(Go::Title))),
            (icon::SIGN_OUT, say!(kit, "quit"), Some(Link::Go(Go::Quit))),
        ];
        items_ui(ui, &playing, &mut commands, &kit);

        let has_mistakes =
            Mistake::ALL.iter().any(|mistake| mistake.fits(attempt.playback.board()));
        let teaching = [
            action(icon::CHALKBOARD_TEACHER, Action::Explain),
            action(icon::PRESENTATION, Action::Present),
            dialog(icon::FILM_STRIP, say!(kit, "export"), Dialog::Export),
            (
                icon::SCALES,
                say!(kit, "mistakes"),
                has_mistakes.then_some(Link::Dialog(Dialog::Mistakes)),
            ),
        ];
        section_ui(ui, say!(kit, "menu-teach"), &kit);
        items_ui(ui, &teaching, &mut commands, &kit);

        let own_file = open.file.clone().filter(|_| open.reading.form() == Form::Ron);
        let making = [
            (
                icon::PENCIL_SIMPLE,
                say!(kit, "edit"),
                own_file.map(|file| Link::Go(Go::Open(ToOpen::Edit(Source::File(file))))),
            ),
            (
                icon::COPY,
                say!(kit, "edit-copy"),
                Some(Link::Go(Go::Open(ToOpen::Edit(Source::Copy(open.reading.clone()))))),
            ),
            (icon::SHARE_NETWORK, say!(kit, "copy-code"), Some(Link::Dialog(Dialog::None))),
            dialog(icon::FOLDER_OPEN, say!(kit, "open"), Dialog::Open),
        ];
        section_ui(ui, say!(kit, "menu-make"), &kit);
        if items_ui(ui, &making, &mut commands, &kit) == Some(icon::SHARE_NETWORK) {
            let level = Level::clone(attempt.playback.level()).with_attempt(Vec::new());
            copier.copy(level::to_code(&level), say!(kit, "code-copied"));
        }
    });
}

/// Two to a row. Returns the icon of the one that was chosen.
fn items_ui(
    ui: &mut Ui,
    items: &[MenuItem],
    commands: &mut Commands,
    kit: &UiKit,
) -> Option<&'static str> {
    let (size, mut chosen) = (vec2((ui.available_width() - 8.0) / 2.0, 36.0), None);
    for row in items.chunks(2) {
        ui.horizontal(|ui| {
            for (glyph, name, link) in row.iter().cloned() {
                let button =
                    ui.add_enabled_ui(link.is_some(), |ui| kit.labelled_ui(ui, glyph, name, size));
                if let Some(link) = link.filter(|_| button.inner.clicked()) {
                    link.follow(commands);
                    chosen = Some(glyph);
                }
            }
        });
    }
    chosen
}

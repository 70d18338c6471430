//! The title screen. Its lettering is a real cave, drawn by the game.

use bevy::{
    ecs::observer::ObserverSystemExt as _,
    prelude::{App, Commands, InMut, MessageWriter, On, OnEnter, Res, ResMut, in_state},
};
use bevy_egui::egui::{Align2, Ui, pos2, vec2};
use egui_phosphor::bold as icon;

use super::{Go, Link, screen_plugin};
use crate::{
    game::{
        base::{Action, Screen, say},
        input::Asked,
        playback::Command,
        profile::Records,
        scene::set_stage,
        screens::{
            compare::COMPARE,
            dialogs::{ENDLESS, HELP, OPEN, SETTINGS},
            editor::Source,
        },
        view::Stage,
        widgets::{Kit, Panels, floating},
    },
    level,
};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Title, |ui, world| world.show(ui, title_ui))(app);
    app.add_systems(OnEnter(Screen::Title), show_lettering);
    app.add_observer(answer.run_if(in_state(Screen::Title)));
}

pub fn show_lettering(mut commands: MessageWriter<Command>) {
    let reading = level::read("title", include_str!("../../../assets/title.ron"));
    commands.write_batch(
        reading.draft().map(|lettering| Command::open(lettering.clone().into(), Vec::new())),
    );
}

fn answer(asked: On<Asked>, mut go: MessageWriter<Go>) {
    if **asked == Action::Confirm {
        go.write(Go::Continue);
    }
}

fn title_ui(
    InMut(ui): InMut<Ui>,
    records: Res<Records>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
    kit: Kit,
) {
    let screen = ui.ctx().viewport_rect();
    let ground = screen.bottom() - (screen.height() * 0.44).max(215.0);
    set_stage(&mut stage, screen, screen, screen.with_max_y(ground));

    let at = pos2(screen.center().x, (ground + screen.bottom()) / 2.0 - 12.0);
    floating("title", Align2::CENTER_CENTER, at).show(ui.ctx(), |ui| {
        let size = vec2(146.0, 38.0);
        ui.set_width(size.x * 4.0 + 24.0);
        ui.vertical_centered(|ui| {
            ui.label(kit.dim(say!(kit, "tagline")).size(16.0).color(kit.colours().text));
            ui.add_space(6.0);
            let start =
                if records.last.is_some() { say!(kit, "continue") } else { say!(kit, "play") };
            if ui.add_sized([size.x * 2.0 + 8.0, 48.0], kit.primary(start)).clicked() {
                commands.write_message(Go::Continue);
            }
            ui.add_space(6.0);
        });
        let entries = [
            (icon::SQUARES_FOUR, say!(kit, "levels"), Link::Go(Go::Levels)),
            (icon::INFINITY, say!(kit, "endless"), Link::Dialog(ENDLESS)),
            (icon::FOLDER_OPEN, say!(kit, "open"), Link::Dialog(OPEN)),
            (icon::PENCIL_SIMPLE, say!(kit, "editor"), Link::Go(Go::Edit(Source::Blank))),
            (icon::SCALES, say!(kit, "compare"), Link::Dialog(COMPARE)),
            (icon::QUESTION, say!(kit, "help"), Link::Dialog(HELP)),
            (icon::SLIDERS_HORIZONTAL, say!(kit, "settings"), Link::Dialog(SETTINGS)),
            (icon::SIGN_OUT, say!(kit, "quit"), Link::Go(Go::Quit)),
        ];
        for row in entries.chunks(4) {
            ui.horizontal(|ui| {
                for (glyph, name, leads_to) in row.iter().cloned() {
                    if kit.labelled_ui(ui, glyph, name, size).clicked() {
                        leads_to.follow(&mut commands);
                    }
                }
            });
        }
    });
}

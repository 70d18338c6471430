//! The rules and the keys.

use bevy::prelude::{App, InMut, On, Res, ResMut};
use bevy_egui::egui::{Align, Frame, Layout, Ui, vec2};

use super::CREDITS;
use crate::game::{
    base::{Action, say},
    input::Asked,
    profile::{Bindings, Settings},
    puzzles::VIEWS,
    screens::play::MENU,
    widgets::{Dialog, Kit, OpenDialog, Panels},
};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle);
}

pub const HELP: Dialog = Dialog::new("help", 820.0, |ui, world| world.show(ui, help_ui));

fn toggle(asked: On<Asked>, mut dialog: ResMut<OpenDialog>) {
    match **asked {
        Action::Help if dialog.is(HELP) => *dialog = OpenDialog::None,
        Action::Help if !dialog.is_open() || dialog.is(MENU) => *dialog = OpenDialog::Framed(HELP),
        _ => {}
    }
}

fn help_ui(
    InMut(ui): InMut<Ui>,
    settings: Res<Settings>,
    mut dialog: ResMut<OpenDialog>,
    kit: Kit,
) {
    let puzzles = VIEWS.0.iter().map(|view| view.wording(&kit)).map(|it| (it.heading, it.rules));
    let devices = vec![
        (say!(kit, "help-mouse"), say!(kit, "help-mouse-text")),
        (say!(kit, "help-gamepad"), say!(kit, "help-gamepad-text")),
    ];
    for row in [puzzles.collect(), devices] {
        ui.columns(row.len(), |columns| {
            for (ui, (heading, text)) in columns.iter_mut().zip(row) {
                ui.label(kit.kicker(heading).color(kit.colours().accent));
                ui.vertical(|ui| ui.label(kit.dim(text).color(kit.colours().text)));
            }
        });
        ui.add_space(4.0);
    }
    ui.label(kit.dim(say!(kit, "help-stars")));
    ui.add_space(4.0);
    ui.label(kit.kicker(say!(kit, "keys")).color(kit.colours().accent));
    let actions: Vec<_> = Bindings::DEFAULTS
        .iter()
        .map(|&(action, _)| action)
        .chain([Action::Confirm, Action::Back])
        .collect();
    ui.spacing_mut().item_spacing.x = 28.0;
    ui.columns(3, |columns| {
        for (ui, part) in columns.iter_mut().zip(actions.chunks(actions.len().div_ceil(3))) {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &action in part {
                ui.horizontal(|ui| {
                    ui.label(kit.dim(action.name(&kit)));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        keycap_ui(ui, settings.key_label(action), &kit)
                    });
                });
            }
        }
    });
    if ui.button(say!(kit, "credits")).clicked() {
        *dialog = OpenDialog::Framed(CREDITS);
    }
}

fn keycap_ui(ui: &mut Ui, key: String, kit: &Kit) {
    let cap = Frame::new()
        .fill(kit.colours().button.into())
        .corner_radius(4)
        .inner_margin(vec2(7.0, 0.0));
    cap.show(ui, |ui| ui.label(kit.strong(key, 13.0)));
}

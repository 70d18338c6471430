//! The rules and the keys.

use bevy_egui::egui::{Align, Frame, Layout, Ui, vec2};

use crate::{
    game::{
        input::Asked,
        prelude::*,
        profile::{Bindings, Settings},
        view::PuzzleText,
    },
    sim::Kind,
};

pub fn toggle(asked: On<Asked>, dialog: Res<State<Dialog>>, mut commands: Commands) {
    match (**asked, **dialog) {
        (Action::Help, Dialog::Help) => commands.set_state(Dialog::None),
        (Action::Help, Dialog::None | Dialog::Menu) => commands.set_state(Dialog::Help),
        _ => {}
    }
}

pub fn help_ui(
    mut frame: DialogFrame,
    settings: Res<Settings>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("help", 820.0, |ui| {
        let puzzles = Kind::ALL
            .iter()
            .map(|&it| (PuzzleText::Heading.of(it, &kit), PuzzleText::Rules.of(it, &kit)));
        let others = vec![
            (say!(kit, "help-magnets"), say!(kit, "help-magnets-text")),
            (say!(kit, "help-mouse"), say!(kit, "help-mouse-text")),
            (say!(kit, "help-gamepad"), say!(kit, "help-gamepad-text")),
        ];
        for row in [puzzles.collect(), others] {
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
        let count = if ui.available_width() < 760.0 { 2 } else { 3 };
        ui.columns(count, |columns| {
            for (ui, part) in columns.iter_mut().zip(actions.chunks(actions.len().div_ceil(count)))
            {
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
            commands.set_state(Dialog::Credits);
        }
    });
}

fn keycap_ui(ui: &mut Ui, key: String, kit: &UiKit) {
    let cap = Frame::new()
        .fill(kit.colours().button.into())
        .corner_radius(4)
        .inner_margin(vec2(7.0, 0.0));
    cap.show(ui, |ui| ui.label(kit.strong(key, 13.0)));
}

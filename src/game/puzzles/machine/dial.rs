//! The selected wheel in the editor's panel, large enough for each tooth to be clicked.

use bevy_egui::egui::{self, Sense, Stroke, Ui};
use egui_phosphor::bold as icon;

use crate::{
    edit::MachineEdit,
    game::{
        prelude::*,
        scene::wheels::{Disc, paint_flat_wheel},
    },
    sim::wheel::{Direction, Wheel, WheelNumber},
};

pub const DIAL_HEIGHT: f32 = 100.0;
const TOOTH_RADIUS: f32 = 13.0;

/// Returns what a click asks for, which is one step to undo.
pub fn dial_ui(ui: &mut Ui, number: WheelNumber, wheel: Wheel, kit: &UiKit) -> Vec<MachineEdit> {
    let mut edits = Vec::new();
    ui.horizontal_top(|ui| {
        edits.extend(teeth_ui(ui, wheel, kit).map(|tooth| MachineEdit::Flip(number, tooth)));
        ui.vertical(|ui| {
            ui.label(kit.kicker(say!(kit, "wheel", number = number.number())));
            let flip_all =
                (0..Wheel::TEETH).map(|tooth| MachineEdit::Flip(number, tooth)).collect();
            let buttons = [
                (
                    icon::ARROW_COUNTER_CLOCKWISE,
                    say!(kit, "wheel-ccw"),
                    vec![MachineEdit::Rotate(number, Direction::Ccw)],
                ),
                (
                    icon::ARROW_CLOCKWISE,
                    say!(kit, "wheel-cw"),
                    vec![MachineEdit::Rotate(number, Direction::Cw)],
                ),
                (icon::SWAP, say!(kit, "wheel-flip-all"), flip_all),
                (icon::LIGHTBULB, say!(kit, "wheel-lamp"), vec![MachineEdit::CycleLamp(number)]),
                (icon::TRASH, say!(kit, "wheel-remove"), vec![MachineEdit::Remove(number)]),
            ];
            for row in buttons.chunks(3) {
                ui.horizontal(|ui| {
                    for (glyph, name, asked) in row {
                        if kit.icon_ui(ui, glyph, name, false).clicked() {
                            edits.clone_from(asked);
                        }
                    }
                });
            }
        });
    });
    edits
}

/// Returns the tooth that was clicked.
fn teeth_ui(ui: &mut Ui, wheel: Wheel, kit: &UiKit) -> Option<usize> {
    let ((id, rect), colours) = (ui.allocate_space(egui::Vec2::splat(DIAL_HEIGHT)), kit.colours());
    let disc = Disc { axle: Vec2::ZERO, radius: DIAL_HEIGHT / 2.0 };
    paint_flat_wheel(ui.painter(), rect.center(), disc.radius, wheel, colours.brass, colours);
    let mut clicked = None;
    for tooth in 0..Wheel::TEETH {
        let at = rect.center() + egui::vec2(disc.tooth(tooth).x, -disc.tooth(tooth).y);
        let place = egui::Rect::from_center_size(at, egui::Vec2::splat(2.0 * TOOTH_RADIUS));
        let button = ui.interact(place, id.with(tooth), Sense::click());
        if button.hovered() || button.has_focus() {
            ui.painter().circle_stroke(at, TOOTH_RADIUS, Stroke::new(2.0, colours.text));
        }
        clicked = clicked.or(named(button, &say!(kit, "wheel-flip", tooth = tooth + 1))
            .clicked()
            .then_some(tooth));
    }
    clicked
}

//! The selected wheel's tools, and a train's goal.

use egui_phosphor::bold as icon;

use super::pick::Pick;
use crate::{
    edit::{Edit, GearsEdit, Selection},
    game::{
        prelude::*,
        puzzles::{Clipboard, Clipping, GoalChoice, turning::wheel_goals_ui},
        view::{EditorTools, Workbench},
    },
    sim::gears::{Direction, Gears, Goal, WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::PuzzleSide, wheel_tools_ui);
}

fn wheel_tools_ui(
    mut pane: PaneOf<EditorTools>,
    mut pick: ResMut<Pick>,
    mut bench: ResMut<Workbench>,
    mut choice: ResMut<GoalChoice>,
    mut clipboard: Clipboard,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let Some(gears) = bench.puzzle::<Gears>().cloned() else { return };
    let wheel = pick.wheel.min(WheelNumber::new(gears.wheel_count()));
    let (before, after) =
        (WheelNumber::new(wheel.number() - 1), WheelNumber::new(wheel.number() + 1));
    section_ui(ui, say!(kit, "wheel", number = wheel.number()), &kit);
    // Each tool, with the wheel that is selected once it has been used.
    let tools = [
        (icon::PLUS, say!(kit, "wheel-add"), GearsEdit::Add(wheel), after),
        (icon::TRASH, say!(kit, "wheel-remove"), GearsEdit::Remove(wheel), wheel),
        (icon::ARROW_LEFT, say!(kit, "wheel-left"), GearsEdit::Swap(wheel, before), before),
        (icon::ARROW_RIGHT, say!(kit, "wheel-right"), GearsEdit::Swap(wheel, after), after),
        (
            icon::ARROW_COUNTER_CLOCKWISE,
            say!(kit, "wheel-ccw"),
            GearsEdit::Rotate(wheel, Direction::Ccw),
            wheel,
        ),
        (
            icon::ARROW_CLOCKWISE,
            say!(kit, "wheel-cw"),
            GearsEdit::Rotate(wheel, Direction::Cw),
            wheel,
        ),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for (glyph, name, edit, selected) in tools {
            if kit.icon_ui(ui, glyph, &name, false).clicked() {
                bench.edit(Edit::Gears(edit));
                pick.wheel = selected.max(WheelNumber::new(1));
            }
        }
    });
    let selection = Some(Selection::Wheel(wheel));
    match clipboard
        .buttons_ui(ui, &bench, selection, &kit)
        .or_else(|| clipboard.keys(ui, &bench, selection))
    {
        Some(Clipping::Remove) => bench.edit(Edit::Gears(GearsEdit::Remove(wheel))),
        Some(Clipping::Paste(clip)) => bench.edit(Edit::Gears(GearsEdit::Paste(clip, wheel))),
        None => {}
    }
    if ui.checkbox(&mut gears.has_crank(wheel), say!(kit, "wheel-crank")).changed() {
        bench.edit(Edit::Gears(GearsEdit::ToggleCrank(wheel)));
    }
    ui.label(kit.dim(say!(kit, "wheel-tip")));
    choice.heading_ui(ui, &bench, &kit);
    let current = gears.goal().map_or(&[][..], Goal::parts);
    if let Some(parts) = wheel_goals_ui(ui, &choice, current, gears.wheel_count(), &kit) {
        bench.edit(Edit::Gears(GearsEdit::Goal(Goal::from_parts(parts))));
    }
    if ui.add(kit.choice(say!(kit, "goal-name-none"), gears.goal().is_none())).clicked() {
        bench.edit(Edit::Gears(GearsEdit::Goal(None)));
    }
}

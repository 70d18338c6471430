//! Changing a gear train with the pointer and the keys.

use bevy_egui::egui::{CursorIcon, Stroke, StrokeKind};

use super::{
    layout::{LAMP, TrainLayout},
    pick::Pick,
};
use crate::{
    edit::{Edit, GearsEdit},
    game::{
        input::Asked,
        prelude::*,
        view::{Drawing, Stage, Workbench},
    },
    sim::{
        gears::{Wheel, WheelNumber},
        wheel::Direction,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(EditorMode::Drawing)));
    app.add_panels(Draw::Controls, draw_train_ui);
}

fn answer(
    asked: On<Asked>,
    mut pick: ResMut<Pick>,
    mut bench: ResMut<Workbench>,
    mut stage: ResMut<Stage>,
) {
    let Some(layout) = bench.puzzle().map(TrainLayout::of) else { return };
    let wheel = pick.wheel.min(WheelNumber::new(layout.count));
    let edit = match **asked {
        Action::Left | Action::Right => {
            let index =
                wheel.index().saturating_add_signed(if **asked == Action::Left { -1 } else { 1 });
            pick.wheel = WheelNumber::from_index(index.min(layout.count - 1));
            return stage.reveal(layout.bay(pick.wheel.index()));
        }
        Action::Number(tooth @ 1..=8) => GearsEdit::Flip(wheel, usize::from(tooth) - 1),
        Action::Throw => GearsEdit::ToggleCrank(wheel),
        Action::Up => GearsEdit::CycleLamp(wheel),
        Action::TurnCw => GearsEdit::Rotate(wheel, Direction::Cw),
        Action::TurnCcw => GearsEdit::Rotate(wheel, Direction::Ccw),
        _ => return,
    };
    bench.edit(Edit::Gears(edit));
}

/// How near a tooth, hub or lamp the pointer must be, in world units.
const REACH: f32 = 0.27;

/// A click on a tooth flips it, on a hub switches the crank, and on a lamp changes the goal.
/// Anywhere near a wheel, it selects that wheel for the panel.
fn draw_train_ui(
    pane: Single<(&Pane, &Drawing)>,
    stage: Res<Stage>,
    mut pick: ResMut<Pick>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let ((ui, board), Some(gears)) = (*pane, bench.puzzle()) else { return };
    let (layout, colours) = (TrainLayout::of(gears), kit.colours());
    let selected = stage.screen_rect(layout.bay(pick.wheel.index().min(layout.count - 1)));
    ui.painter().rect_stroke(
        selected,
        10.0,
        Stroke::new(1.5, colours.accent.faded(0.6)),
        StrokeKind::Inside,
    );

    let Some(pointer) = board.hover_pos().map(|at| stage.world_from_screen(at)) else { return };
    let Some(index) =
        layout.within(stage.visible()).find(|&index| layout.bay(index).contains(pointer))
    else {
        return;
    };
    let (wheel, axle) = (WheelNumber::from_index(index), layout.axle(index));
    let teeth = (0..Wheel::TEETH)
        .map(|tooth| (layout.disc(index).tooth(tooth) - axle, GearsEdit::Flip(wheel, tooth)));
    let mut parts = teeth
        .chain([(Vec2::ZERO, GearsEdit::ToggleCrank(wheel)), (LAMP, GearsEdit::CycleLamp(wheel))]);
    let part = parts.find(|(offset, _)| pointer.distance(axle + *offset) < REACH);
    if let Some((offset, _)) = &part {
        ui.painter().circle_stroke(
            stage.screen_from_world(axle + *offset),
            stage.scale() * REACH,
            Stroke::new(2.0, colours.text),
        );
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    if board.clicked() {
        pick.wheel = wheel;
        part.into_iter().for_each(|(_, edit)| bench.edit(Edit::Gears(edit)));
    }
}

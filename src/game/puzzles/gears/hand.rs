//! A hand on a wheel: a click on either half turns it that way, and so does dragging it round.

use std::f32::consts::FRAC_PI_4;

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{CursorIcon, Pos2, Sense, Ui};

use crate::{
    game::view::Stage,
    sim::wheel::{Direction, WheelNumber},
};

/// How far round a drag goes before it turns the first tooth, in radians. The rest are a tooth apart.
const FIRST_TOOTH: f32 = FRAC_PI_4 * 0.6;
/// Nearer to the axle than this, the pointer's angle means little.
const DEAD_CENTRE: f32 = 0.2;

#[derive(Default)]
pub struct Hand {
    /// The way that a click would turn it.
    pub pointing: Option<Direction>,
    pub turned: Option<Direction>,
}

#[derive(Clone, Copy, Default)]
struct Drag {
    /// From the axle to the pointer.
    last: Vec2,
    /// Radians clockwise that have yet to turn a tooth.
    slack: f32,
}

pub fn wheel_ui(ui: &Ui, stage: &Stage, wheel: WheelNumber, axle: Vec2) -> Hand {
    let rect = stage.screen_rect(Rect::from_center_half_size(axle, Vec2::ONE)).intersect(stage.fit);
    let response = ui.interact(rect, ui.id().with(wheel), Sense::CLICK | Sense::DRAG);
    let arm = |at: Pos2| stage.world_from_screen(at) - axle;
    let Some(now) = response.interact_pointer_pos().or(response.hover_pos()).map(arm) else {
        return Hand::default();
    };
    if !response.dragged() {
        let half = (now.length() < 1.05).then_some(if now.x > 0.0 {
            Direction::Cw
        } else {
            Direction::Ccw
        });
        half.into_iter().for_each(|_| ui.ctx().set_cursor_icon(CursorIcon::Grab));
        return Hand { pointing: half, turned: half.filter(|_| response.clicked()) };
    }

    ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
    let began = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started());
    let known = || ui.data(|data| data.get_temp(response.id)).unwrap_or_default();
    let mut drag = began.map_or_else(known, |origin| Drag { last: arm(origin), slack: 0.0 });
    if now.length().min(drag.last.length()) > DEAD_CENTRE {
        drag.slack += now.angle_to(drag.last);
    }
    let way = if drag.slack > 0.0 { Direction::Cw } else { Direction::Ccw };
    let turned = (drag.slack.abs() > FIRST_TOOTH).then_some(way);
    let slack = drag.slack - turned.map_or(0.0, |way| way.sign() as f32 * FRAC_PI_4);
    ui.data_mut(|data| data.insert_temp(response.id, Drag { last: now, slack }));
    Hand { pointing: None, turned }
}

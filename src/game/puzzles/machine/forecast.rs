//! What the aimed throw would do to the wheels.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, Ui};

use super::{
    MachineView,
    layout::{BADGE, BADGE_RADIUS, beside, disc_of, paint_turning},
};
use crate::{
    game::{
        base::{Phase, Playing},
        playback::Playback,
        puzzles::throwing::Forecaster,
        scene::tiles::Aim,
        view::{Canvas, Member, Stage},
        widgets::Kit,
    },
    sim::machine::{Contact, Machine},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, foresee.run_if(in_state(Playing)).in_set(Phase::Follow));
}

fn foresee(mut forecaster: Forecaster) {
    forecaster.update::<MachineView>(|machine, height| {
        let loads = machine.preview(height).map(|preview| preview.loads).unwrap_or_default();
        loads.into_iter().map(|load| load.cells).collect()
    });
}

/// An arrow on each wheel that would turn, a cross on each grip that would let go, and a ring round
/// each lamp that would light.
pub fn foreseen_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    aim: Res<Aim>,
    stage: Res<Stage>,
    kit: Kit,
) {
    let Some(machine) = Machine::within(playback.board()).filter(|_| playback.awaits_move()) else {
        return;
    };
    let (Ok(preview), canvas) = (machine.preview(aim.0), Canvas::new(ui, &stage, &kit)) else {
        return;
    };
    for turning in &preview.turning {
        paint_turning(&canvas, machine, turning.wheel, turning.direction);
        let [was, will_be] = [machine, &preview.after]
            .map(|machine| machine.lamp(turning.wheel).is_some_and(|lamp| lamp.lit));
        if will_be && !was {
            canvas.ring(
                disc_of(machine, turning.wheel).axle + BADGE,
                BADGE_RADIUS + 0.06,
                kit.colours().accent,
            );
        }
    }
    preview.slipping.iter().for_each(|&contact| paint_letting_go(&canvas, machine, contact));
}

pub fn paint_letting_go(canvas: &Canvas, machine: &Machine, contact: Contact) {
    let at = beside(machine, contact);
    let (centre, reach) = (canvas.stage.screen_from_world(at), canvas.stage.scale() * 0.055);
    canvas.painter.circle(
        centre,
        reach * 2.1,
        canvas.colours.accent,
        Stroke::new(1.0, canvas.colours.night),
    );
    for arm in [egui::vec2(reach, reach), egui::vec2(reach, -reach)] {
        canvas.painter.line_segment(
            [centre - arm, centre + arm],
            Stroke::new(reach * 0.6, canvas.colours.on_accent),
        );
    }
}

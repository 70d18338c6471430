//! What the aimed throw would do to the wheels.

use bevy_egui::egui::{self, Stroke};

use super::layout::{LAMP_RADIUS, disc_of, meeting, paint_turning};
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        puzzles::throwing::{Forecast, aim_ui, choose_throw},
        view::{Aiming, Canvas, Member, Stage},
    },
    sim::machine::{Contact, Machine, Preview},
};

pub fn plugin(app: &mut App) {
    let foresee = foresee.run_if(resource_changed::<Forecast>).after(choose_throw);
    app.init_resource::<Foreseen>().add_systems(Update, foresee.in_set(Phase::Animate));
    app.add_panels(Draw::Controls, foreseen_ui.after(aim_ui::<Machine>));
}

#[derive(Resource, Default)]
pub struct Foreseen(pub Option<Preview>);

fn foresee(forecast: Res<Forecast>, playback: Res<Playback>, mut foreseen: ResMut<Foreseen>) {
    foreseen.0 =
        forecast.0.and_then(|height| Machine::within(playback.board())?.preview(height).ok());
}

/// An arrow on each wheel that would turn, a cross on each grip that would let go, and a ring round
/// each lamp that would light.
fn foreseen_ui(
    pane: PaneOf<Aiming>,
    playback: Res<Playback>,
    foreseen: Res<Foreseen>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let (Some(machine), Some(preview)) = (Machine::within(playback.board()), &foreseen.0) else {
        return;
    };
    let canvas = Canvas::new(&pane, &stage, &kit);
    for turning in &preview.turning {
        paint_turning(&canvas, machine, turning.wheel, turning.direction);
        let [was, will_be] = [machine, &preview.after]
            .map(|machine| machine.lamp(turning.wheel).is_some_and(|lamp| lamp.lit));
        if will_be && !was {
            canvas.ring(
                disc_of(machine, turning.wheel).axle,
                LAMP_RADIUS + 0.03,
                kit.colours().accent,
            );
        }
    }
    preview.slipping.iter().for_each(|&contact| paint_letting_go(&canvas, machine, contact));
}

pub fn paint_letting_go(canvas: &Canvas, machine: &Machine, contact: Contact) {
    let at = meeting(machine, contact);
    let (centre, reach) = (canvas.stage.screen_from_world(at), canvas.stage.scale() * 0.045);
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

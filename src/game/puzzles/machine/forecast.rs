//! What the aimed throw would do to the wheels, and to what they pull.

use super::{
    layout::{LAMP_RADIUS, LINK, RADIUS, disc_of, meeting, paint_turning},
    loads::{describe_jam, paint_destination, paint_jam, paint_load},
    magnets::{edge_of, toward},
};
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        profile::Settings,
        puzzles::throwing::{Forecast, aim_ui, choose_throw},
        scene::{
            art::Sketcher,
            tiles::area_of,
            wheels::{Hub, WheelFace, link, tooth_direction, wheel},
        },
        view::{Aiming, Canvas, Member, Stage},
    },
    sim::machine::{Machine, Preview, WheelNumber},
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

fn foreseen_ui(
    pane: PaneOf<Aiming>,
    playback: Res<Playback>,
    foreseen: Res<Foreseen>,
    settings: Res<Settings>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let (Some(machine), Some(preview)) = (Machine::within(playback.board()), &foreseen.0) else {
        return;
    };
    let (canvas, colours) = (Canvas::new(&pane, &stage, &kit), kit.colours());
    if settings.ghosts {
        preview.pulls.iter().for_each(|pull| paint_destination(&canvas, pull));
        paint_fallen_wheels(&canvas, machine, preview);
    }
    if settings.fall_preview {
        preview.pulls.iter().for_each(|pull| paint_load(&canvas, pull, colours.accent));
    }
    paint_turns(&canvas, machine, preview);
    if let Some(jam) = &preview.jam {
        paint_jam(&canvas, jam);
        let loads = area_of(jam.pulls.iter().flat_map(|pull| &pull.cells).chain(&jam.cells));
        let text = say!(kit, "will-jam", why = describe_jam(jam.cause, &kit));
        // Over the board it would meet the order of throws.
        let y = if loads.max.y < machine.height() as f32 { loads.max.y + 0.45 } else { 0.4 };
        canvas.tag(vec2(loads.center().x, y), text, 0.24, [colours.danger, colours.panel]);
    }
}

/// An arrow on each wheel that would turn, a cross on each grip that would let go, and a ring round
/// each lamp that would light.
fn paint_turns(canvas: &Canvas, machine: &Machine, preview: &Preview) {
    for turning in &preview.turning {
        paint_turning(canvas, machine, turning.wheel, turning.direction);
        let [was, will_be] = [machine, &preview.after]
            .map(|machine| machine.lamp(turning.wheel).is_some_and(|lamp| lamp.lit));
        if will_be && !was {
            let axle = disc_of(machine, turning.wheel).axle;
            canvas.ring(axle, LAMP_RADIUS + 0.03, canvas.colours.accent);
        }
    }
    let of_wheels = preview.slipping.iter().map(|&contact| meeting(machine, contact));
    let of_magnets = preview.releasing.iter().map(|&contact| edge_of(contact));
    of_wheels.chain(of_magnets).for_each(|at| paint_letting_go(canvas, at));
}

pub fn paint_letting_go(canvas: &Canvas, at: Vec2) {
    canvas.cross(at, 0.045, [canvas.colours.on_accent, canvas.colours.accent]);
}

/// Each wheel that would fall, where it would land: its teeth, and the contacts that it would make.
fn paint_fallen_wheels(canvas: &Canvas, machine: &Machine, preview: &Preview) {
    let (after, colours, stage) = (&preview.after, canvas.colours, canvas.stage);
    let fallen: Vec<WheelNumber> =
        preview.loads.iter().flat_map(|it| &it.wheels).copied().collect();
    let mut faint = canvas.painter.clone();
    faint.multiply_opacity(0.6);
    for &number in &fallen {
        let face = WheelFace { teeth: after.wheels()[number.index()].wheel, hub: Hub::Numbered };
        let axle = disc_of(after, number).axle;
        Sketcher::new(&faint, stage.screen_from_world(axle), stage.scale() * RADIUS)
            .draw(|sketch| wheel(sketch, colours, face));
        canvas.write_if_legible(axle, number, 0.2, Paint::WHITE);
    }

    let before = machine.contacts();
    let of_wheels = after.contacts().into_iter().filter(|it| {
        it.wheels.iter().any(|wheel| fallen.contains(wheel))
            && before.iter().all(|old| old.wheels != it.wheels)
    });
    let of_magnets = after.magnet_contacts().into_iter().filter(|it| fallen.contains(&it.wheel));
    let made = of_wheels
        .map(|it| (meeting(after, it), tooth_direction(it.teeth[0]), it.grips))
        .chain(of_magnets.map(|it| (edge_of(it), toward(it.side), it.grips)));
    for (at, along, grips) in made {
        if grips {
            Sketcher::new(canvas.painter, stage.screen_from_world(at), stage.scale() * LINK)
                .draw(|sketch| link(sketch, colours, along));
        } else {
            canvas.cross(at, 0.045, [colours.night, colours.text]);
        }
    }
}

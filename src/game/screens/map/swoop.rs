//! The camera's dive from the map into a chamber, and its climb back. It is only a picture laid over
//! the new screen, which takes input from its first frame.

use bevy_egui::egui::{self, Pos2};

use super::visit::Visit;
use crate::game::{
    mine::{ChamberLight, Mine, MinePlan, Spot},
    navigation::OpenLevel,
    prelude::*,
    profile::{Library, Records},
    scene::art::Sketcher,
};

pub fn plugin(app: &mut App) {
    let moving = || not(resource_equals(ReducedMotion(true)));
    app.add_systems(
        OnTransition { exited: Screen::Map, entered: Screen::Play },
        dive.run_if(moving()),
    );
    app.add_systems(
        OnTransition { exited: Screen::Play, entered: Screen::Map },
        climb.run_if(moving()),
    );
    app.add_systems(Update, advance.in_set(Phase::Animate));
    app.add_panels(Draw::Front, swoop_ui.run_if(in_state(Screen::Play)));
}

const SECONDS: f32 = 0.55;

/// How the map was last seen.
#[derive(Resource, Clone, Copy)]
pub struct MapView {
    pub frame: egui::Rect,
    pub origin: Pos2,
    pub unit: f32,
}

#[derive(Component)]
pub struct Swoop {
    /// The level dived into. A climb starts from the one that is chosen.
    into: Option<usize>,
    time: Timer,
}

fn swoop(into: Option<usize>, on: Screen) -> (Swoop, DespawnOnExit<Screen>) {
    (Swoop { into, time: Timer::from_seconds(SECONDS, TimerMode::Once) }, DespawnOnExit(on))
}

fn dive(open: If<Res<OpenLevel>>, library: Res<Library>, mut commands: Commands) {
    commands.spawn_batch(
        library.journey.find(&open.origin).map(|stop| swoop(Some(stop), Screen::Play)),
    );
}

fn climb(mut commands: Commands) {
    commands.spawn(swoop(None, Screen::Map));
}

fn advance(
    swoop: Single<(Entity, &mut Swoop)>,
    time: Res<Time<Virtual>>,
    mut actions: MessageReader<Action>,
    mut commands: Commands,
) {
    let (entity, mut swoop) = swoop.into_inner();
    let hurried = actions.read().count() > 0 && !swoop.is_added();
    if swoop.time.tick(time.delta().div_f32(time.relative_speed())).is_finished() || hurried {
        commands.entity(entity).despawn();
    }
    commands.write_message(KeepAwake);
}

pub fn swoop_ui(
    pane: PaneOf<WholeScreen>,
    swoop: Single<&Swoop>,
    view: If<Res<MapView>>,
    visit: Option<Res<Visit>>,
    (library, records): (Res<Library>, Res<Records>),
    kit: UiKit,
) {
    let (journey, screen, share) =
        (&*library.journey, pane.ctx().viewport_rect(), swoop.time.fraction());
    let Some(spot) = swoop.into.map(Spot::Stop).or(visit.as_ref().map(|visit| visit.chosen)) else {
        return;
    };
    let depth =
        EaseFunction::SmoothStep.sample_clamped(if visit.is_some() { 1.0 - share } else { share });
    let plan = MinePlan::new(journey, view.frame.width() / view.unit);
    let place = plan.place(spot);
    let unit = view.unit * (screen.height() * 0.75 / place.height() / view.unit).powf(depth);
    let offset = egui::vec2(place.center().x, -place.center().y);
    let seen_at = (view.origin + offset * view.unit).lerp(screen.center(), depth);

    let mut painter = pane.ctx().layer_painter(pane.layer_id());
    painter.set_clip_rect(if visit.is_some() { view.frame } else { screen });
    painter.set_opacity(if visit.is_some() { 1.0 } else { (1.0 - share) * 3.0 });
    let mine = Mine { plan: &plan, journey, records: &records, kit: &kit };
    let sketcher = Sketcher::new(&painter, seen_at - offset * unit, unit);
    mine.paint(sketcher, |chapter| match &visit {
        Some(visit) => visit.light(chapter, journey, &records),
        None => {
            ChamberLight { entered: 1.0, lantern: f32::from(journey.is_done(chapter, &records)) }
        }
    });
    mine.paint_lodestone_at_rest(sketcher);
}

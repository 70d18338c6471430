//! What changes while the map is up: the choice, the lift that follows it, and lanterns being lit.

use bevy_egui::egui;

use crate::game::{
    mine::{ChamberLight, MinePlan, Spot, USUAL_WIDTH},
    prelude::*,
    profile::{Journey, Lanterns, Library, Records},
    scene::sound::{PlaySound, Sound},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), arrive);
    app.add_systems(OnExit(Screen::Map), remove::<Visit>);
    app.add_systems(Update, advance.in_set(Phase::Animate));
}

/// Seconds from arriving until a lantern catches, and from then until it is at its brightest.
const KINDLING: [f32; 2] = [0.5, 1.3];
/// The lift closes its distance at this rate a second.
const LIFT_RATE: f32 = 7.0;

#[derive(Resource)]
pub struct Visit {
    pub chosen: Spot,
    /// What the pointer has moved onto since the last key.
    pub pointed: Option<Spot>,
    /// The height of the lift's floor.
    pub lift: f32,
    /// The chapters that were finished since the last visit, until another spot is chosen.
    pub finished: Vec<usize>,
    /// Seconds since arriving, until the lanterns of those are lit.
    kindling: Option<f32>,
    /// The size of the view when it was last aimed.
    aimed_at: egui::Vec2,
    /// The view should move as little as shows the chosen spot.
    reveal: bool,
}

impl Visit {
    /// What the bar tells of, and Enter opens.
    pub fn shown(&self) -> Spot {
        self.pointed.unwrap_or(self.chosen)
    }

    pub fn choose(&mut self, spot: Spot) {
        (self.chosen, self.pointed, self.reveal) = (spot, None, true);
        (self.finished, self.kindling) = (Vec::new(), None);
    }

    pub fn light(&self, chapter: usize, journey: &Journey, records: &Records) -> ChamberLight {
        let has = |spot| matches!(spot, Spot::Stop(stop) if journey.stops[stop].chapter == chapter);
        let entered = journey.is_entered(chapter, records) || has(self.chosen) || has(self.shown());
        let lantern = match self.kindling.filter(|_| self.finished.contains(&chapter)) {
            Some(seconds) => ((seconds - KINDLING[0]) / KINDLING[1]).max(0.0),
            None => f32::from(journey.is_done(chapter, records)),
        };
        ChamberLight { entered: f32::from(entered), lantern }
    }

    /// The room that matters now.
    fn room(&self, plan: &MinePlan) -> Rect {
        let lighting = self.kindling.and(self.finished.last());
        lighting.map_or_else(|| plan.room(self.chosen), |&chapter| plan.chambers[chapter])
    }

    fn landing(&self, journey: &Journey) -> f32 {
        MinePlan::landing(self.room(&MinePlan::new(journey, USUAL_WIDTH)))
    }

    /// The height to jump to, on arriving or when the view has changed its size.
    pub fn look_at(&mut self, plan: &MinePlan, view: egui::Vec2) -> Option<f32> {
        (std::mem::replace(&mut self.aimed_at, view) != view).then(|| self.room(plan).center().y)
    }

    pub fn take_reveal(&mut self, plan: &MinePlan) -> Option<Rect> {
        std::mem::take(&mut self.reveal).then(|| self.room(plan))
    }
}

fn arrive(
    library: Res<Library>,
    records: Res<Records>,
    mut lanterns: ResMut<Lanterns>,
    mut commands: Commands,
) {
    let journey = &*library.journey;
    let finished = lanterns.to_light(journey, &records);
    lanterns.0.extend(&finished);
    let last = records.last.as_ref().and_then(|last| journey.find(last));
    let stop = match (finished.last(), last) {
        (_, Some(last)) if last + 1 == journey.path().len() && journey.is_over(&records) => None,
        (Some(&chapter), _) => journey.unwon_from(journey.chapters[chapter].stops.end, &records),
        (None, last) => last.or_else(|| journey.unwon_from(0, &records)),
    };
    let mut visit = Visit {
        chosen: stop.map_or(Spot::Vault, Spot::Stop),
        pointed: None,
        lift: 0.0,
        kindling: finished.last().map(|_| 0.0),
        finished,
        aimed_at: egui::Vec2::ZERO,
        reveal: false,
    };
    visit.lift = visit.landing(journey);
    commands.insert_resource(visit);
}

fn advance(
    mut visit: If<ResMut<Visit>>,
    library: Res<Library>,
    time: Res<Time<Virtual>>,
    reduced: Res<ReducedMotion>,
    mut sounds: MessageWriter<PlaySound>,
    mut awake: MessageWriter<KeepAwake>,
) {
    // The speed of the timeline has no say here.
    let passed = time.delta_secs() / time.relative_speed();
    if let Some(before) = visit.kindling {
        let now = if reduced.0 { f32::INFINITY } else { before + passed };
        sounds.write_batch(
            (before < KINDLING[0] && now >= KINDLING[0]).then_some(PlaySound(Sound::Gem)),
        );
        visit.kindling = Some(now).filter(|&now| now < KINDLING[0] + KINDLING[1]);
        visit.reveal = visit.kindling.is_none();
        awake.write_default();
    }
    let landing = visit.landing(&library.journey);
    if visit.lift != landing {
        let left = (visit.lift - landing) * (-LIFT_RATE * passed).exp();
        visit.lift = if reduced.0 || left.abs() < 0.01 { landing } else { landing + left };
        awake.write_default();
    }
}

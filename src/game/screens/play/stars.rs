//! The stars of a win, which land one by one.

use bevy_egui::egui::{self, Align2, Ui};

use crate::game::{
    attempt::Attempt,
    playback::Cue,
    prelude::*,
    scene::sound::{PlaySound, Sound},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (throw, land).chain().in_set(Phase::Animate).run_if(in_state(Playing)));
}

/// Seconds before the first star shows, and that each takes to land.
const WAIT: f32 = 0.25;
const EACH: f32 = 0.28;

/// How many stars have landed, with the share of its way that the next has come.
#[derive(Component)]
pub struct Landing(f32);

fn throw(
    mut cues: MessageReader<Cue>,
    reduced: Res<ReducedMotion>,
    landing: Query<Entity, With<Landing>>,
    mut commands: Commands,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Won)).count() > 0 && !reduced.0 {
        landing.iter().for_each(|earlier| commands.entity(earlier).despawn());
        commands.spawn((Landing(-WAIT / EACH), DespawnOnExit(Playing)));
    }
}

fn land(
    landing: Single<(Entity, &mut Landing)>,
    attempt: Attempt,
    time: Res<Time<Virtual>>,
    mut commands: Commands,
) {
    let (entity, mut landing) = landing.into_inner();
    let before = landing.0;
    landing.0 += time.delta_secs() / time.relative_speed() / EACH;
    let earned = f32::from(attempt.playback.history().stars(attempt.par.to_match()));
    if (1.0..=earned).contains(&landing.0.floor()) && before < landing.0.floor() {
        commands.write_message(PlaySound(Sound::Star));
    }
    if landing.0 > earned + 1.0 {
        commands.entity(entity).despawn();
    }
    commands.write_message(KeepAwake);
}

/// Three places in a row, of which those that are earned fill.
pub fn stars_ui(ui: &Ui, row: egui::Rect, earned: u8, landing: Option<&Landing>, kit: &UiKit) {
    let (come, accent) = (landing.map_or(f32::MAX, |landing| landing.0), kit.colours().accent);
    kit.stars_ui(ui, row, earned.min(come as u8));
    for star in (0..earned).map(f32::from) {
        let (place, share) = (row.lerp_inside(egui::vec2((star + 0.5) / 3.0, 0.5)), come - star);
        if (0.0..1.0).contains(&share) {
            let left = 1.0 - share * share;
            // In steps, so that few sizes are added to the font's atlas.
            let font = solid_icons(row.height() * (1.0 + (left * 4.0).round() / 4.0));
            let at = place - egui::Vec2::Y * row.height() * left;
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                egui_phosphor::fill::STAR,
                font,
                accent.faded((share * 4.0).min(1.0)).into(),
            );
        } else if (1.0..2.0).contains(&share) {
            for ray in 0..8u8 {
                let flown =
                    egui::Vec2::angled(f32::from(ray) * 0.785 + star) * row.height() * share * 0.55;
                ui.painter().circle_filled(place + flown, 3.5 * (2.0 - share), accent);
            }
        }
    }
}

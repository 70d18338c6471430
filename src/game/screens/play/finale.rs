//! The last level of the path. Its gems are the lodestone, and a win runs on into the ending.

use crate::{
    game::{
        attempt::Attempt,
        mine::lodestone,
        navigation::Go,
        playback::Cue,
        prelude::*,
        scene::{Treasure, art::Sketcher, tiles::Tile},
        view::{OverBoard, Stage},
    },
    sim::Puzzle,
};

pub fn plugin(app: &mut App) {
    let is_finale = |attempt: Attempt| {
        attempt.open.is_some_and(|open| attempt.library.journey.ends_at(&open.origin))
    };
    app.add_systems(Update, (linger.run_if(is_finale), go_on).chain().in_set(Phase::Animate));
    app.add_panels(Draw::Labels, lodestone_ui.run_if(is_finale));
}

/// Seconds for the stars to land before the ending begins.
const LINGERING: f32 = 2.5;

#[derive(Component)]
struct Lingering(Timer);

/// Only the player's own win raises the stone. Taking it back in time stays in the level.
fn linger(
    mut cues: MessageReader<Cue>,
    attempt: Attempt,
    lingering: Query<Entity, With<Lingering>>,
    mut commands: Commands,
) {
    let Some(last) = cues.read().filter(|cue| matches!(cue, Cue::Won | Cue::Cut(_))).last() else {
        return;
    };
    lingering.iter().for_each(|earlier| commands.entity(earlier).despawn());
    if matches!(last, Cue::Won) && attempt.playback.history().line().aid.most_stars() > 0 {
        let timer = Lingering(Timer::from_seconds(LINGERING, TimerMode::Once));
        commands.spawn((timer, DespawnOnExit(Screen::Play)));
    }
}

fn go_on(mut lingering: Single<&mut Lingering>, time: Res<Time<Virtual>>, mut commands: Commands) {
    if lingering.0.tick(time.delta().div_f32(time.relative_speed())).just_finished() {
        commands.write_message(Go::Ending);
    }
    commands.write_message(KeepAwake);
}

/// It is set in the middle of the gems, for as long as they are all there.
fn lodestone_ui(
    pane: PaneOf<OverBoard>,
    gems: Query<&Transform, (With<Tile>, With<Treasure>)>,
    attempt: Attempt,
    stage: Res<Stage>,
    kit: UiKit,
) {
    if !gems.is_empty() && attempt.playback.board().loss().is_none() {
        let middle =
            gems.iter().map(|gem| gem.translation.xy()).sum::<Vec2>() / gems.count() as f32;
        Sketcher::new(pane.painter(), stage.screen_from_world(middle), stage.scale() * 0.85)
            .draw(|sketch| lodestone(sketch, kit.colours(), 0.0));
    }
}

//! The aimed height, and what a throw there would bring down.

use bevy::{platform::collections::HashSet, prelude::*};

use crate::{
    game::{
        base::Phase,
        playback::{Cue, Playback, Suggested},
        view::{Stage, Viewer},
    },
    sim::{
        Puzzle,
        tiles::{Cell, Height},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Aim(Height::new(1))).init_resource::<WouldFall>();
    app.add_systems(Update, (keep_aim, follow_script).chain().in_set(Phase::React));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Aim(pub Height);

/// The tiles to mark as those that the aimed throw would bring down.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct WouldFall(pub HashSet<Cell>);

/// It starts at the floor, stays within the board, and goes where a hint points.
fn keep_aim(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    suggested: Res<Suggested>,
    mut aim: ResMut<Aim>,
) {
    if let Some(((_, opened), tiled)) = Cue::last_cut(cues.read()).zip(playback.tiles()) {
        let highest = Height::new(if opened { 1 } else { tiled.grid.height() });
        aim.set_if_neq(Aim(aim.0.min(highest)));
    }
    if let Some(height) =
        suggested.0.filter(|_| suggested.is_changed()).and_then(|mv| playback.view().height(mv))
    {
        aim.0 = height;
    }
}

/// It goes to each throw of a script as that comes up, and for an audience it stays there.
fn follow_script(playback: Res<Playback>, stage: Res<Stage>, mut aim: ResMut<Aim>) {
    let (moves, made) = (&playback.history().line().moves, playback.made());
    let height = |index: usize| playback.view().height(*moves.get(index)?);
    let comes_up = playback.is_changed() && playback.board().is_sandbox();
    if stage.viewer == Viewer::Audience {
        // With nothing left to throw, a thrower stays where it last threw from.
        let stay = made.checked_sub(2).and_then(height);
        aim.set_if_neq(Aim(height(made).or(stay).unwrap_or(Height::new(1))));
    } else if let Some(height) = height(made).filter(|_| comes_up) {
        aim.set_if_neq(Aim(height));
    }
}

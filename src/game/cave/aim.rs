//! The aimed height, and what a throw there would bring down.

use bevy::{platform::collections::HashSet, prelude::*};

use crate::{
    game::{
        playback::{Cue, Playback},
        schedule::{Phase, Stir},
    },
    sim::{
        Board,
        cave::{Cell, Height},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Aim(Height::new(1)))
        .init_resource::<FallPreview>()
        .init_resource::<Doomed>();
    app.add_systems(Update, (keep_in_range, foresee).chain().in_set(Phase::React));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Aim(pub Height);

/// Whether to mark what the aimed throw would bring down.
#[derive(Resource, Default, PartialEq)]
pub struct FallPreview(pub bool);

/// The tiles so marked.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Doomed(HashSet<Cell>);

fn keep_in_range(mut cues: MessageReader<Cue>, mut aim: ResMut<Aim>) {
    if let Some((Board::Cave(cave), opened)) = Cue::last_cut(cues.read()) {
        let highest = Height::new(if opened { 1 } else { cave.grid().height() });
        aim.set_if_neq(Aim(aim.0.min(highest)));
    }
}

fn foresee(
    (playback, aim, preview): (Res<Playback>, Res<Aim>, Res<FallPreview>),
    mut doomed: ResMut<Doomed>,
    mut stir: MessageWriter<Stir>,
) {
    if playback.is_changed() || aim.is_changed() || preview.is_changed() {
        let clusters = match playback.board() {
            Board::Cave(cave) if preview.0 && playback.awaits_move() => cave.would_fall(aim.0),
            _ => Vec::new(),
        };
        doomed.set_if_neq(Doomed(clusters.into_iter().flatten().collect()));
        stir.write_default();
    }
}

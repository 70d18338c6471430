//! The height that the next stick would be thrown at.

use super::{CutTiles, Tiled};
use crate::{
    game::{
        playback::{Playback, Suggested, on_board},
        prelude::*,
        view::{Stage, Viewer},
    },
    sim::{Puzzle, tiles::Height},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(AimedHeight(Height::new(1))).add_observer(keep_on_board);
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_systems(Update, follow_moves::<P>.run_if(on_board::<P>).in_set(Phase::Aim));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct AimedHeight(pub Height);

/// It starts at the floor, and stays within the board.
fn keep_on_board(cut: On<CutTiles>, mut aim: ResMut<AimedHeight>) {
    let highest = Height::new(if cut.opened { 1 } else { cut.board.grid.height() });
    aim.set_if_neq(AimedHeight(aim.0.min(highest)));
}

/// It goes where a hint points, and to each throw of a script as that comes up. For an audience it
/// stays there.
fn follow_moves<P: Tiled>(
    playback: Res<Playback>,
    suggested: Res<Suggested>,
    stage: Res<Stage>,
    mut aim: ResMut<AimedHeight>,
) {
    let (moves, made) = (&playback.history().line().moves, playback.made());
    let height = |index: usize| P::move_within(*moves.get(index)?);
    let wanted = if stage.viewer == Viewer::Audience {
        // With nothing left to throw, a miner stays where it last threw from.
        height(made).or(made.checked_sub(2).and_then(height)).or(Some(Height::new(1)))
    } else {
        let comes_up = playback.is_changed() && playback.board().is_sandbox();
        let hinted = suggested.0.filter(|_| suggested.is_changed()).and_then(P::move_within);
        height(made).filter(|_| comes_up).or(hinted)
    };
    wanted.map(|height| aim.set_if_neq(AimedHeight(height)));
}

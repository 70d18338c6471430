//! What the systems of tiles know of a puzzle.

use bevy::prelude::*;

use crate::{
    game::{
        scene::{Rested, Ticked},
        view::Member,
    },
    sim::{
        Puzzle,
        tiles::{self, Cell, Goal, Grid, Height, Side},
    },
};

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_observer(pass_on_tick::<P>).add_observer(rest::<P>);
}

/// A puzzle in which sticks are thrown at tiles. Every answer is its simulation's.
pub trait Tiled: Member + Puzzle<Move = Height> {
    fn tile_board(&self) -> TileBoard;

    /// Who throws next.
    fn thrower(&self) -> Side;

    fn tile_event(event: &Self::Event) -> Option<&tiles::Event>;

    fn all_clusters(&self) -> Vec<Vec<Cell>>;

    /// The clusters that a throw would bring down, where they stand now. They and their cells are in the
    /// order of the throw's `Loosened` event.
    fn brought_down(&self, height: Height) -> Vec<Vec<Cell>>;

    /// The cells that nothing holds up.
    fn loose_cells(&self) -> Vec<Cell>;
}

/// The tiles as they stood when last at rest. It is on the board's root.
#[derive(Component, Clone)]
pub struct TileBoard {
    /// Every cell that stops a stick.
    pub grid: Grid,
    /// The same without the cells that hold something else, such as a wheel.
    pub tiles: Grid,
    pub side: Side,
    pub goal: Option<Goal>,
}

impl TileBoard {
    /// All that the goal asks of the tiles.
    pub fn goal_parts(&self) -> &[Goal] {
        self.goal.as_ref().map_or(&[], Goal::parts)
    }
}

/// Show these tiles at once.
#[derive(Event)]
pub struct CutTiles {
    pub root: Entity,
    pub board: TileBoard,
    /// They are the first of their level.
    pub opened: bool,
}

/// What a tick did to the tiles.
#[derive(Event)]
pub struct TileTick {
    pub event: tiles::Event,
    pub live: bool,
}

fn pass_on_tick<P: Tiled>(ticked: On<Ticked<P>>, mut commands: Commands) {
    if let Some(event) = P::tile_event(&ticked.event) {
        commands.trigger(TileTick { event: event.clone(), live: ticked.live });
    }
}

fn rest<P: Tiled>(rested: On<Rested<P>>, mut board: Single<&mut TileBoard>) {
    **board = rested.0.tile_board();
}

//! The history and the move under way, and what may be asked of them.

use std::sync::Arc;

use super::{Cue, messages::history_of, under_way::MoveUnderWay};
use crate::{
    game::{
        prelude::*,
        view::{Atlas, atlas_of, title_of},
    },
    level::Level,
    sim::{Board, Event, History, Kind, Move, Puzzle, Status},
};

#[derive(Resource)]
pub struct Playback {
    pub(super) level: Arc<Level>,
    pub(super) history: History<Board>,
    /// The move just ahead of the history's playhead, if it is being shown.
    pub(super) current: Option<MoveUnderWay>,
    pub(super) playing: bool,
    pub(super) holding: bool,
    /// Seconds until the timeline, if playing, starts its next move.
    pub(super) rest: f32,
    pub(super) outbox: Vec<Cue>,
}

impl Default for Playback {
    fn default() -> Self {
        let level = Level::new("", Kind::ALL[0].blank());
        Self::new(history_of(&level, Vec::new()), level.into())
    }
}

impl Playback {
    pub(super) fn new(history: History<Board>, level: Arc<Level>) -> Self {
        Self {
            level,
            history,
            current: None,
            playing: false,
            holding: false,
            rest: 0.0,
            outbox: Vec::new(),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn atlas(&self) -> &dyn Atlas {
        atlas_of(self.board())
    }

    pub fn title(&self, words: &Words) -> String {
        title_of(&self.level, words)
    }

    /// What has happened so far in the move under way.
    pub fn events(&self) -> &[Event] {
        self.current.as_ref().map_or(&[], |current| &current.events)
    }

    /// Its playhead passes a move when that move has been shown in full.
    pub fn history(&self) -> &History<Board> {
        &self.history
    }

    /// The position on screen, which may be partway through a move.
    pub fn board(&self) -> &Board {
        self.current.as_ref().map_or(self.history.position(), |current| &current.board)
    }

    pub fn made(&self) -> usize {
        self.history.made().len()
    }

    /// The moves made, with the one under way.
    pub fn committed(&self) -> &[Move] {
        &self.history.line().moves[..self.made() + usize::from(self.current.is_some())]
    }

    pub fn status(&self) -> Status {
        self.history.position().status()
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// The move under way, moving or held.
    pub fn under_way(&self) -> Option<Move> {
        self.current.as_ref().and(self.history.upcoming())
    }

    /// How many ticks the move under way has had.
    pub fn ticks(&self) -> Option<usize> {
        self.current.as_ref().map(|current| current.ticks)
    }

    /// Whether the player is free to aim.
    pub fn awaits_move(&self) -> bool {
        self.current.is_none() && !self.playing && self.status() == Status::Open
    }

    /// Whether time passing would change anything.
    pub fn is_running(&self) -> bool {
        self.current.as_ref().map_or(self.playing, MoveUnderWay::is_moving)
    }

    /// How far the latest tick is through its time on screen, from 0 to 1, `ahead` seconds from now.
    pub(super) fn share(&self, ahead: f32) -> f32 {
        let showing = self.current.as_ref().filter(|current| current.length > 0.0);
        showing.map_or(1.0, |current| ((current.shown + ahead) / current.length).min(1.0))
    }
}

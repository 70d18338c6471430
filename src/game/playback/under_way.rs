//! One move being shown, a tick at a time.

use super::Cue;
use crate::{
    game::{base::Timings, view::Timed},
    sim::{Board, Event, Motion, Move, Puzzle},
};

pub(super) struct MoveUnderWay {
    pub board: Board,
    motion: Motion,
    pub ticks: usize,
    /// What has happened so far, in order.
    pub events: Vec<Event>,
    /// The last tick is done, and only its time on screen is left.
    pub over: bool,
    /// It waits once it has had this many ticks.
    pub stop_at: usize,
    /// It waits even after its last tick, and ends only when allowed one more.
    held: bool,
    /// Seconds that the latest tick has been on screen.
    pub shown: f32,
    /// Seconds that it should be.
    pub length: f32,
}

impl MoveUnderWay {
    pub fn new(board: &Board, mv: Move, held: bool) -> Option<Self> {
        let (motion, board) = (board.begin(mv).ok()?, board.clone());
        Some(Self {
            board,
            motion,
            ticks: 0,
            events: Vec::new(),
            over: false,
            stop_at: if held { 0 } else { usize::MAX },
            held,
            shown: 0.0,
            length: 0.0,
        })
    }

    pub fn may_land(&self) -> bool {
        self.over && (!self.held || self.ticks < self.stop_at)
    }

    pub fn is_moving(&self) -> bool {
        self.may_land() || self.ticks < self.stop_at || self.shown < self.length
    }

    /// One tick of the simulation. With no timings it is hurried through.
    pub fn tick(&mut self, timings: Option<&Timings>, cues: &mut Vec<Cue>) {
        let mut events = Vec::new();
        self.over = self.board.tick(&mut self.motion, &mut events).is_some();
        self.ticks += 1;
        let seconds = |event| timings.map_or(0.0, |timings| self.board.seconds(event, timings));
        (self.shown, self.length) = (0.0, events.iter().map(seconds).fold(0.0, f32::max));
        self.events.extend_from_slice(&events);
        cues.extend(events.into_iter().map(|event| Cue::Ticked { event, live: timings.is_some() }));
        cues.extend(self.over.then(|| Cue::Rested(self.board.clone().into())));
    }
}

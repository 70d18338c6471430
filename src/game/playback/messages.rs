//! What goes into playback, and what comes out.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    level::Level,
    sim::{Aid, Board, Event, History, Line, Move},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// A request to playback. The three kinds are one message so that they keep their order.
#[derive(Message, Clone, Debug)]
pub enum Command {
    Level(SetLevel),
    Play(Play),
    Timeline(Timeline),
}

/// Changes the level on the board.
#[derive(Clone, Debug)]
pub enum SetLevel {
    /// Starts a level. See [`Command::open`].
    Open(Arc<Level>, Box<History<Board>>),
    /// Swaps in a changed level, keeping the moves that still fit.
    Reload(Arc<Level>),
    /// Swaps in a changed level with no moves made, and leaves the camera alone.
    Swap(Arc<Level>),
}

/// Changes the attempt. Any move under way is finished first.
#[derive(Clone, Debug)]
pub enum Play {
    Move(Move),
    /// Only finishes the move under way.
    Finish,
    /// Puts moves ahead of the playhead, and plays them.
    Queue(Vec<Move>),
    /// Plays a solution from the start, in a way that one undo takes back.
    Show(Vec<Move>),
    /// The same for a replay, which leaves the attempt before it as it was.
    Watch(Vec<Move>),
    /// Puts these moves on the timeline, and takes back those made since it parted from them.
    Rejoin(Vec<Move>),
    NoteAid(Aid),
    Undo,
    Redo,
    Restart,
}

/// Moves the playhead, and leaves the moves as they are.
#[derive(Clone, Copy, Debug)]
pub enum Timeline {
    TogglePlay,
    /// A whole move along the timeline.
    Step(Way),
    /// One tick along the timeline.
    Tick(Way),
    /// Jumps to just after so many moves.
    Seek(usize),
    /// Jumps to so many ticks into the move that follows `made` moves.
    SeekTick {
        made: usize,
        ticks: usize,
    },
    /// Lets the move under way run until it has had so many ticks.
    RunTo(usize),
    /// While set, each new move waits for [`Timeline::RunTo`].
    HoldMoves(bool),
}

impl Command {
    /// Plays through the lines, which takes a while if they are long. With none, a sandbox gets its script.
    pub fn open(level: Arc<Level>, lines: Vec<Line<Move>>) -> Self {
        let history = history_of(&level, lines);
        Self::Level(SetLevel::Open(level, history.into()))
    }
}

pub(super) fn history_of(level: &Level, mut lines: Vec<Line<Move>>) -> History<Board> {
    if lines.is_empty() {
        lines.push(Line::new(level.script().to_vec()));
    }
    History::resume(level.board.clone(), lines)
}

pub(super) fn rejoin(history: &mut History<Board>, moves: Vec<Move>) {
    let mut lines: Vec<_> = history.lines().cloned().collect();
    if let Some(line) = lines.last_mut() {
        line.playhead =
            history.made().iter().zip(&moves).take_while(|(made, mv)| made == mv).count();
        line.moves = moves;
    }
    *history = History::resume(history.start().clone(), lines);
}

/// What views, sound and saves are told, in order.
#[derive(Message, Clone, Debug)]
pub enum Cue {
    /// Another level was opened. A cut follows.
    Opened,
    /// Show this position at once.
    Cut(Arc<Board>),
    /// A move has been decided on and is about to be shown.
    Began(Move),
    /// The simulation did this. If it is not `live` it is being hurried through, and makes no fuss.
    Ticked {
        event: Event,
        live: bool,
    },

    /// A move has had its last tick, and left this position.
    Rested(Arc<Board>),
    Won,
    Lost,
}

impl Cue {
    /// The position of the last cut among `cues`, and whether any of them opened a level.
    pub fn last_cut<'a>(cues: impl Iterator<Item = &'a Self>) -> Option<(&'a Board, bool)> {
        let (mut last, mut opened) = (None, false);
        for cue in cues {
            match cue {
                Self::Opened => opened = true,
                Self::Cut(board) => last = Some(&**board),
                _ => {}
            }
        }
        last.map(|board| (board, opened))
    }
}

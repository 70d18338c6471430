//! The moves made so far, with unlimited undo and redo.

use serde::{Deserialize, Serialize};

use super::{Aid, IllegalMove, Puzzle, Status};

/// Moves between stored positions. A jump replays fewer than this many.
const CHECKPOINT_EVERY: usize = 256;

/// One run of moves from the start, and a playhead in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line<M> {
    /// The moves, with those ahead of the playhead.
    pub moves: Vec<M>,
    /// How many of them are made.
    pub playhead: usize,
    /// The help that the player has had.
    pub aid: Aid,
    /// The line is a shown solution or a replay, which one undo takes back whole.
    pub shown: bool,
}

impl<M> Line<M> {
    /// A line with all of `moves` ahead of the playhead.
    pub fn new(moves: Vec<M>) -> Self {
        Self { moves, playhead: 0, aid: Aid::Unaided, shown: false }
    }

    /// The same line in another notation, as far as its moves can be converted.
    pub fn convert<N>(&self, convert: impl FnMut(&M) -> Option<N>) -> Line<N> {
        let moves = self.moves.iter().map_while(convert).collect();
        Line { moves, playhead: self.playhead, aid: self.aid, shown: self.shown }
    }
}

/// A puzzle's start, the current line of moves, and the lines that restarts have shelved.
#[derive(Clone, Debug)]
pub struct History<P: Puzzle> {
    line: Line<P::Move>,
    outcomes: Vec<P::Outcome>,
    /// The position after 0, 1, 2… times `CHECKPOINT_EVERY` moves. Never empty.
    checkpoints: Vec<P>,
    position: P,
    earlier: Vec<Line<P::Move>>,
    later: Vec<Line<P::Move>>,
}

impl<P: Puzzle> History<P> {
    /// An empty history.
    pub fn new(start: P) -> Self {
        Self::resume(start, Vec::new())
    }

    /// A history of the given lines, oldest first, as [`lines`](Self::lines) gives them.
    /// Each keeps its moves as far as they fit `start`.
    pub fn resume(start: P, mut lines: Vec<Line<P::Move>>) -> Self {
        let line = lines.pop().unwrap_or_else(|| Line::new(Vec::new()));
        let mut history = Self {
            line: Line::new(Vec::new()),
            outcomes: Vec::new(),
            checkpoints: vec![start.clone()],
            position: start,
            earlier: lines,
            later: Vec::new(),
        };
        history.take_up(line);
        history
    }

    /// The lines that undo can reach, oldest first, ending with the current one.
    pub fn lines(&self) -> impl Iterator<Item = &Line<P::Move>> {
        self.earlier.iter().chain([&self.line])
    }

    /// The position before any move.
    pub fn start(&self) -> &P {
        &self.checkpoints[0]
    }

    /// The position at the playhead.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The current line.
    pub fn line(&self) -> &Line<P::Move> {
        &self.line
    }

    /// The moves behind the playhead.
    pub fn made(&self) -> &[P::Move] {
        &self.line.moves[..self.line.playhead]
    }

    /// The move just ahead of the playhead.
    pub fn upcoming(&self) -> Option<P::Move> {
        self.line.moves.get(self.line.playhead).copied()
    }

    /// What each move of the current line does.
    pub fn outcomes(&self) -> &[P::Outcome] {
        &self.outcomes
    }

    /// Puts `moves` ahead of the playhead in place of what was there, as far as the first that
    /// cannot be made. Nothing changes if that is the very first.
    pub fn queue(&mut self, moves: &[P::Move]) -> Result<(), IllegalMove> {
        let Some(&first) = moves.first() else { return Ok(()) };
        Self::allows(&self.position, first)?;
        let playhead = self.line.playhead;
        self.line.moves.truncate(playhead);
        self.line.shown = false;
        self.outcomes.truncate(playhead);
        self.checkpoints.truncate(playhead / CHECKPOINT_EVERY + 1);
        self.later.clear();

        let mut position = self.position.clone();
        for &mv in moves {
            Self::allows(&position, mv)?;
            self.outcomes.push(position.apply(mv)?);
            self.line.moves.push(mv);
            if self.line.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.push(position.clone());
            }
        }
        Ok(())
    }

    /// Moves the playhead to just after move `to`, or to the end if there are fewer.
    pub fn seek(&mut self, to: usize) {
        let to = to.min(self.line.moves.len());
        let checkpoint = to / CHECKPOINT_EVERY;
        if !(checkpoint * CHECKPOINT_EVERY..=to).contains(&self.line.playhead) {
            self.position.clone_from(&self.checkpoints[checkpoint]);
            self.line.playhead = checkpoint * CHECKPOINT_EVERY;
        }
        for &mv in &self.line.moves[self.line.playhead..to] {
            self.position.apply(mv).expect("a line holds only legal moves");
        }
        self.line.playhead = to;
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.line.playhead > 0 || !self.earlier.is_empty()
    }

    /// Takes back the last move, restart, shown solution or replay. Help once had is not taken back,
    /// but a replay leaves the attempt before it as it was.
    pub fn undo(&mut self) {
        if (self.line.playhead == 0 || self.line.shown)
            && let Some(mut line) = self.earlier.pop()
        {
            if self.line.aid != Aid::Replay {
                line.aid = line.aid.max(self.line.aid);
            }
            let left = self.take_up(line);
            self.later.push(left);
        } else {
            self.seek(self.line.playhead.saturating_sub(1));
        }
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.upcoming().is_some() || !self.later.is_empty()
    }

    /// Makes the next move again or, at the end of the line, the restart that followed it.
    pub fn redo(&mut self) {
        if self.upcoming().is_some() {
            self.seek(self.line.playhead + 1);
        } else if let Some(line) = self.later.pop() {
            let left = self.take_up(line);
            self.earlier.push(left);
        }
    }

    /// Starts afresh with `script` ahead of the playhead.
    pub fn restart(&mut self, script: &[P::Move]) {
        self.branch(Line::new(script.to_vec()));
    }

    /// Starts afresh with `solution` ahead of the playhead, for no stars.
    pub fn show(&mut self, solution: &[P::Move]) {
        self.branch(Line { aid: Aid::Solution, shown: true, ..Line::new(solution.to_vec()) });
    }

    /// Starts afresh with `moves` ahead of the playhead as a replay, in place of any that is showing.
    pub fn watch(&mut self, moves: &[P::Move]) {
        let replay = Line { aid: Aid::Replay, shown: true, ..Line::new(moves.to_vec()) };
        if self.line.aid == Aid::Replay && self.line.shown {
            self.take_up(replay);
        } else {
            self.branch(replay);
        }
    }

    /// The fewest moves after which the position was the same as it is now, if they are fewer than
    /// those made. It looks back at least 256 moves.
    pub fn reached_before(&self) -> Option<usize> {
        let checkpoint = (self.line.playhead / CHECKPOINT_EVERY).saturating_sub(1);
        let mut position = self.checkpoints[checkpoint].clone();
        (checkpoint * CHECKPOINT_EVERY..self.line.playhead).find(|&made| {
            let same = position == self.position;
            position.apply(self.line.moves[made]).expect("a line holds only legal moves");
            same
        })
    }

    /// The stars that the moves made have earned, which are none until they win.
    pub fn stars(&self, par: Option<usize>) -> u8 {
        if self.position.status() == Status::Won {
            self.line.aid.stars(self.line.playhead, par)
        } else {
            0
        }
    }

    /// Notes that the player was helped.
    pub fn note_aid(&mut self, aid: Aid) {
        self.line.aid = self.line.aid.max(aid);
    }

    fn allows(position: &P, mv: P::Move) -> Result<(), IllegalMove> {
        match position.status() {
            Status::Open => position.check(mv),
            Status::Won | Status::Lost => Err(IllegalMove::Over),
        }
    }

    fn branch(&mut self, line: Line<P::Move>) {
        if line != self.line {
            self.later.clear();
            let left = self.take_up(line);
            self.earlier.push(left);
        }
    }

    /// Makes `line` the current one, and returns the one that was.
    fn take_up(&mut self, line: Line<P::Move>) -> Line<P::Move> {
        let left = std::mem::replace(&mut self.line, Line::new(Vec::new()));
        let later = std::mem::take(&mut self.later);
        self.outcomes.clear();
        self.checkpoints.truncate(1);
        self.position.clone_from(&self.checkpoints[0]);
        // A line from an edited level keeps the moves before the first that no longer fits.
        self.queue(&line.moves).ok();
        self.seek(line.playhead);
        (self.line.aid, self.line.shown, self.later) = (line.aid, line.shown, later);
        left
    }
}

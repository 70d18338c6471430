//! What commands and time do to playback. Plain Rust: the systems only feed it both.

use std::sync::Arc;

use super::{
    Command, Cue, Play, Playback, SetLevel, Timeline, Way,
    messages::{history_of, rejoin},
    under_way::MoveUnderWay,
};
use crate::{
    game::prelude::*,
    level::Level,
    sim::{Board, History, Puzzle, Status},
};

impl Playback {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Level(change) => self.set_level(change),
            Command::Play(play) => self.change_attempt(play),
            Command::Timeline(step) => self.move_playhead(step),
        }
    }

    fn set_level(&mut self, change: SetLevel) {
        self.come_to_rest();
        match change {
            SetLevel::Open(level, history) => {
                self.outbox.push(Cue::Opened);
                self.replace(*history, level);
            }
            SetLevel::Reload(changed) => {
                let mut lines: Vec<_> = self.history.lines().cloned().collect();
                if let Some(line) =
                    lines.last_mut().filter(|line| line.moves == self.level.script())
                {
                    line.moves = changed.script().to_vec();
                }
                self.replace(history_of(&changed, lines), changed);
            }
            SetLevel::Swap(level) => self.replace(history_of(&level, Vec::new()), level),
        }
    }

    fn change_attempt(&mut self, play: Play) {
        self.come_to_rest();
        let (level, upcoming) = (self.level.clone(), self.history.upcoming());
        match play {
            // Making a script's next move by hand is following it.
            Play::Move(mv) if level.board.is_sandbox() && upcoming == Some(mv) => self.begin(),
            Play::Move(mv) => self.history.queue(&[mv]).map_or((), |()| self.begin()),
            Play::Finish => {}
            Play::Queue(moves) => {
                // A list may run past a win; the moves up to it are queued all the same.
                self.history.queue(&moves).ok();
                self.play();
            }
            Play::Show(solution) => {
                self.jump(|history| history.show(&solution));
                self.play();
            }
            Play::Watch(replay) => {
                self.jump(|history| history.watch(&replay));
                self.play();
            }
            Play::Rejoin(moves) => self.jump(|history| rejoin(history, moves)),
            Play::NoteAid(aid) => self.history.note_aid(aid),
            Play::Undo => self.jump(History::undo),
            Play::Redo if upcoming.is_some() => self.begin(),
            Play::Redo => self.jump(History::redo),
            Play::Restart => self.jump(|history| history.restart(level.script())),
        }
    }

    fn move_playhead(&mut self, step: Timeline) {
        match step {
            Timeline::TogglePlay if self.playing => {
                self.playing = false;
                self.stop_at(0);
            }
            Timeline::TogglePlay => {
                if self.history.upcoming().is_none() {
                    self.seek(0);
                }
                self.stop_at(usize::MAX);
                self.play();
            }
            // A move that is being held has not been seen through, so one step ends it.
            Timeline::Step(Way::Forward) if self.current.is_some() && !self.is_running() => {
                self.stop_at(usize::MAX)
            }
            Timeline::Step(Way::Forward) => {
                self.come_to_rest();
                self.begin();
            }
            Timeline::Step(Way::Back) => {
                self.come_to_rest();
                self.seek(self.made().saturating_sub(1));
            }
            Timeline::Tick(way) => self.step_tick(way),
            Timeline::Seek(made) => self.seek(made),
            Timeline::SeekTick { made, ticks } => self.seek_tick(made, ticks),
            Timeline::RunTo(ticks) => self.stop_at(ticks),
            Timeline::HoldMoves(holding) => (self.holding, self.playing) = (holding, false),
        }
    }

    fn come_to_rest(&mut self) {
        self.finish();
        self.playing = false;
    }

    /// Lets `seconds` pass, ticking the simulation as each tick's time on screen runs out.
    pub(super) fn advance(&mut self, mut seconds: f32, timings: &Timings) {
        while self.is_running() {
            let Some(current) = &mut self.current else {
                self.rest -= seconds;
                if self.rest <= 0.0 {
                    self.begin();
                }
                return;
            };
            let left = current.length - current.shown;
            if seconds < left {
                current.shown += seconds;
                return;
            }
            (seconds, current.shown) = (seconds - left, current.length);
            if current.may_land() {
                self.land();
                self.rest = timings.between_moves;
            } else if current.ticks < current.stop_at {
                current.tick(Some(timings), &mut self.outbox);
            }
        }
    }

    /// Does at once all that time would do.
    pub(super) fn hurry(&mut self) {
        self.hurry_move();
        if self.playing && self.current.is_none() {
            let line = self.history.line();
            for (index, mv) in line.moves.iter().enumerate().skip(line.playhead) {
                info!("move {}: {mv}", index + 1);
            }
            self.seek(usize::MAX);
        }
    }

    /// Has the views draw everything again.
    pub(super) fn recut(&mut self) {
        self.finish();
        self.outbox.push(Cue::Cut(Arc::new(self.history.position().clone())));
    }

    fn hurry_move(&mut self) {
        while let Some(current) = &mut self.current {
            current.shown = current.length;
            if current.may_land() {
                self.land();
            } else if current.ticks < current.stop_at {
                current.tick(None, &mut self.outbox);
            } else {
                return;
            }
        }
    }

    fn finish(&mut self) {
        self.stop_at(usize::MAX);
        self.hurry_move();
    }

    fn stop_at(&mut self, ticks: usize) {
        if let Some(current) = &mut self.current {
            current.stop_at = ticks;
        }
    }

    fn play(&mut self) {
        (self.playing, self.rest) = (!self.holding && self.history.upcoming().is_some(), 0.0);
    }

    fn begin(&mut self) {
        let Some(mv) = self.history.upcoming() else { return };
        self.current = MoveUnderWay::new(self.history.position(), mv, self.holding);
        self.outbox.push(Cue::Began(mv));
    }

    fn land(&mut self) {
        if let Some(mv) = self.under_way() {
            info!("move {}: {mv}", self.made() + 1);
        }
        self.current = None;
        self.history.seek(self.made() + 1);
        self.playing &= self.history.upcoming().is_some();

        self.announce();
    }

    fn announce(&mut self) {
        match self.status() {
            Status::Open => {}
            Status::Lost => self.outbox.push(Cue::Lost),
            Status::Won => {
                info!("won in {} moves", self.made());
                self.outbox.push(Cue::Won);
            }
        }
    }

    fn step_tick(&mut self, way: Way) {
        self.playing = false;
        match (way, self.current.as_ref().map(|current| (current.ticks, current.over))) {
            (Way::Forward, Some((ticks, false))) => self.stop_at(ticks + 1),
            (Way::Forward, _) => {
                self.finish();
                self.begin();
                self.stop_at(1);
            }
            (Way::Back, Some((0 | 1, _))) => self.seek(self.made()),
            (Way::Back, Some((ticks, _))) => self.seek_tick(self.made(), ticks - 1),
            (Way::Back, None) if self.made() > 0 => {
                self.seek(self.made() - 1);
                let ticks =
                    self.history.upcoming().map_or(0, |mv| self.history.position().ticks(mv).len());
                self.seek_tick(self.made(), ticks.saturating_sub(1));
            }
            (Way::Back, None) => {}
        }
    }

    fn seek(&mut self, made: usize) {
        self.jump(|history| history.seek(made));
    }

    fn seek_tick(&mut self, made: usize, ticks: usize) {
        self.seek(made);
        self.begin();
        self.stop_at(ticks);
        self.hurry_move();
    }

    fn jump(&mut self, change: impl FnOnce(&mut History<Board>)) {
        let was = self.status();
        (self.current, self.playing) = (None, false);
        change(&mut self.history);
        self.recut();
        if self.status() != was {
            self.announce();
        }
    }

    fn replace(&mut self, history: History<Board>, level: Arc<Level>) {
        let outbox = std::mem::take(&mut self.outbox);
        *self = Self { outbox, holding: self.holding, ..Self::new(history, level) };
        self.jump(|_| ());
    }
}

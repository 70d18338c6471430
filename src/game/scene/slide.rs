//! One stop of a lesson, and all that is said there. The window, films and pages share it.

use super::{Explain, Lesson, Runs};
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        view::{Described, Fork, advice, title_of},
    },
    level::Level,
    sim::{Move, Outcome},
};

/// In characters, of each of an author's captions.
const LONGEST_CAPTION: usize = 1000;

/// The start, a move, or a step of one.
#[derive(Clone, Copy)]
pub struct Slide<'a> {
    pub level: &'a Level,
    /// Those that are made, with the one that is shown.
    pub moves: &'a [Move],
    /// What the last of them does.
    pub outcome: Option<&'a Outcome>,
    /// That move is being animated, so its caption is not yet due.
    pub is_moving: bool,
    pub lesson: Option<&'a Lesson>,
    pub runs: Option<&'a Runs>,
}

impl<'a> Slide<'a> {
    /// The one that is on the board.
    pub fn showing(playback: &'a Playback, explain: &'a Explain) -> Self {
        let (moves, lesson) = (playback.committed(), explain.lesson.as_ref());
        let runs = explain.runs_through(moves);
        Self {
            level: playback.level(),
            moves,
            outcome: playback.history().outcomes()[..moves.len()].last(),
            is_moving: playback.under_way().is_some() && lesson.is_none() && runs.is_none(),
            lesson,
            runs,
        }
    }

    /// Of its move. The start is 0.
    pub fn number(self) -> usize {
        self.moves.len()
    }

    /// Such as `2` or `2.6`.
    pub fn label(self) -> String {
        let step = self.lesson.map(|lesson| format!(".{}", lesson.at + 1));
        format!("{}{}", self.number(), step.unwrap_or_default())
    }

    /// The move, and what came of it once that can be seen. At the start, the level's title.
    pub fn heading(self, words: &Words) -> [String; 2] {
        let Some(outcome) = self.outcome else { return [title_of(self.level, words), default()] };
        let [made, result] = self.level.board.describe_move(outcome, words);
        // Each of two runs has a result of its own.
        let is_plain = !self.is_moving && self.lesson.is_none() && self.runs.is_none();
        [made, if is_plain { result } else { default() }]
    }

    /// Whether all of its move has been shown.
    pub fn ends_move(self) -> bool {
        self.lesson.is_none_or(Lesson::is_at_end)
    }

    /// How the runs part, if they do so here.
    pub fn fork(self) -> Option<&'a Fork> {
        self.runs?.fork_in(self.number()).filter(|_| self.ends_move())
    }

    /// The game's words and then the author's, a paragraph to a line.
    pub fn caption(self, words: &Words) -> Option<String> {
        let own = [self.own_for_step(words), self.own_for_move(words)].into_iter().flatten();
        let mut lines: Vec<String> =
            own.map(|text| clipped(text, LONGEST_CAPTION).into()).collect();
        if let Some(runs) = self.fork().and(self.runs) {
            let why = if lines.is_empty() { advice(runs.mistake, words) } else { lines.join("\n") };
            return Some(say!(words, "runs-part-here", why = why));
        }
        lines.splice(..0, self.lesson.map(|lesson| lesson.caption(words)));
        lines.extend(self.tells_of_agreement().then(|| say!(words, "runs-agree")));
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// Runs that never part say so at the start and at the end.
    fn tells_of_agreement(self) -> bool {
        let runs = self.runs.filter(|runs| runs.parting().is_none() && self.ends_move());
        runs.is_some_and(|runs| [0, runs.moves.len()].contains(&self.number()))
    }

    /// A level's captions tell of its own moves, and would be false of any others.
    fn own_for_step(self, words: &Words) -> Option<&'a str> {
        let lesson = self.lesson.filter(|lesson| lesson.round.is_none())?;
        let text = self.level.step_in(words.tag(), self.number(), lesson.at + 1)?;
        (self.level.moves.is_empty() || self.level.moves.starts_with(self.moves)).then_some(text)
    }

    fn own_for_move(self, words: &Words) -> Option<&'a str> {
        let made = &self.moves[..self.number() - usize::from(self.is_moving)];
        let text = self.level.caption_in(words.tag(), made.len()).filter(|_| self.ends_move())?;
        let script = self.level.script();
        (script.is_empty() || script.starts_with(made)).then_some(text)
    }
}

/// That of the slide on the board.
pub fn caption(playback: &Playback, explain: &Explain, words: &Words) -> Option<String> {
    Slide::showing(playback, explain).caption(words)
}

//! What a film will show, worked out without drawing it: how long each part lasts, and what it says.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use super::{ExportError, Film, film::go_on};
use crate::{
    game::{
        prelude::*,
        scene::{LIVELY_SECONDS, join_captions},
        view::{Explained, Timed},
    },
    level::Level,
    sim::{Board, Move, Puzzle, Status},
};

/// Seconds that a film holds its first frame, and its last.
const OPENING_HOLD: f32 = 0.6;
const CLOSING_HOLD: f32 = 2.0;
/// Seconds that shards and dust are given after a move, and after the last to be gone; and confetti too.
const AFTER_A_MOVE: f32 = 0.3;
const AFTER_THE_LAST: f32 = 0.8;
const AFTER_A_WIN: f32 = 1.9;
/// Frames that a command takes to set the board moving.
const STARTING_FRAMES: u32 = 2;
/// How fast a caption is read. A Korean syllable is three bytes, and takes about as long as three letters.
const BYTES_A_SECOND: f32 = 45.0;
/// Of the captions, so many of the longest are kept to be measured.
const LONGEST_KEPT: usize = 12;

/// Lengths are in frames.
#[derive(Debug, Default)]
pub struct Storyboard {
    pub opening: u32,
    /// Each move or, in explain mode, each step, with the pause after it.
    pub parts: Vec<u32>,
    pub closing: u32,
    /// The longest captions, which the caption bar must have room for.
    pub captions: Vec<String>,
}

/// A move or a step, with lengths in seconds at normal speed.
struct Segment {
    motion: f32,
    least_pause: f32,
    caption: Option<String>,
}

impl Storyboard {
    /// It stops as soon as the parts are too many for a strip.
    pub fn of(film: &Film, cancel: &AtomicBool) -> Result<Self, ExportError> {
        let style = film.style;
        let planner = Planner {
            film,
            level: film.captioned_level(),
            words: Words::new(style.language),
            timings: style.theme().timings,
        };
        let frames = |seconds: f32| (seconds * style.fps as f32).ceil() as u32;
        let reading = |caption: &Option<String>| {
            caption.as_ref().map_or(0.0, |text| text.len() as f32 / BYTES_A_SECOND)
        };

        let (opening, mut storyboard, mut board) =
            (film.opening(), Self::default(), film.level.board.clone());
        let caption = planner.own_caption(opening.number, None).filter(|_| opening.step.is_none());
        storyboard.opening = frames(OPENING_HOLD.max(reading(&caption) / style.speed));
        storyboard.keep(caption);
        for (number, &mv) in (1..).zip(&film.moves[..film.range.end]) {
            go_on(cancel)?;
            if number > opening.number {
                for part in planner.parts(&board, mv, number)? {
                    let seconds = part.motion + part.least_pause.max(reading(&part.caption));
                    storyboard.parts.push(frames(seconds / style.speed) + STARTING_FRAMES);
                    storyboard.keep(part.caption);
                }
                film.panels(storyboard.parts.len())?;
            } else if number == opening.number && opening.step.is_some() {
                storyboard
                    .keep(planner.parts(&board, mv, number)?.pop().and_then(|part| part.caption));
            }
            board.apply(mv).map_err(|_| ExportError::Range(film.range.end, number - 1))?;
        }
        let afterwards = if board.status() == Status::Won { AFTER_A_WIN } else { AFTER_THE_LAST };
        storyboard.closing = frames(afterwards / style.speed) + frames(CLOSING_HOLD);
        Ok(storyboard)
    }

    pub fn frames(&self) -> u64 {
        self.parts
            .iter()
            .chain([&self.opening, &self.closing])
            .map(|&frames| u64::from(frames))
            .sum()
    }

    fn keep(&mut self, caption: Option<String>) {
        let Some(caption) = caption.filter(|caption| !self.captions.contains(caption)) else {
            return;
        };
        let breadth = |letter: char| match letter {
            '\n' => 60,
            _ if letter.is_ascii() => 1,
            _ => 2,
        };
        self.captions.push(caption);
        self.captions.sort_by_cached_key(|text| Reverse(text.chars().map(breadth).sum::<usize>()));
        self.captions.truncate(LONGEST_KEPT);
    }
}

struct Planner<'a> {
    film: &'a Film,
    level: Level,
    words: Words,
    timings: Timings,
}

impl Planner<'_> {
    /// What the level says once `made` moves are made, under the caption of a step if there is one.
    fn own_caption(&self, made: usize, step: Option<String>) -> Option<String> {
        join_captions(step, self.level.caption_in(self.words.tag(), made))
    }

    /// What is shown of move `number`, which is made on `board`.
    fn parts(&self, board: &Board, mv: Move, number: usize) -> Result<Vec<Segment>, ExportError> {
        let timings = &self.timings;
        let seconds = |events: &Vec<_>| {
            events.iter().map(|event| board.seconds(event, timings)).fold(0.0, f32::max)
        };
        let ticks: Vec<_> = board.ticks(mv).iter().map(seconds).collect();
        let Some(steps) = self.film.explain.then(|| board.steps(mv)).flatten() else {
            let (motion, caption) =
                (ticks.iter().sum::<f32>() + AFTER_A_MOVE, self.own_caption(number, None));
            return Ok(vec![Segment { motion, least_pause: timings.between_moves / 2.0, caption }]);
        };

        let count = steps.count();
        let shown = self.film.last_step.filter(|_| number == self.film.range.end).unwrap_or(count);
        if shown > count {
            return Err(ExportError::Step { number, step: shown, count });
        }
        let part = |step: usize| {
            let (text, is_last) = (Some(steps.caption(step, &self.words)), step + 1 == count);
            let from = step.checked_sub(1).map_or(0, |before| steps.ticks(before));
            let to = if is_last { ticks.len() } else { steps.ticks(step) };
            Segment {
                motion: ticks[from..to].iter().sum::<f32>().max(LIVELY_SECONDS),
                least_pause: timings.explain_step / 2.0,
                caption: if is_last { self.own_caption(number, text) } else { text },
            }
        };
        Ok((0..shown).map(part).collect())
    }
}

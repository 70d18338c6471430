//! How long each slide of a film lasts, and how much room its captions need.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use super::{ExportError, Film, slides::Slides};
use crate::{
    game::{
        prelude::*,
        scene::{LIVELY_SECONDS, Slide},
        view::Timed,
    },
    sim::{Board, Puzzle, Status},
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
pub struct Storyboard {
    pub slides: Slides,
    pub opening: u32,
    /// Each slide after the first, with the pause after it.
    pub parts: Vec<u32>,
    pub closing: u32,
    /// The longest captions, which the caption bar must have room for.
    pub captions: Vec<String>,
}

impl Storyboard {
    /// It stops as soon as the parts are too many for a strip.
    pub fn of(film: &Film, cancel: &AtomicBool) -> Result<Self, ExportError> {
        let (style, slides, words) =
            (film.style, Slides::of(film), Words::new(film.style.language));
        let frames = |seconds: f32| (seconds * style.fps as f32).ceil() as u32;
        let mut pace =
            Pace { timings: style.theme().timings, number: 0, ticks: Vec::new(), done: 0 };
        let (mut opening, mut parts, mut captions) = (None, Vec::new(), Vec::new());
        let end = slides.walk(cancel, |slide, before| {
            let caption = slide.caption(&words);
            let reading = caption.as_ref().map_or(0.0, |text| text.len() as f32 / BYTES_A_SECOND);
            caption.into_iter().for_each(|caption| keep(&mut captions, caption));
            if opening.is_none() {
                opening = Some(frames(OPENING_HOLD.max(reading / style.speed)));
            } else {
                parts.push(
                    frames(pace.seconds(slide, before, reading) / style.speed) + STARTING_FRAMES,
                );
            }
            film.panels(parts.len()).map(drop)
        })?;
        let afterwards = if end.status() == Status::Won { AFTER_A_WIN } else { AFTER_THE_LAST };
        let closing = frames(afterwards / style.speed) + frames(CLOSING_HOLD);
        Ok(Self { slides, opening: opening.unwrap_or_default(), parts, closing, captions })
    }

    pub fn frames(&self) -> u64 {
        self.parts
            .iter()
            .chain([&self.opening, &self.closing])
            .map(|&frames| u64::from(frames))
            .sum()
    }
}

fn keep(longest: &mut Vec<String>, caption: String) {
    let breadth = |letter: char| match letter {
        '\n' => 60,
        _ if letter.is_ascii() => 1,
        _ => 2,
    };
    if !longest.contains(&caption) {
        longest.push(caption);
        longest.sort_by_cached_key(|text| Reverse(text.chars().map(breadth).sum::<usize>()));
        longest.truncate(LONGEST_KEPT);
    }
}

struct Pace {
    timings: Timings,
    /// The move that is being timed, the seconds of each of its ticks, and how many have been shown.
    number: usize,
    ticks: Vec<f32>,
    done: usize,
}

impl Pace {
    /// At normal speed, for the next slide, whose move is made on `board` and whose caption takes so long.
    fn seconds(&mut self, slide: Slide, board: &Board, reading: f32) -> f32 {
        let timings = &self.timings;
        if let Some(&mv) = slide.moves.last().filter(|_| slide.number() != self.number) {
            let longest = |events: &Vec<_>| {
                events.iter().map(|event| board.seconds(event, timings)).fold(0.0, f32::max)
            };
            (self.number, self.ticks, self.done) =
                (slide.number(), board.ticks(mv).iter().map(longest).collect(), 0);
        }
        let due = slide.lesson.map_or(usize::MAX, |lesson| lesson.ticks()).min(self.ticks.len());
        let motion: f32 = self.ticks[std::mem::replace(&mut self.done, due)..due].iter().sum();
        match slide.lesson {
            // Each round says much the same as the one before.
            Some(lesson) if lesson.round > Some(0) => LIVELY_SECONDS,
            Some(_) => motion.max(LIVELY_SECONDS) + reading.max(timings.explain_step / 2.0),
            None if slide.runs.is_some() => motion + reading.max(timings.explain_step),
            None => motion + AFTER_A_MOVE + reading.max(timings.between_moves / 2.0),
        }
    }
}

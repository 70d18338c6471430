//! The words of a page.

use super::html::{PageSlide, Part, Picture, Run, intro_html};
use crate::{
    game::{
        export::{Film, worksheet::Worksheet},
        prelude::*,
        scene::Slide,
        view::{Described, PuzzleText, title_of},
    },
    level::{Level, Pack, to_code},
    sim::Puzzle,
};

impl Part {
    pub fn of_chapter(id: String, chapter: &Pack, with_intro: bool, words: &Words) -> Self {
        let (title, note) =
            (chapter.title_in(words.tag()).into(), chapter.note_in(words.tag()).into());
        let part = Self {
            id,
            title,
            note,
            author: byline(&chapter.author, words),
            is_chapter: true,
            ..default()
        };
        part.with_intro(if with_intro { chapter.intro_in(words.tag()) } else { "" })
    }

    /// With only its intro so far.
    pub fn of_level(id: String, film: &Film, words: &Words) -> Self {
        let level = &film.level;
        let part = Self {
            id,
            title: title_of(level, words),
            author: byline(&level.author, words),
            ..default()
        };
        if film.worksheet {
            // Whatever else a level holds may give the answer away.
            let bare =
                Level::new(&part.title, level.board.clone()).with_moves(level.script().into());
            return Self { code: to_code(&bare), ..part };
        }
        let part = Self { note: level.note_in(words.tag()).into(), code: to_code(level), ..part };
        part.with_intro(level.intro_in(words.tag()))
    }

    fn with_intro(mut self, intro: &str) -> Self {
        for (number, slide) in (1..).zip(intro_slides(intro)) {
            let id = format!("{}-intro-{number}", self.id);
            self.slides.push(PageSlide { id, intro: intro_html(&slide), ..default() });
        }
        self
    }

    pub fn add(&mut self, slide: Slide, pictures: Vec<Picture>, film: &Film, words: &Words) {
        let (label, [mut heading, result]) = (slide.label(), slide.heading(words));
        let round =
            slide.lesson.and_then(|lesson| lesson.round).map(|round| format!("-{}", round + 1));
        let is_round = round.is_some();
        let id = format!("{}-{label}{}", self.id, round.unwrap_or_default());
        let (mut task, mut boxes) = (String::new(), None);
        if slide.number() == 0 {
            heading = say!(words, "start");
            if film.worksheet {
                let sheet = Worksheet::of(film, words);
                (task, boxes) = (sheet.task, Some((1..=sheet.boxes).collect()));
            } else if let Some([goal, _]) = film.level.board.describe_goal(words) {
                let wins = film.level.board.is_solved_by(&film.moves);
                task = say!(
                    words,
                    "page-goal",
                    goal = goal,
                    count = if wins { film.moves.len() } else { 0 }
                );
            }
        }

        let runs = |paragraph: &str| {
            let run = |(text, is_code): (&str, _)| Run { text: text.into(), marked: is_code };
            caption_runs(paragraph).into_iter().map(run).collect()
        };
        let caption = slide.caption(words).unwrap_or_default().lines().map(runs).collect();
        let lit = slide.lesson.map(|lesson| lesson.line()).filter(|_| film.pseudocode);
        let code = lit.map(|_| PuzzleText::Pseudocode.of(film.level.board.kind(), words));
        let line = |(index, text): (_, &str)| Run { text: text.into(), marked: lit == Some(index) };
        let pseudocode = code.unwrap_or_default().lines().enumerate().map(line).collect();
        self.slides.push(PageSlide {
            id,
            label,
            is_round,
            heading,
            result,
            task,
            caption,
            pseudocode,
            pictures,
            boxes,
            ..default()
        });
    }
}

fn byline(author: &str, words: &Words) -> String {
    if author.is_empty() { String::new() } else { say!(words, "by-author", author = author) }
}

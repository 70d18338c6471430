//! A level or a pack as one web page. The studio draws the pictures, and all else is text.

mod html;
mod picture;
mod text;

use std::{fs::File, sync::atomic::AtomicBool};

use html::Part;
use picture::Camera;

use super::{ExportError, Film, FilmStyle, slides::Slides};
use crate::{
    game::{prelude::*, view::Drawable},
    level::{Entry, Level, Pack, Severity},
    sim::Puzzle,
};

/// On one page. There are fewer if they are larger than usual.
const MOST_PICTURES: usize = 2000;

/// What a page will show, counted and not yet drawn.
pub struct Page<'a> {
    film: &'a Film,
    levels: Vec<Shown<'a>>,
    pub pictures: usize,
}

struct Shown<'a> {
    /// The pack and the chapters that begin with it.
    begins: Vec<&'a Pack>,
    /// The folder that it is in.
    chapter: Option<&'a Pack>,
    film: Film,
    slides: Slides,
}

impl<'a> Page<'a> {
    /// It refuses too much as soon as that is counted.
    pub fn of(film: &'a Film, cancel: &AtomicBool) -> Result<Self, ExportError> {
        let mut page = Self { film, levels: Vec::new(), pictures: 0 };
        let Some(pack) = film.pack.as_deref() else {
            page.add(Vec::new(), None, film.clone(), cancel)?;
            return Ok(page);
        };
        // A `pack.ron` that cannot be read would lose the order and the intro without a word.
        let mut problems = pack.folders().into_iter().flat_map(|folder| &folder.problems);
        if let Some(faulty) = problems.find(|it| it.worst().is_some_and(Severity::is_error)) {
            return Err(ExportError::Unplayable(faulty.name().into()));
        }
        for section in pack.sections() {
            for entry in section.entries.iter().filter(|it| it.reading.is_meant_as_level()) {
                let name = || entry.path.display().to_string();
                let level = entry.reading.level().ok_or_else(|| ExportError::Unplayable(name()))?;
                level.board.check_size().map_err(|why| ExportError::LevelTooLarge(name(), why))?;
                page.add(
                    pack.begun_by(entry).collect(),
                    Some(section.chapter),
                    film_of(entry, level, film),
                    cancel,
                )?;
            }
        }
        if page.levels.is_empty() { Err(ExportError::EmptyPack) } else { Ok(page) }
    }

    fn add(
        &mut self,
        begins: Vec<&'a Pack>,
        chapter: Option<&'a Pack>,
        film: Film,
        cancel: &AtomicBool,
    ) -> Result<(), ExportError> {
        let pixels =
            |style: FilmStyle| style.size.iter().map(|&side| side as usize).product::<usize>();
        let most =
            (MOST_PICTURES * pixels(FilmStyle::default()) / pixels(film.style)).min(MOST_PICTURES);
        let slides = Slides::of(&film);
        slides.walk(cancel, |slide, _| {
            self.pictures += 1 + usize::from(slide.runs.is_some());
            if self.pictures > most { Err(ExportError::Pictures(most)) } else { Ok(()) }
        })?;
        self.levels.push(Shown { begins, chapter, film, slides });
        Ok(())
    }

    pub fn first_film(&self) -> &Film {
        &self.levels[0].film
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    pub fn write(
        self,
        file: File,
        report: &dyn Fn(usize, usize),
        cancel: &AtomicBool,
    ) -> Result<(), ExportError> {
        let (style, words) = (self.film.style, Words::new(self.film.style.language));
        let (mut camera, mut parts, mut done) = (Camera::new(style)?, Vec::new(), 0);
        let root = self.film.pack.as_deref();
        // How many chapters a folder's levels are within.
        let depth = |folder: &Pack| {
            let inside = root.and_then(|root| folder.path.strip_prefix(&root.path).ok());
            inside.map_or(0, |path| path.components().count())
        };
        for (number, shown) in (1..).zip(&self.levels) {
            for &chapter in &shown.begins {
                let id = format!("chapter-{number}-{}", depth(chapter));
                let part = Part::of_chapter(id, chapter, !self.film.worksheet, &words);
                parts.push(Part {
                    depth: depth(chapter).saturating_sub(1),
                    is_whole: depth(chapter) == 0,
                    ..part
                });
            }
            let mut part = Part::of_level(format!("level-{number}"), &shown.film, &words);
            (part.depth, part.is_whole) = (shown.chapter.map_or(0, depth), root.is_none());
            shown.slides.walk(cancel, |slide, _| {
                report(done, self.pictures);
                let pictures = camera.take(&shown.film, &shown.slides, slide, &words)?;
                done += pictures.len();
                part.add(slide, pictures, &shown.film, &words);
                Ok(())
            })?;
            parts.push(part);
        }
        Ok(html::write(file, &parts, &style.theme(), &words)?)
    }
}

/// A level of a pack with its own moves, and the options of `like`.
fn film_of(entry: &Entry, level: &Level, like: &Film) -> Film {
    let moves = if level.board.is_sandbox() { Some(level.script()) } else { level.solution() };
    let own = Film::new(level.clone(), moves.unwrap_or_default().into(), like.output.clone());
    Film {
        style: FilmStyle {
            look: like.style.look.or(Look::named(entry.played_look())),
            ..like.style
        },
        explain: like.explain,
        pseudocode: like.pseudocode,
        worksheet: like.worksheet,
        mistake: like.mistake.filter(|it| it.fits(&level.board)).or(own.mistake),
        ..own
    }
}

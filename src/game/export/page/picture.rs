//! The pictures of a page: taken in the studio, reduced to a palette, and described in words.

use std::{io, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};

use super::html::Picture;
use crate::{
    game::{
        export::{
            ExportError, FigureFrame, Film, FilmStyle, Studio,
            palette::{Palette, Rgb, tally},
            slides::Slides,
        },
        playback::Playback,
        prelude::*,
        scene::{RunCards, RunsPane, Slide},
        view::PuzzleText,
    },
    sim::{Board, Puzzle},
};

/// In characters, of a board as text.
const LONGEST_BOARD: usize = 700;

pub struct Camera {
    studio: Studio,
    /// That of the level's first picture, so that its colours hold still from slide to slide.
    palette: Option<Palette>,
}

impl Camera {
    pub fn new(style: FilmStyle) -> Result<Self, ExportError> {
        Ok(Self { studio: Studio::new(style)?, palette: None })
    }

    /// One picture of `slide`, or one of each run. The slides of a level must come in order.
    pub fn take(
        &mut self,
        film: &Film,
        slides: &Slides,
        slide: Slide,
        words: &Words,
    ) -> Result<Vec<Picture>, ExportError> {
        self.bring_up(film, slides, slide)?;
        let board = self.studio.app.world().resource::<Playback>().board().clone();
        let Some((runs, cards)) = slide.runs.zip(RunCards::new(slide, &board)) else {
            return Ok(vec![self.develop(describe(&board, slide, words))?]);
        };
        let of_run = |(run, name): (usize, String)| {
            self.studio.app.world_mut().resource_mut::<FigureFrame>().runs = RunsPane::One(run);
            self.studio.settle()?;
            let wrong = runs.wrong.as_ref().filter(|_| run == 1 && slide.fork().is_some());
            let alt = format!("{name}. {}", describe(wrong.unwrap_or(&board), slide, words));
            Ok(Picture { name, summary: cards.diagram(run).summary(words), ..self.develop(alt)? })
        };
        runs.names(words).into_iter().enumerate().map(of_run).collect()
    }

    fn bring_up(&mut self, film: &Film, slides: &Slides, slide: Slide) -> Result<(), ExportError> {
        // The start of an exercise has no move to come, or a miner would be aiming it.
        let hides_moves = slide.number() == 0 && !film.level.board.is_sandbox();
        let moves = if hides_moves { &[] } else { &slides.moves[..] };
        let playback = self.studio.app.world().resource::<Playback>();
        let is_new = !Arc::ptr_eq(playback.level(), &slides.level);
        let lacks_moves = playback.history().line().moves != moves;
        if is_new {
            self.studio.app.world_mut().resource_mut::<Theme>().set_if_neq(film.style.theme());
            self.palette = None;
        }
        if is_new || lacks_moves {
            self.studio.open(slides, moves, film.explain)?;
        }
        self.studio.show(slide)
    }

    fn develop(&mut self, alt: String) -> Result<Picture, ExportError> {
        let (bytes, [width, height]) = (self.studio.picture()?, self.studio.picture_size());
        let pixels = || {
            bytes.as_chunks().0.iter().map(|&[red, green, blue, _]| -> Rgb { [red, green, blue] })
        };
        let tally = tally(pixels());
        let palette = self.palette.get_or_insert_with(|| Palette::of(&tally));
        let colouring = palette.colour(&tally);
        let indices: Vec<_> = pixels().map(|pixel| colouring.indices[&pixel]).collect();

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colouring.own.as_ref().unwrap_or(&palette.colours).as_flattened());
        encoder.set_compression(png::Compression::High);
        // A filter predicts from neighbouring values, and the indices of near colours are not near.
        encoder.set_filter(png::Filter::NoFilter);
        let written =
            encoder.write_header().and_then(|mut writer| writer.write_image_data(&indices));
        written.map_err(io::Error::from)?;
        Ok(Picture { png: STANDARD.encode(file), width, height, alt, ..default() })
    }
}

fn describe(board: &Board, slide: Slide, words: &Words) -> String {
    let lines = clipped(&board.to_string(), LONGEST_BOARD).lines().collect::<Vec<_>>().join(" / ");
    let puzzle = PuzzleText::Name.of(board.kind(), words);
    let when = match (slide.number(), slide.lesson) {
        (0, _) => "start",
        (_, None) => "move",
        (_, Some(_)) => "step",
    };
    say!(words, "page-picture", puzzle = puzzle, when = when, label = slide.label(), lines = lines)
}

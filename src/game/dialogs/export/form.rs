//! What is chosen in the export dialog, and the film that it comes to.

use std::{path::PathBuf, sync::Arc};

use super::material::{Material, MovesOf, Scope};
use crate::{
    game::{
        export::{Film, FilmStyle, Still},
        prelude::*,
    },
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ExportForm>();
    app.add_systems(OnEnter(Dialog::Export), start_from_screen);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Medium {
    #[default]
    Gif,
    Mp4,
    WebM,
    Picture,
    Strip,
    Worksheet,
    Page,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportForm {
    pub kind: Medium,
    pub scope: Scope,
    pub moves_of: MovesOf,
    /// Leaves out the run with the level's own mistake.
    pub alone: bool,
    pub explain: bool,
    pub pseudocode: bool,
    pub columns: Option<usize>,
    pub style: FilmStyle,
    /// Moves left out of a film or a strip, at the start and at the end.
    pub trim: (usize, usize),
    /// What a picture shows.
    pub still: Still,
}

impl ExportForm {
    pub fn moves(&self, material: &Material) -> Vec<Move> {
        let solution =
            material.moves_of(MovesOf::Solution).filter(|_| self.kind == Medium::Worksheet);
        solution.or_else(|| material.moves_of(self.moves_of)).unwrap_or_default()
    }

    pub fn file_name(&self) -> &'static str {
        match self.kind {
            Medium::Gif => "lodestone.gif",
            Medium::Mp4 => "lodestone.mp4",
            Medium::WebM => "lodestone.webm",
            Medium::Picture | Medium::Strip | Medium::Worksheet => "lodestone.png",
            Medium::Page => "lodestone.html",
        }
    }

    /// Whether it is of one level, and not a page of many.
    pub fn is_of_one_level(&self) -> bool {
        self.kind != Medium::Page || self.scope == Scope::Level
    }

    pub fn film(&self, material: &Material, output: PathBuf) -> Film {
        let level = material.playback.level();
        let pack = material.folder(self.scope).filter(|_| !self.is_of_one_level());
        let worksheet = self.kind == Medium::Worksheet;
        let moves = self.moves(material);
        let last = moves.len().saturating_sub(self.trim.1);
        let (range, last_step) = match self.kind {
            Medium::Picture => (0..self.still.number.min(moves.len()), self.still.step),
            _ => (self.trim.0.min(last)..last, None),
        };
        Film {
            last_step: last_step.filter(|_| self.explain && !range.is_empty()),
            range,
            style: FilmStyle { look: self.style.look.filter(|_| pack.is_none()), ..self.style },
            explain: self.explain && !worksheet,
            pseudocode: self.explain && self.pseudocode && !worksheet,
            mistake: level.known_mistake().filter(|_| !self.alone && pack.is_none()),
            worksheet,
            pack: pack.cloned().map(Arc::new),
            strip: self.kind == Medium::Strip,
            columns: self.columns,
            ..Film::new((**level).clone(), moves, output)
        }
    }

    /// The picture of `film` that is nearest to the one on screen.
    pub fn still_in(&self, film: &Film) -> Still {
        let number = self.still.number.clamp(film.range.start, film.range.end);
        let step = self.still.step.filter(|_| number == self.still.number).unwrap_or(1);
        match self.kind {
            Medium::Picture => film.opening(),
            _ => {
                Still { number, step: (self.explain && number > film.range.start).then_some(step) }
            }
        }
    }
}

/// The size, the speed and the like stay as they were last chosen.
fn start_from_screen(
    material: Material,
    came_from: Res<PreviousState<Dialog>>,
    mut form: ResMut<ExportForm>,
) {
    let at_rest = Still { number: material.playback.committed().len(), step: None };
    let lesson = material.explain.lesson.as_ref();
    let (kind, scope) = match lesson {
        _ if !material.has_level() => (Medium::Page, Scope::Pack),
        Some(_) => (Medium::Picture, Scope::Level),
        None => (form.kind, Scope::Level),
    };
    *form = ExportForm {
        kind,
        scope,
        moves_of: MovesOf::Attempt,
        alone: false,
        explain: material.explain.on,
        style: material.style(form.style),
        trim: (0, 0),
        still: lesson
            .map_or(at_rest, |lesson| Still { number: lesson.made + 1, step: Some(lesson.at + 1) }),
        ..*form
    };
    if **came_from == Dialog::Replays {
        (form.kind, form.moves_of) = (Medium::Gif, MovesOf::BestWin);
    }
}

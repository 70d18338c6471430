//! What the export dialog has to choose from.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;

use crate::{
    game::{
        attempt::{Attempt, Par},
        export::{Film, FilmStyle},
        playback::Playback,
        prelude::*,
        profile::Settings,
        scene::Explain,
    },
    level::{Mistake, Pack},
    sim::Move,
};

/// What goes on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    Level,
    Chapter,
    Pack,
}

/// Whose moves are exported.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum MovesOf {
    #[default]
    Attempt,
    BestWin,
    Solution,
}

/// What there is to export, and how the screen shows it.
#[derive(SystemParam)]
pub struct Material<'w> {
    pub playback: Res<'w, Playback>,
    par: Res<'w, Par>,
    attempt: Attempt<'w>,
    pub explain: Res<'w, Explain>,
    settings: Res<'w, Settings>,
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
}

impl Material<'_> {
    pub fn moves_of(&self, source: MovesOf) -> Option<Vec<Move>> {
        match source {
            MovesOf::Attempt => Some(self.playback.history().line().moves.clone()),
            MovesOf::BestWin => self.attempt.best_win(),
            MovesOf::Solution => self.par.solution().map(Vec::from),
        }
    }

    pub fn style(&self, rest: FilmStyle) -> FilmStyle {
        FilmStyle {
            theme: self.settings.theme,
            look: self.theme.look,
            language: self.words.language(),
            ..rest
        }
    }

    /// Whether a level is open. If not, the dialog is over a pack's page.
    pub fn has_level(&self) -> bool {
        self.attempt.open.is_some()
    }

    /// The folder that `scope` stands for, if there is one. A pack is no chapter of itself.
    pub fn folder(&self, scope: Scope) -> Option<&Pack> {
        let Attempt { open, library, .. } = &self.attempt;
        let origin = open.as_ref().map(|open| &open.origin);
        let shelf = origin.map_or(Some(library.shown), |it| Some(library.locate(it)?.0));
        let pack = &*library.shelves.get(shelf?)?.pack;
        match scope {
            Scope::Level => None,
            Scope::Chapter => {
                Some(library.chapter_of(origin?)?.0).filter(|it| it.path != pack.path)
            }
            Scope::Pack => Some(pack),
        }
    }

    /// A strip of the attempt beside a run that makes `mistake`.
    pub fn side_by_side(&self, mistake: Mistake, output: PathBuf) -> Film {
        let (level, moves) = (self.playback.level(), &self.playback.history().line().moves);
        let film = Film::new((**level).clone(), moves.clone(), output);
        Film { style: self.style(film.style), strip: true, mistake: Some(mistake), ..film }
    }
}

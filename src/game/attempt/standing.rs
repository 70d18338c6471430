//! Where the level on the board stands: its place, its look, its par, and the ways on from it.

use bevy::ecs::system::SystemParam;

use super::Par;
use crate::{
    game::{
        navigation::OpenLevel,
        playback::Playback,
        prelude::*,
        profile::{Library, Origin, Records},
        view::Workbench,
    },
    sim::{Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wear_look.in_set(Phase::Input));
}

/// The attempt on the board, and where its level stands. A level being tested stands nowhere.
#[derive(SystemParam)]
pub struct Attempt<'w> {
    pub playback: Res<'w, Playback>,
    pub par: Res<'w, Par>,
    pub open: Option<Res<'w, OpenLevel>>,
    pub library: Res<'w, Library>,
    pub records: Res<'w, Records>,
}

impl Attempt<'_> {
    /// Where the level is from: its chapter and number, or what stands in for them.
    pub fn place(&self, words: &Words) -> String {
        let Some(origin) = self.open.as_ref().map(|open| &open.origin) else {
            return say!(words, "place-editor");
        };
        match (origin, self.library.chapter_of(origin)) {
            (_, Some((chapter, number))) => {
                say!(
                    words,
                    "place",
                    chapter = clipped(chapter.title_in(words.tag()), 60),
                    number = number,
                    count = chapter.entries.len()
                )
            }
            (Origin::Endless(difficulty, _), _) => {
                say!(words, "place-endless", difficulty = *difficulty)
            }
            (Origin::Daily(day, _), _) => {
                say!(words, "place-daily", weekday = day.weekday().to_monday_one_offset())
            }
            (Origin::File(path), _) => file_name(path),
            _ => say!(words, "place-pasted"),
        }
    }

    /// What follows the count of moves.
    pub fn against_par(&self, words: &Words) -> String {
        match self.par.moves() {
            _ if self.playback.board().is_sandbox() => {
                say!(words, "moves-made", count = self.playback.committed().len())
            }
            Some(par) => say!(words, "of-par", par = par),
            None if self.par.is_pending() => say!(words, "par-pending"),
            None if let Some(best) = self.par.to_match() => say!(words, "best-known", count = best),
            None if self.par.is_impossible() => say!(words, "par-none"),
            None => say!(words, "par-unknown"),
        }
    }

    /// The player's shortest win of this level.
    pub fn best_win(&self) -> Option<Vec<Move>> {
        self.records.best_win(&self.open.as_ref()?.key, self.playback.history().start())
    }

    /// Whether there is a best win, or a replay that came with the level.
    pub fn has_replay(&self) -> bool {
        let has_won = self.open.as_ref().is_some_and(|open| self.records.has_won(&open.key));
        has_won || !self.playback.level().attempt.is_empty()
    }

    /// What going back leads to from here.
    pub fn way_back(&self, words: &Words) -> String {
        match self.open.as_ref().map(|open| &open.origin) {
            Some(Origin::Endless(..)) => say!(words, "endless"),
            Some(Origin::Daily(..)) => say!(words, "calendar"),
            Some(origin) if self.library.picked_from(origin).is_some() => say!(words, "levels"),
            _ => say!(words, "map"),
        }
    }

    /// What going on leads to from a level that is won.
    pub fn way_on(&self, origin: &Origin, words: &Words) -> String {
        let journey = &self.library.journey;
        if self.library.has_next(origin) {
            say!(words, "next")
        } else if journey.ends_at(origin) && journey.is_over(&self.records) {
            say!(words, "raise-lodestone")
        } else if matches!(origin, Origin::Daily(..)) {
            say!(words, "calendar")
        } else {
            say!(words, "more-levels")
        }
    }
}

/// A level looks the same in the editor as in play.
fn wear_look(
    open: Option<Res<OpenLevel>>,
    bench: Option<Res<Workbench>>,
    library: Res<Library>,
    mut look: ResMut<WantedLook>,
) {
    let (level, of_pack) = match (&open, &bench) {
        (Some(open), _) if !open.is_changed() && !library.is_changed() => return,
        (Some(open), _) => {
            let of_pack = library.entry(&open.origin).map_or(&open.pack_look, |entry| &entry.look);
            (open.reading.draft(), of_pack)
        }
        (None, Some(bench)) => (bench.document.level(), &bench.pack_look),
        (None, None) => {
            look.set_if_neq(WantedLook(None));
            return;
        }
    };
    // While the text cannot be read, the last level stays on the board in its look.
    if let Some(level) = level {
        look.set_if_neq(WantedLook(Look::named(level.look_within(of_pack))));
    }
}

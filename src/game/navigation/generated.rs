//! Levels that are made on request: those of Endless, one ahead of the player, and each day's.

use std::sync::{Arc, OnceLock};

use jiff::civil::Date;

use super::OpenLevel;
use crate::{
    game::{prelude::*, profile::Origin, view::PuzzleText},
    level::{self, Level, Translation},
    search::{self, Difficulty, Kind},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        make_the_next.run_if(resource_exists_and_changed::<OpenLevel>).in_set(Phase::React),
    );
}

/// The next level of Endless. Whoever asks for it while it is being made waits for it.
#[derive(Resource, Clone)]
pub struct NextEndless {
    pub choice: (Kind, Difficulty),
    made: Arc<OnceLock<Origin>>,
}

impl NextEndless {
    pub fn new(choice: (Kind, Difficulty)) -> Self {
        Self { choice, made: default() }
    }

    pub fn origin(&self) -> Origin {
        self.made_by(search::generate).clone()
    }

    fn made_by(&self, generate: fn(Kind, Difficulty, u64) -> Level) -> &Origin {
        self.made.get_or_init(|| {
            let ((kind, difficulty), seed) = (self.choice, fastrand::u64(..1_000_000));
            let number = difficulty.number();
            let title =
                |words: &Words| format!("{} {number}-{seed}", PuzzleText::Name.of(kind, words));
            Origin::Endless(number, code_of(generate(kind, difficulty, seed), seed, title))
        })
    }
}

/// It takes one thread, so that the level in play stays smooth.
fn make_the_next(open: Res<OpenLevel>, jobs: Res<Jobs>, mut commands: Commands) {
    let Some(next) = open.endless_choice().map(NextEndless::new) else { return };
    commands.insert_resource(next.clone());
    jobs.spawn(move |_| {
        next.made_by(|kind, difficulty, seed| {
            search::generate_on_threads(kind, difficulty, seed, 1)
        });
    });
}

/// It rises from Monday to Sunday.
pub fn daily_difficulty(day: Date) -> Difficulty {
    let weekday = usize::from(day.weekday().to_monday_zero_offset().unsigned_abs());
    Difficulty::ALL[[1, 1, 2, 2, 3, 3, 4][weekday]]
}

/// Its seed is the date's digits, such as 20270131.
pub fn daily(day: Date) -> Origin {
    let seed = i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    let seed = seed.cast_unsigned();
    let level = search::generate(Kind::Machine, daily_difficulty(day), seed);
    let title = |words: &Words| {
        say!(words, "date", year = day.year(), month = day.month(), day = day.day())
    };
    Origin::Daily(day, code_of(level, seed, title))
}

/// The share code of `level`, with a title in each language and the look that its seed picks.
fn code_of(mut level: Level, seed: u64, title: impl Fn(&Words) -> String) -> String {
    let looks = Look::all();
    level.look = looks[(seed % looks.len() as u64) as usize].name.to_string();
    for language in Language::ALL {
        let title = title(&Words::new(language));
        if language == Language::default() {
            level.title = title;
        } else {
            level.translations.insert(language.tag().into(), Translation { title, ..default() });
        }
    }
    level::to_code(&level)
}

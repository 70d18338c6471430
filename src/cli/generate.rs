//! `lodestone generate`.

use std::io::Write;

use super::outcome::{Exit, Failure};
use crate::{
    level,
    search::{self, Difficulty, Kind},
};

#[derive(clap::Args)]
pub struct Args {
    /// Which puzzle
    puzzle: PuzzleArg,
    /// From 1, the easiest, to 5
    #[arg(long, value_name = "1-5", default_value = "3", value_parser = difficulty)]
    difficulty: Difficulty,
    /// The same seed gives the same level; by default it is random, and shown in the title
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PuzzleArg {
    Cave,
    Gears,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.parse().ok().and_then(Difficulty::new).ok_or("give a number from 1 to 5")
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let kind = match self.puzzle {
            PuzzleArg::Cave => Kind::Cave,
            PuzzleArg::Gears => Kind::Gears,
        };
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        write!(out, "{}", level::to_ron(&search::generate(kind, self.difficulty, seed)))?;
        Ok(Exit::Done)
    }
}

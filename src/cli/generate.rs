//! `lodestone generate`.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::{Exit, Failure};
use crate::{
    level,
    search::{self, Difficulty, Kind},
};

#[derive(clap::Args)]
pub struct Args {
    /// Which puzzle
    #[arg(value_parser = puzzle())]
    puzzle: Kind,
    /// From 1, the easiest, to 5
    #[arg(long, value_name = "1-5", default_value = "3", value_parser = difficulty)]
    difficulty: Difficulty,
    /// The same seed gives the same level; by default it is random, and shown in the title
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn puzzle() -> impl TypedValueParser<Value = Kind> {
    let names = PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()));
    names.try_map(|name| Kind::named(&name).ok_or("there is no such puzzle"))
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.parse().ok().and_then(Difficulty::new).ok_or("give a number from 1 to 5")
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        write!(out, "{}", level::to_ron(&search::generate(self.puzzle, self.difficulty, seed)))?;
        Ok(Exit::Done)
    }
}

//! `lodestone render`.

#[cfg(feature = "game")]
mod run;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::lab::Mistake;

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, judge text or share code; `-` is standard input. For a page, also a folder or a zip
    file: PathBuf,
    /// The .gif, .png, .mp4, .webm or .html to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Moves to play in place of the file's: "3 1 2" or "2cw 1ccw"
    #[arg(long)]
    moves: Option<String>,
    /// Pixels across and down a frame, or a panel of a strip
    #[arg(long, value_name = "WxH", default_value = "640x360", value_parser = size)]
    size: [u32; 2],
    /// Frames a second
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = clap::value_parser!(u32).range(1..=60))]
    fps: u32,
    /// How many times as fast as the game, from 0.25 to 8
    #[arg(long, value_name = "TIMES", default_value_t = 1.0, value_parser = speed)]
    speed: f32,
    /// Start at this move
    #[arg(long, value_name = "MOVE", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    from: u32,
    /// Stop after this move, or at a step such as 2.6, which is what a PNG shows; 0 is the start [default: the last move]
    #[arg(long, visible_alias = "to", value_name = "MOVE[.STEP]", value_parser = spot)]
    at: Option<(usize, Option<usize>)>,
    /// Show the steps of each move, with captions
    #[arg(long)]
    explain: bool,
    /// Show the steps with the pseudocode beside the board
    #[arg(long)]
    pseudocode: bool,
    /// One PNG with a numbered panel for each move, or each step
    #[arg(long)]
    strip: bool,
    /// A strip with so many panels across [default: about 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    columns: Option<u8>,
    /// Show the right run beside one that makes this mistake, until they part [default: the level's]
    #[arg(long, value_name = "NAME", value_parser = mistakes())]
    mistake: Option<Mistake>,
    /// The start, the goal and par, with room for an answer and nothing of the solution
    #[arg(long, conflicts_with_all = ["from", "at", "explain", "pseudocode", "strip", "columns", "mistake"])]
    worksheet: bool,
    /// The colours
    #[arg(long, default_value = "dark")]
    theme: ThemeArg,
    /// The palette and backdrop [default: the level's own, or its pack's]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = crate::level::looks().to_vec())]
    look: Option<String>,
    /// The language of captions
    #[arg(long, default_value = "en", value_parser = crate::level::LANGUAGES.to_vec())]
    language: String,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ThemeArg {
    Dark,
    Light,
    Contrast,
    /// No scenery, a white ground and a tight crop
    Print,
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (64..=4096).contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("write it as 640x360, with each side from 64 to 4096")
}

fn spot(text: &str) -> Result<(usize, Option<usize>), &'static str> {
    let counted = |text: &str| text.parse().ok().filter(|&number| number > 0);
    let spot = match text.split_once('.') {
        None => text.parse().ok().map(|number| (number, None)),
        Some((number, step)) => counted(number).zip(counted(step).map(Some)),
    };
    spot.ok_or("write a move as 2, or its sixth step as 2.6; moves and steps count from 1, and 0 is the start")
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|times| (0.25..=8.0).contains(times))
        .ok_or("give a number from 0.25 to 8")
}

fn mistakes() -> impl TypedValueParser<Value = Mistake> {
    PossibleValuesParser::new(Mistake::ALL.map(Mistake::id))
        .try_map(|id| Mistake::from_id(&id).ok_or("unknown mistake"))
}

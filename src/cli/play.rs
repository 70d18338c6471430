//! `lodestone` and `lodestone play`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, judge text, pack folder, zip or share code; `-` is standard input
    path: PathBuf,
    /// Moves to load onto the timeline in place of the file's: "3 1 2" or "2cw 1ccw"
    #[arg(long)]
    moves: Option<String>,
}

#[cfg(feature = "game")]
mod with_graphics {
    use super::Args;
    use crate::{
        cli::{
            input,
            outcome::{Exit, Failure},
        },
        game::{
            app::{run_window, window_app},
            navigation::{Go, ToOpen},
            view::Drawable,
        },
        level::{Pack, Reading},
    };

    impl Args {
        pub fn run(self) -> Result<Exit, Failure> {
            if Pack::is_at(&self.path) || self.path.ends_with("pack.ron") {
                return self.open_pack(None);
            }
            let reading = input::read(&self.path)?;
            if reading.cases().len() > 1 {
                let piped = (!self.path.is_file()).then_some(reading);
                return self.open_pack(piped);
            }
            let board = &input::playable_with_warnings(&reading)?.board;
            board.check_size().map_err(Failure::new)?;
            let moves = self.moves.map(|text| input::moves(board, &text)).transpose()?;
            open(Go::Open(ToOpen::Read(
                reading.into(),
                self.path.is_file().then_some(self.path),
                moves,
            )))
        }

        fn open_pack(self, piped: Option<Reading>) -> Result<Exit, Failure> {
            match (self.moves, piped) {
                (Some(_), _) => Err(Failure::new("--moves needs one level, and this is a pack")),
                (None, Some(cases)) => open(Go::Open(ToOpen::Read(cases.into(), None, None))),
                (None, None) => open(Go::Open(ToOpen::Path(self.path))),
            }
        }
    }

    pub fn title() -> Result<Exit, Failure> {
        open(Go::Title)
    }

    pub fn open(start: Go) -> Result<Exit, Failure> {
        window_app(start).and_then(run_window).map(|()| Exit::Done).map_err(Failure::new)
    }
}

#[cfg(feature = "game")]
pub use with_graphics::{open, title};

//! `lodestone edit`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A level to change or to create. Judge text and share codes open as an unsaved copy
    file: Option<PathBuf>,
}

#[cfg(feature = "game")]
mod with_graphics {
    use super::Args;
    use crate::{
        cli::{
            input,
            outcome::{Exit, Failure},
            play,
        },
        game::navigation::{Go, Source, ToOpen, check_editable},
        level,
    };

    impl Args {
        pub fn run(self) -> Result<Exit, Failure> {
            let is_text = |file: &std::path::Path| {
                file.to_str().is_some_and(|name| name == "-" || level::is_code(name))
            };
            let source = match self.file {
                None => Source::Blank,
                Some(file) if !file.exists() && !is_text(&file) => Source::File(file),
                Some(file) => match input::read(&file)? {
                    reading if let Err(why) = check_editable(&reading, Default::default()) => {
                        return Err(Failure::Faults(why.to_string()));
                    }
                    _ if file.is_file() => Source::File(file),
                    reading => Source::Copy(reading.into()),
                },
            };
            play::open(Go::Open(ToOpen::Edit(source)))
        }
    }
}

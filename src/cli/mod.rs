//! The command line: one file per command.

mod check;
mod convert;
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the arguments are built"))]
mod edit;
mod generate;
mod input;
mod outcome;
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the arguments are built"))]
mod play;
#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "only the arguments are built"))]
mod render;
mod run;
mod solve;
mod stress;
mod suggest;

use std::{env, io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use outcome::{Exit, Failure, Printable};
pub use solve::SolveReport;

use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  lodestone                              open the game
  lodestone play my-level.ron            play a level, reloading it when it is saved
  lodestone run input.txt --trace        print the board after each move
  lodestone solve my-level.ron --write   put a shortest solution into the file
  lodestone check my-pack/               check every level in a folder
  lodestone render input.txt -o out.gif  make a film of the moves
  lodestone render lesson -o out.html    make a web page of a level or a pack
  lodestone stress 2933 -- ./a.out       find an input that your program gets wrong

Exit status: 0 done, 1 the answer is no, 2 unusable input or arguments, 3 the search gave up.";

/// A puzzle game and simulator of falling mineral and magnetic gears.
#[derive(Parser)]
#[command(name = "lodestone", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight into a level, judge text, pack folder or share code
    Play(play::Args),
    /// Open the level editor
    Edit(edit::Args),
    /// Play a file's moves and print the judge's answer
    Run(run::Args),
    /// Validate files and folders, and prove their solutions shortest
    Check(check::Args),
    /// Find a shortest solution, or prove that there is none
    Solve(solve::Args),
    /// Try every single change to a level, and list those that make it hardest
    Suggest(suggest::Args),
    /// Print a new level with its shortest solution
    Generate(generate::Args),
    /// Print a level in another form, or write a pack as one zip
    Convert(convert::Args),
    /// Write a film or a figure, with no display
    Render(render::Args),
    /// Find a small input that your own program gets wrong
    Stress(stress::Args),
    /// Print a completion script for a shell
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let mut out = Printable(io::BufWriter::new(io::stdout()));
    let result = match parse().command {
        #[cfg(feature = "game")]
        None => play::title(),
        #[cfg(feature = "game")]
        Some(Command::Play(args)) => args.run(),
        #[cfg(feature = "game")]
        Some(Command::Edit(args)) => args.run(),
        #[cfg(feature = "game")]
        Some(Command::Render(args)) => args.run(),
        #[cfg(not(feature = "game"))]
        None | Some(Command::Play(_) | Command::Edit(_) | Command::Render(_)) => Err(Failure::new(
            "this build has no graphics; build it again with the default features",
        )),
        Some(Command::Run(args)) => args.run(&mut out),
        Some(Command::Check(args)) => args.run(&mut out),
        Some(Command::Solve(args)) => args.run(&mut out),
        Some(Command::Suggest(args)) => args.run(&mut out),
        Some(Command::Generate(args)) => args.run(&mut out),
        Some(Command::Convert(args)) => args.run(&mut out),
        Some(Command::Stress(args)) => args.run(&mut out),
        Some(Command::Completions { shell }) => completions(shell, &mut out),
    };
    outcome::conclude(result, out)
}

fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // A refusal quotes the argument as it was given, so it is made again from one fit to show.
        let fit =
            env::args_os().map(|argument| printable(&argument.to_string_lossy()).into_owned());
        Cli::try_parse_from(fit).err().unwrap_or(error).exit()
    })
}

fn completions(shell: clap_complete::Shell, out: &mut impl io::Write) -> Result<Exit, Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lodestone", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Done)
}

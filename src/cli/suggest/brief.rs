//! The options of `suggest` that say what is wanted.

use crate::{
    cli::outcome::Failure,
    level::Level,
    search::{Aim, Brief, Demand},
    sim::{
        Feat, Piece,
        tiles::{Cell, Height},
        wheel::WheelNumber,
    },
};

#[derive(clap::Args)]
pub struct Options {
    /// Which changes come first
    #[arg(long = "for", value_name = "AIM", default_value = "harder")]
    aim: AimArg,
    /// A cell to leave alone, as COLUMN,HEIGHT, or a wheel, as w2; may be repeated
    #[arg(long, value_name = "PIECE", value_parser = piece)]
    lock: Vec<Piece>,
    /// What the changed level must have; several may be joined by commas
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    require: Vec<DemandArg>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AimArg {
    /// The highest par
    Harder,
    /// The fewest shortest solutions, at no lower par
    Tighter,
    /// The most chance of a random win
    Easier,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DemandArg {
    /// No more idle throws than the level has now
    NoMoreIdle,
    /// Every wheel matters
    Wheels,
    /// In every shortest win, a slip lets something fall
    Slip,
    /// In every shortest win, a wheel pulls a magnet
    Pull,
    /// In every shortest win, a wheel lifts a magnet
    Lift,
    /// The file's moves are still a shortest win
    Moves,
}

fn piece(text: &str) -> Result<Piece, &'static str> {
    let number = |text: &str| text.trim().parse::<usize>().ok().filter(|&number| number > 0);
    let cell = || {
        let (column, height) = text.split_once(',')?;
        Some(Cell::new(number(column)? - 1, Height::new(number(height)?).y()))
    };
    let wheel = text.strip_prefix(['w', 'W']).and_then(number).map(WheelNumber::new);
    wheel
        .map(Piece::Wheel)
        .or(cell().map(Piece::Tile))
        .ok_or("write a cell as its column and height, as 3,1, or a wheel as w2; all count from 1")
}

impl Options {
    pub(super) fn brief(&self, level: &Level) -> Result<Brief, Failure> {
        let contents = level.board.contents();
        if let Some(absent) = self.lock.iter().find(|&&piece| !contents.has(piece)) {
            return Err(Failure::new(format!("--lock names {absent}, which is not on this board")));
        }
        let demand = |demand: &DemandArg| match demand {
            DemandArg::NoMoreIdle => Ok(Demand::NoMoreIdle),
            DemandArg::Wheels => Ok(Demand::EveryWheelMatters),
            DemandArg::Slip => feat(Feat::Slip, level),
            DemandArg::Pull => feat(Feat::Pull, level),
            DemandArg::Lift => feat(Feat::Lift, level),
            DemandArg::Moves if level.moves.is_empty() => {
                Err(Failure::new("--require moves needs a level that has `moves`"))
            }
            DemandArg::Moves => Ok(Demand::Keeps(level.moves.clone())),
        };
        let aim = match self.aim {
            AimArg::Harder => Aim::Harder,
            AimArg::Tighter => Aim::Tighter,
            AimArg::Easier => Aim::Easier,
        };
        let demands = self.require.iter().map(demand).collect::<Result<_, _>>()?;
        Ok(Brief { locked: self.lock.clone(), demands, ..Brief::new(aim) })
    }
}

fn feat(feat: Feat, level: &Level) -> Result<Demand, Failure> {
    if !level.board.feats().contains(&feat) {
        let puzzle = level.board.kind().title();
        return Err(Failure::new(format!(
            "no move of a `{puzzle}` is a slip, a pull or a lift; leave that out of --require"
        )));
    }
    Ok(Demand::Shows(feat))
}

//! Rows of tiles, their goals and throws in a level file.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Cell, Goal, Grid, Height, LONGEST_SIDE, Tile};
use crate::{
    sim::{Examples, Misfit, MoveNotation, combined},
    text::{Fault, Faults, MOST_FAULTS, Saying, Severity, nouns, quote, ron::Locator, wording},
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Goal")]
pub enum TileGoal {
    Shatter,
    Deliver,
    Flatten(Height),
    Shape(Vec<String>),
    Place(Vec<String>),
    All(Vec<Self>),
}

pub const EXAMPLES: Examples = &[
    ("rows", r#"["x.x", "xxx"]"#),
    ("moves", "[3, 1, 2]"),
    ("Flatten", "Flatten(2)"),
    ("Shape", r#"Shape(["..x", "xxx"])"#),
    ("Place", r#"Place(["...", ".*."])"#),
    ("All", "All([Deliver, Flatten(2)])"),
];

/// What a picture may hold.
pub struct Legend {
    pub tile: fn(char) -> Result<Option<Tile>, Misfit>,
    pub tile_help: Saying,
    /// The fault for a magnet, where one is a likely slip.
    pub no_magnets: Option<[Saying; 2]>,
    pub longest_side: usize,
    pub size_help: Saying,
}

const SOCKETS: Legend = Legend {
    tile: |symbol| match symbol {
        '.' | '*' => Tile::from_symbol(symbol),
        _ => Err(Misfit::Character(symbol)),
    },
    tile_help: wording!("socket-tiles", "write `*` for a socket and `.` for every other cell"),
    ..PLAIN_TILES
};

pub const PLAIN_TILES: Legend = Legend {
    tile: Tile::from_symbol,
    no_magnets: None,
    tile_help: wording!(
        "plain-tiles",
        "write `.` for air, `x` for mineral, `*` for a gem or `#` for iron"
    ),
    longest_side: LONGEST_SIDE,
    size_help: wording!("board-limit", "the limit is 1,000 × 1,000; make it smaller"),
};

/// Rows of tiles, made into a grid even if they have faults so that checking can go on.
pub struct Picture<'a> {
    pub grid: Grid,
    at: Locator<'a>,
    pub ragged: bool,
    pub mended: bool,
}

impl<'a> Picture<'a> {
    /// `rows` are top first.
    pub fn read(
        rows: &[String],
        at: Locator<'a>,
        legend: &Legend,
        faults: &mut Faults,
    ) -> Option<Self> {
        let lengths: Vec<_> = rows.iter().map(|text| text.chars().count()).collect();
        if lengths.iter().chain([&rows.len()]).any(|&side| side > legend.longest_side) {
            let message = wording!("board-too-large", "this board is too large");
            return faults.keep(Err(at.unreadable(message, legend.size_help)));
        }
        // The commonest length is taken as meant, so that the odd row out gets the blame.
        let votes = |&length: &usize| lengths.iter().filter(|&&other| other == length).count();
        let width = lengths.iter().copied().filter(|&length| length > 0).rev().max_by_key(votes);
        let empty = || {
            at.unreadable(
                wording!("no-cells", "there are no cells here"),
                wording!("draw-a-row", "draw at least one row, as in `[\"x.x\"]`"),
            )
        };
        let width = faults.keep(width.ok_or_else(empty))?;

        let (mut grid, mut ragged, mut mended) = (Grid::empty(width, rows.len()), false, false);
        for (index, (text, length)) in rows.iter().zip(lengths).enumerate() {
            let (row, y) = (at.item(index), rows.len() - 1 - index);
            let mut unknown = None;
            for (x, symbol) in text.chars().enumerate() {
                let tile =
                    (legend.tile)(symbol).inspect_err(|_| unknown = unknown.or(Some((x, symbol))));
                grid.set(Cell::new(x, y), tile.unwrap_or(Some(Tile::Mineral)));
            }
            if let (Some((x, '+' | '-')), Some([message, help])) = (unknown, legend.no_magnets) {
                faults.push(Fault::unreadable(row.char_span(x), message, help));
            } else if let Some((x, symbol)) = unknown {
                let message = wording!(
                    "unknown-tile",
                    "unknown tile {found}",
                    found = quote(&symbol.to_string())
                );
                faults.push(Fault::unreadable(row.char_span(x), message, legend.tile_help));
            }
            if length != width {
                let message = wording!(
                    "ragged",
                    "this row has {cells}, but the others have {width}",
                    cells = nouns::CELL.counted(length),
                    width
                );
                faults.push(row.unreadable(
                    message,
                    wording!("even-rows", "make all rows the same length, with `.` for air"),
                ));
            }
            ragged |= length != width;
            mended |= ragged || unknown.is_some();
        }
        Some(Self { grid, at, ragged, mended })
    }

    pub fn span_of(&self, cell: Cell) -> Range<usize> {
        self.at.item(self.grid.height() - 1 - cell.y).char_span(cell.x)
    }

    /// Makes the level unplayable for each of `cells`, the first tiles of clusters that would fall.
    pub fn refuse_falling(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        [message, help]: [Saying; 2],
        faults: &mut Faults,
    ) {
        for span in cells.take(MOST_FAULTS).map(|cell| self.span_of(cell)).collect::<Vec<_>>() {
            // An unknown tile stands in as mineral, and has its fault already.
            if faults.0.iter().all(|fault| fault.span != span) {
                faults.push(Fault::worded(Severity::Unplayable, span, message, help));
                self.mended = true;
            }
        }
    }
}

impl TileGoal {
    /// The goal, if a board the size of `grid` can have it.
    pub fn read(self, at: Locator, grid: &Grid, faults: &mut Faults) -> Option<Goal> {
        let mut picture = |rows: Vec<String>, legend: &Legend| {
            let picture = Picture::read(&rows, at.item(0), legend, faults)?;
            (!picture.mended).then_some(picture.grid)
        };
        let goal = match self {
            Self::Shatter => Goal::Shatter,
            Self::Deliver => Goal::Deliver,
            Self::Flatten(line) => Goal::Flatten(line),
            Self::Shape(rows) => Goal::Shape(picture(rows, &PLAIN_TILES)?),
            Self::Place(rows) => Goal::Place(picture(rows, &SOCKETS)?),
            Self::All(parts) => {
                let is_all = |part: &Self| matches!(part, Self::All(_));
                let read = |part: Self, at: Locator, faults: &mut _| part.read(at, grid, faults);
                return combined::read(parts, at, faults, is_all, read).map(Goal::All);
            }
        };
        if goal.check(grid).is_ok() {
            check_sockets(&goal, at, grid, faults);
            return Some(goal);
        }
        let (rows, cells) = (nouns::ROW.counted(grid.height()), nouns::CELL.counted(grid.width()));
        let help = match goal {
            Goal::Place(_) => wording!(
                "sockets-size",
                "draw the sockets in a grid the size of the board: {rows} of {cells}",
                rows,
                cells
            ),
            _ => wording!(
                "shape-size",
                "draw the shape the size of the board: {rows} of {cells}",
                rows,
                cells
            ),
        };
        faults.keep(Err(at.unreadable(Misfit::GoalSize, help)))
    }
}

/// A `Place` needs a socket, and a gem for each.
fn check_sockets(goal: &Goal, at: Locator, grid: &Grid, faults: &mut Faults) {
    let Goal::Place(picture) = goal else { return };
    let (sockets, gems) = (picture.gems().count(), grid.gems().count());
    if sockets == 0 {
        faults.push(at.unplayable(
            wording!("no-sockets", "this goal has no socket"),
            wording!("mark-a-socket", "mark with `*` each cell that must hold a gem"),
        ));
    } else if sockets > gems {
        let message = wording!(
            "too-few-gems",
            "there are more sockets than gems: {sockets} and {gems}",
            sockets,
            gems
        );
        let help = wording!("gem-per-socket", "add a gem to the board, or remove a socket");
        faults.push(at.unplayable(message, help));
    }
}

impl Goal {
    pub(in crate::sim) fn write(&self) -> TileGoal {
        match self {
            Self::Shatter => TileGoal::Shatter,
            Self::Deliver => TileGoal::Deliver,
            Self::Flatten(line) => TileGoal::Flatten(*line),
            Self::Shape(shape) => TileGoal::Shape(shape.rows()),
            Self::Place(sockets) => TileGoal::Place(Self::place_rows(sockets)),
            Self::All(parts) => TileGoal::All(parts.iter().map(Self::write).collect()),
        }
    }

    /// Only the gems of a picture of sockets mean anything.
    fn place_rows(sockets: &Grid) -> Vec<String> {
        sockets.rows().iter().map(|row| row.replace(|symbol| symbol != '*', ".")).collect()
    }

    /// What to do if this goal already holds in `grid`, where the cause is plain.
    pub(in crate::sim) fn why_already_won(&self, grid: &Grid) -> Option<Saying> {
        let lacks_gems = self.parts().iter().any(|it| matches!(it, Self::Shatter | Self::Deliver))
            && grid.tiles().all(|(_, tile)| tile != Tile::Gem);
        lacks_gems.then_some(wording!("no-gem", "there is no gem; add one as `*`"))
    }
}

impl MoveNotation for Height {
    const TYPING_HELP: Saying = wording!("type-heights", "write heights, as in `3 1 2`");

    fn from_typed(word: &str) -> Option<Self> {
        word.parse().ok().map(Self::new)
    }
}

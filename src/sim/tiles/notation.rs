//! Rows of tiles, their goals and throws in a level file.

use std::ops::Range;

use super::{Cell, Goal, Gravity, Grid, Height, LONGEST_SIDE, Side, Tile};
use crate::{
    sim::{Misfit, MoveNotation},
    text::{
        Fault, Faults, MOST_FAULTS, Saying, Severity, nouns, quote,
        ron::{Names, Node, Value},
        wording,
    },
};

pub const GOALS: [&str; 4] = ["Shatter", "Deliver", "Flatten", "Shape"];

/// What a picture may hold.
pub struct Legend {
    pub tile: fn(char) -> Result<Option<Tile>, Misfit>,
    pub tile_help: Saying,
    pub longest_side: usize,
    pub size_help: Saying,
}

pub const PLAIN_TILES: Legend = Legend {
    tile: Tile::from_symbol,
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
    /// Top first.
    pub rows: Vec<Node<'a>>,
    pub ragged: bool,
    pub mended: bool,
}

impl<'a> Picture<'a> {
    pub fn read(node: Node<'a>, legend: &Legend, faults: &mut Faults) -> Option<Self> {
        let rows = faults.keep(node.list("[\"x.x\", \"xxx\"]"))?;
        let texts: Vec<_> = rows.iter().map(|row| faults.keep(row.text_like("\"x.x\""))).collect();
        let texts: Vec<_> = texts.into_iter().collect::<Option<_>>()?;
        let lengths: Vec<_> = texts.iter().map(|text| text.chars().count()).collect();
        if lengths.iter().chain([&rows.len()]).any(|&side| side > legend.longest_side) {
            return faults.keep(Err(node
                .fault(wording!("board-too-large", "this board is too large"), legend.size_help)));
        }
        // The commonest length is taken as meant, so that the odd row out gets the blame.
        let votes = |&length: &usize| lengths.iter().filter(|&&other| other == length).count();
        let width = lengths.iter().copied().filter(|&length| length > 0).rev().max_by_key(votes);
        let empty = || {
            node.fault(
                wording!("no-cells", "there are no cells here"),
                wording!("draw-a-row", "draw at least one row, as in `[\"x.x\"]`"),
            )
        };
        let width = faults.keep(width.ok_or_else(empty))?;

        let (mut grid, mut ragged, mut mended) = (Grid::empty(width, rows.len()), false, false);
        for (((row, text), &length), y) in
            rows.iter().zip(&texts).zip(&lengths).zip((0..rows.len()).rev())
        {
            let mut unknown = None;
            for (x, symbol) in text.chars().enumerate() {
                let tile =
                    (legend.tile)(symbol).inspect_err(|_| unknown = unknown.or(Some((x, symbol))));
                grid.set(Cell::new(x, y), tile.unwrap_or(Some(Tile::Mineral)));
            }
            if let Some((x, symbol)) = unknown {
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
                faults.push(row.fault(
                    message,
                    wording!("even-rows", "make all rows the same length, with `.` for air"),
                ));
            }
            ragged |= length != width;
            mended |= ragged || unknown.is_some();
        }
        Some(Self { grid, rows, ragged, mended })
    }

    pub fn span_of(&self, cell: Cell) -> Range<usize> {
        self.rows[self.grid.height() - 1 - cell.y].char_span(cell.x)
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

pub fn write_rows(rows: Vec<String>) -> Value {
    Value::Column(rows.into_iter().map(Value::Text).collect())
}

impl Goal {
    pub(in crate::sim) fn read(node: Node, faults: &mut Faults) -> Option<Self> {
        let goal = match faults.keep(node.name(nouns::GOAL, &GOALS))? {
            "Shatter" => node.arguments("Shatter").map(|[]| Self::Shatter),
            "Deliver" => node.arguments("Deliver").map(|[]| Self::Deliver),
            "Flatten" => (node.arguments("Flatten(2)").and_then(|[line]| Height::read(line)))
                .map(Self::Flatten),
            _ => {
                let [rows] = faults.keep(node.arguments("Shape([\"..x\", \"xxx\"])"))?;
                let picture = Picture::read(rows, &PLAIN_TILES, faults)?;
                return (!picture.mended).then_some(Self::Shape(picture.grid));
            }
        };
        faults.keep(goal)
    }

    /// This goal, written at `node`, if a board the size of `grid` can have it.
    pub(in crate::sim) fn fitted(
        self,
        node: Node,
        grid: &Grid,
        faults: &mut Faults,
    ) -> Option<Self> {
        if self.fits(grid) {
            return Some(self);
        }
        let (rows, cells) = (nouns::ROW.counted(grid.height()), nouns::CELL.counted(grid.width()));
        let help = wording!(
            "shape-size",
            "draw the shape the size of the board: {rows} of {cells}",
            rows,
            cells
        );
        faults.keep(Err(node.fault(Misfit::GoalSize, help)))
    }

    pub(in crate::sim) fn write(&self) -> Value {
        match self {
            Self::Shatter => Value::Name("Shatter"),
            Self::Deliver => Value::Name("Deliver"),
            Self::Flatten(line) => Value::call("Flatten", line.write()),
            Self::Shape(shape) => Value::call("Shape", write_rows(shape.rows())),
        }
    }

    /// What to do if this goal already holds in `grid`, where the cause is plain.
    pub(in crate::sim) fn why_already_won(&self, grid: &Grid) -> Option<Saying> {
        let lacks_gems = matches!(self, Self::Shatter | Self::Deliver)
            && grid.tiles().all(|(_, tile)| tile != Tile::Gem);
        lacks_gems.then_some(wording!("no-gem", "there is no gem; add one as `*`"))
    }
}

impl Names for Side {
    const WHAT: Saying = wording!("side", "side");
    const ALL: &[Self] = &[Self::Left, Self::Right];

    fn name(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }
}

impl Names for Gravity {
    const WHAT: Saying = wording!("gravity-rule", "gravity rule");
    const ALL: &[Self] = &[Self::Together, Self::OnePerThrow];

    fn name(self) -> &'static str {
        match self {
            Self::Together => "Together",
            Self::OnePerThrow => "OnePerThrow",
        }
    }
}

impl MoveNotation for Height {
    const LIST_EXAMPLE: &str = "[3, 1, 2]";
    const TYPING_HELP: Saying = wording!("type-heights", "write heights, as in `3 1 2`");

    fn read(node: Node) -> Result<Self, Fault> {
        node.number().map(Self::new)
    }

    fn write(&self) -> Value {
        Value::Number(self.number())
    }

    fn from_typed(word: &str) -> Option<Self> {
        word.parse().ok().map(Self::new)
    }
}

//! Problems 2933 and 18500: `R C`, the rows, `N`, the heights.

use super::{
    case::Case,
    lines::{Lines, integer, is_numbers, symbols, words},
    promise::check_promise,
};
use crate::{
    level::{Fault, Level, Severity, limits, wrapping},
    sim::{
        Board, Move, Puzzle,
        cave::{Cave, Cell, Gravity, Grid, Height, Tile},
    },
    text::{Faults, nouns, quote, wording},
};

/// Two numbers start a cave, unless they are the halves of a wheel and no row follows.
pub(super) fn starts(first: &str, second: Option<&str>) -> bool {
    let two_numbers = words(first).count() == 2 && is_numbers(first);
    let could_be_a_wheel = symbols(first).count() == 8;
    two_numbers && (!could_be_a_wheel || second.is_some_and(is_row))
}

pub(super) fn is_row(line: &str) -> bool {
    line.contains(['.', 'x', 'X', '…']) && !wrapping::is_output_heading(line)
}

pub(super) fn read(lines: &mut Lines, faults: &mut Faults) -> Result<Case, Fault> {
    let header = lines.next().unwrap_or_default();
    let sizes: Vec<_> = words(header).collect();
    let side = |word, noun| lines.bounded_count(word, noun, limits::CAVE_SIDE, limits::CAVE_HELP);
    let height = side(sizes[0], nouns::ROW)?;
    let width = side(sizes[1], wording!("column", "column"))?;

    let mut grid = Grid::empty(width, height);
    let mut rows = Vec::new();
    while let Some(row) = lines.next_if(|line| {
        (line.starts_with(['.', 'x']) || !is_numbers(line)) && (rows.len() < height || is_row(line))
    }) {
        if rows.len() == height {
            return Err(lines.surplus(row, nouns::ROW, height));
        }
        faults.keep(read_row(lines, row, height - 1 - rows.len(), &mut grid));
        rows.push(row);
    }
    if rows.len() < height {
        return Err(lines.miscount(sizes[0], nouns::ROW, height, rows.len()));
    }

    let cave = Cave::new(grid).with_gravity(Gravity::OnePerThrow);
    let (count_line, throws) = read_heights(lines, &cave, faults)?;
    let moves = throws.iter().map(|&(height, _)| Move::Cave(height)).collect();
    let level = Level::new("Cave", Board::Cave(cave)).with_moves(moves);
    let mut case = lines.case(level, header, count_line);
    if !faults.worst().is_some_and(Severity::is_error) {
        let cell_span = |cell: Cell| {
            let row = rows[height - 1 - cell.y];
            lines.span(symbols(row).nth(cell.x).map_or(row, |(_, slice)| slice))
        };
        let (found, end) = check_promise(&case.level, cell_span, |it| lines.span(throws[it].1));
        found.into_iter().for_each(|fault| faults.push(fault));
        case.known_end = end;
    }
    Ok(case)
}

fn read_row(lines: &Lines, row: &str, y: usize, grid: &mut Grid) -> Result<(), Fault> {
    if grid.set_plain_row(y, row) {
        return Ok(());
    }
    let mut cells = 0;
    for (symbol, slice) in symbols(row) {
        match symbol {
            '.' => {}
            'x' | 'X' => grid.set(Cell::new(cells, y), Some(Tile::Mineral)),
            _ => {
                let help = match symbol {
                    '*' | '#' => wording!(
                        "needs-ron",
                        "judge text has only `.` and `x`; gems and iron need a RON level"
                    ),
                    '…' => wording!(
                        "ellipsis",
                        "an editor has joined three dots into one character; type `...` again"
                    ),
                    _ => wording!("judge-tiles", "write `.` for air or `x` for mineral"),
                };
                let message =
                    wording!("unknown-tile", "unknown tile {found}", found = quote(slice));
                return Err(lines.fault(slice, message, help));
            }
        }
        cells += 1;
    }
    if cells == grid.width() {
        return Ok(());
    }
    let message = wording!(
        "row-length",
        "this row has {cells}, but the first line says {width}",
        cells = nouns::CELL.counted(cells),
        width = grid.width()
    );
    let help = wording!("fill-rows", "give every row that many cells, with `.` for air");
    Err(lines.fault(row, message, help))
}

/// Each height, with the word that it was read from.
type Throws<'a> = Vec<(Height, &'a str)>;

fn read_heights<'a>(
    lines: &mut Lines<'a>,
    cave: &Cave,
    faults: &mut Faults,
) -> Result<(&'a str, Throws<'a>), Fault> {
    let (count_line, count) = lines.move_count(nouns::THROW)?;
    let mut throws = Vec::new();
    let has_a_height =
        |line: &str| !is_row(line) || words(line).any(|word| integer(word).is_some());
    while let Some(line) = lines.next_moves((throws.len(), count), has_a_height) {
        for word in words(line) {
            if throws.len() == count {
                return Err(lines.surplus(word, nouns::THROW, count));
            }
            let height = lines
                .number(word, wording!("a-height", "a height"))
                .map(Height::new)
                .and_then(|height| {
                    let help = wording!(
                        "heights-from-floor",
                        "heights count from 1, the row on the floor"
                    );
                    cave.check(height).map_err(|why| lines.fault(word, why, help))?;
                    Ok(height)
                });
            throws.push((faults.keep(height).unwrap_or(Height::new(1)), word));
        }
    }
    if throws.len() < count {
        return Err(lines.miscount(count_line, nouns::THROW, count, throws.len()));
    }
    Ok((count_line, throws))
}

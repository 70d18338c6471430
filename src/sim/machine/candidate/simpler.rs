//! A machine with less in it, or less air round it. The solver says whether that is the same puzzle.

use super::{
    super::{Cell, Height, Machine, Placed, Tile, Wheel, WheelNumber},
    story::Story,
};
use crate::sim::{
    Candidate, Editable, Piece, Tweak, Tweakable,
    tiles::{Line, TileEdit},
};

/// With a piece gone, with iron for a wheel, or with a wheel's teeth all alike.
pub fn by_a_piece(machine: &Machine) -> Vec<Machine> {
    let without = machine.pieces().into_iter().filter_map(|piece| machine.without(piece));
    let as_iron = machine.wheels.iter().enumerate().filter_map(|(index, placed)| {
        let rest = machine.without(Piece::Wheel(WheelNumber::from_index(index)))?;
        rest.tweaked(Tweak::Cell(placed.cell, Some(Tile::Iron)))
    });
    let plain = [0, u8::MAX].map(Wheel::from_bits);
    let patterned =
        (0..machine.wheels.len()).filter(|&index| !plain.contains(&machine.wheels[index].wheel));
    let plainer =
        patterned.flat_map(|index| plain.map(|wheel| with_teeth(machine, index, wheel))).flatten();
    without
        .chain(as_iron)
        .chain(plainer)
        .filter(|simpler| simpler.at_rest && !simpler.wheels.is_empty())
        .collect()
}

fn with_teeth(machine: &Machine, index: usize, wheel: Wheel) -> Option<Machine> {
    let mut wheels = machine.wheels.clone();
    wheels[index] = Placed { wheel, ..wheels[index] };
    let changed = Machine::new(machine.tiles(), wheels).ok()?.with_side(machine.side);
    changed.with_goal(machine.goal().cloned()).ok()
}

/// With one line of air at the top and at each side of all that happens in `win`, and with posts no
/// taller than they need be.
pub fn trimmed(machine: &Machine, win: &[Height]) -> Option<Candidate<Machine>> {
    let positions: Vec<_> =
        Story::of(machine.clone(), win).positions().chain([machine.clone()]).collect();
    let cells =
        || positions.iter().flat_map(|position| position.grid.tiles()).map(|(cell, _)| cell);
    let (left, right) = (cells().map(|cell| cell.x).min()?, cells().map(|cell| cell.x).max()?);
    let columns = (0..machine.width()).filter(|&x| x + 1 < left || x > right + 1);

    // A row can go if it is always like the one below it, and nothing but iron and air.
    let repeats = |cell: Cell, position: &Machine| {
        let [here, below] = [cell, cell.offset(0, -1)]
            .map(|cell| (position.grid.get(cell), position.wheel_at(cell)));
        here == below && matches!(here, (None | Some(Tile::Iron), None))
    };
    let is_spare = |&y: &usize| {
        (0..machine.width())
            .all(|x| positions.iter().all(|position| repeats(Cell::new(x, y), position)))
    };
    let rows: Vec<_> = (2..machine.height()).filter(is_spare).collect();

    let mut lines =
        columns.rev().map(Line::Column).chain(rows.iter().rev().copied().map(Line::Row));
    let start = lines.try_fold(machine.clone(), |machine, line| {
        machine.with_tiles_edited(&TileEdit::Delete(line))
    })?;
    let lowered = |height: &Height| {
        Height::new(height.number() - rows.iter().filter(|&&y| y <= height.y()).count())
    };
    Some(Candidate { start, win: win.iter().map(lowered).collect() })
}

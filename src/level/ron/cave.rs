//! `Cave(…)`.

use super::{
    node::{CAVE_FIELDS, Node},
    read::Setup,
};
use crate::{
    level::{
        Fault, Severity,
        fault::{Faults, MOST_FAULTS, counted, quote},
        limits,
    },
    sim::{
        Board, Move,
        cave::{Cave, Cell, Goal, Gravity, Grid, Height, Side, Tile},
    },
};

pub(super) fn read<'a>(puzzle: Node<'a>, faults: &mut Faults) -> Option<Setup<'a>> {
    let [rows, first, gravity, goal_node, moves] = puzzle.fields(CAVE_FIELDS, faults)?;
    let sides = [("Left", Side::Left), ("Right", Side::Right)];
    let first = first.and_then(|node| faults.keep(node.choice("side", &sides)));
    let rules = [("Together", Gravity::Together), ("OnePerThrow", Gravity::OnePerThrow)];
    let gravity = gravity
        .map_or(Some(Gravity::default()), |node| faults.keep(node.choice("gravity rule", &rules)));
    let goal = goal_node.and_then(|node| read_goal(node, faults));

    let rows = faults.keep(puzzle.require(rows, "rows: [\"x.x\"]"))?;
    let Picture { grid, rows, ragged, mut mended } = read_picture(rows, faults)?;
    if gravity == Some(Gravity::Together) && !ragged {
        for top in grid.loose_cluster_starts().take(MOST_FAULTS) {
            let span = rows[grid.height() - 1 - top.y].char_span(top.x);
            // An unknown tile stands in as mineral, and has its fault already.
            if faults.0.iter().any(|fault| fault.span == span) {
                continue;
            }
            let help =
                "join it to a tile that reaches the floor; touching at a corner does not count";
            faults.push(Fault::new(
                Severity::Unplayable,
                span,
                "this cluster is loose at the start",
                help,
            ));
            mended = true;
        }
    }

    let size = format!("{} of {}", counted(grid.height(), "row"), counted(grid.width(), "cell"));
    let cave = Cave::new(grid)
        .with_side(first.unwrap_or_default())
        .with_gravity(gravity.unwrap_or_default());
    let with_goal = goal_node.zip(goal).and_then(|(node, goal)| {
        let help = format!("draw the shape the size of the cave: {size}");
        faults.keep(
            cave.clone().with_goal(Some(goal)).map_err(|why| node.fault(why.to_string(), help)),
        )
    });
    Some(Setup {
        mended: mended || with_goal.is_none(),
        board: Board::Cave(with_goal.unwrap_or(cave)),
        goal: goal_node,
        moves,
        moves_example: "[3, 1, 2]",
        read_move: |node| node.number().map(|number| Move::Cave(Height::new(number))),
    })
}

fn read_goal(node: Node, faults: &mut Faults) -> Option<Goal> {
    let goal = match faults.keep(node.name("goal", &["Shatter", "Deliver", "Flatten", "Shape"]))? {
        "Shatter" => node.arguments("Shatter").map(|[]| Goal::Shatter),
        "Deliver" => node.arguments("Deliver").map(|[]| Goal::Deliver),
        "Flatten" => (node.arguments("Flatten(2)").and_then(|[line]| line.number()))
            .map(|line| Goal::Flatten(Height::new(line))),
        _ => {
            let [rows] = faults.keep(node.arguments("Shape([\"..x\", \"xxx\"])"))?;
            let picture = read_picture(rows, faults).filter(|picture| !picture.mended)?;
            Ok(Goal::Shape(picture.grid))
        }
    };
    faults.keep(goal)
}

/// Rows of tiles, made into a grid even if they have faults so that checking can go on.
struct Picture<'a> {
    grid: Grid,
    rows: Vec<Node<'a>>,
    ragged: bool,
    mended: bool,
}

fn read_picture<'a>(node: Node<'a>, faults: &mut Faults) -> Option<Picture<'a>> {
    let rows = faults.keep(node.list("[\"x.x\", \"xxx\"]"))?;
    let texts: Vec<_> = rows.iter().map(|row| faults.keep(row.text_like("\"x.x\""))).collect();
    let texts: Vec<_> = texts.into_iter().collect::<Option<_>>()?;
    let lengths: Vec<_> = texts.iter().map(|text| text.chars().count()).collect();
    if lengths.len() > limits::CAVE_SIDE || lengths.iter().any(|&length| length > limits::CAVE_SIDE)
    {
        return faults.keep(Err(node.fault("this cave is too large", limits::CAVE_HELP)));
    }
    // The commonest length is taken as meant, so that the odd row out gets the blame.
    let votes = |&length: &usize| lengths.iter().filter(|&&other| other == length).count();
    let width = lengths.iter().copied().filter(|&length| length > 0).rev().max_by_key(votes);
    let empty =
        || node.fault("there are no cells here", "draw at least one row, as in `[\"x.x\"]`");
    let width = faults.keep(width.ok_or_else(empty))?;

    let (mut grid, mut ragged, mut mended) = (Grid::empty(width, rows.len()), false, false);
    for (((row, text), &length), y) in
        rows.iter().zip(&texts).zip(&lengths).zip((0..rows.len()).rev())
    {
        let mut unknown = None;
        for (x, symbol) in text.chars().enumerate() {
            let tile =
                Tile::from_symbol(symbol).inspect_err(|_| unknown = unknown.or(Some((x, symbol))));
            grid.set(Cell::new(x, y), tile.unwrap_or(Some(Tile::Mineral)));
        }
        if let Some((x, symbol)) = unknown {
            let message = format!("unknown tile {}", quote(&symbol.to_string()));
            let help = "write `.` for air, `x` for mineral, `*` for a gem or `#` for iron";
            faults.push(Fault::unreadable(row.char_span(x), message, help));
        }
        if length != width {
            let message =
                format!("this row has {}, but the others have {width}", counted(length, "cell"));
            faults.push(row.fault(message, "make all rows the same length, with `.` for air"));
        }
        ragged |= length != width;
        mended |= ragged || unknown.is_some();
    }
    Some(Picture { grid, rows, ragged, mended })
}

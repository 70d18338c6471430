//! The field `puzzle`: whichever puzzle it names, with its goal and its moves.

use super::{LEVEL_FIELDS, file::Format};
use crate::{
    level::{Level, reading::Found},
    sim::{Kind, Listed, MoveNotation, Notation, Setup, Status, with_kind},
    text::{Fault, Faults, Saying, Severity, Wording, counted, nouns, ron::Node, wording},
};

const SOLVE: Saying =
    wording!("solve-again", "run `lodestone solve --write` on this file, or remove `moves`");

/// Every puzzle, for a message that says one is wanted.
pub(super) fn any() -> Wording {
    let all = Kind::ALL.iter().map(|kind| Wording::verbatim(format!("`{}(…)`", kind.title())));
    let or = |first, second| wording!("either", "{first} or {second}", first, second);
    all.reduce(or).expect("there is a puzzle")
}

/// Whether some puzzle has a field of this name.
pub(super) fn has_field(name: &str) -> bool {
    Kind::ALL.iter().any(|&kind| with_kind!(kind, P => P::FIELDS.contains(&name)))
}

/// A level with no words yet.
pub(super) fn read(node: Node, format: &mut Format, faults: &mut Faults) -> Option<Found> {
    let kind = Kind::ALL[faults.keep(node.name_among(nouns::PUZZLE, Kind::TITLES))?];
    format.require(kind.format(), kind.title(), node.name_span(), faults);
    with_kind!(kind, P => read_as::<P>(node, faults))
}

fn read_as<P: Listed>(node: Node, faults: &mut Faults) -> Option<Found> {
    let belongs = |field: &str| {
        if LEVEL_FIELDS.contains(&field) {
            Some(
                wording!(
                    "move-outside",
                    "move it out of the puzzle's brackets, or look for a missing `)` before it"
                )
                .into(),
            )
        } else {
            has_field(field)
                .then(|| wording!("other-puzzle", "only another puzzle has it; remove it").into())
        }
    };
    let fields = node.fields(P::FIELDS, belongs, faults)?;
    let Setup { start, mended } = P::read(&fields, faults)?;
    let (goal, list) = (fields.get("goal"), fields.get("moves"));
    let nodes = list.and_then(|list| faults.keep(list.list(P::Move::LIST_EXAMPLE)));
    let nodes = nodes.unwrap_or_default();
    let moves = read_moves(&start, &nodes, goal.is_some(), faults);

    if let Some(goal) = goal.filter(|_| !mended) {
        let all_fit = moves.len() == nodes.len() && moves.iter().all(|&mv| start.check(mv).is_ok());
        if start.status() == Status::Won {
            faults.push(already_won(&start, goal));
        } else if let Some(list) = list.filter(|_| all_fit && !moves.is_empty()) {
            faults.keep(check_solution(start.clone(), &moves, list, &nodes));
        }
    }
    let goal_span = goal.map_or(node.name_span(), Node::span);
    let moves = moves.into_iter().map(P::any_move).collect();
    Some(Found {
        level: Level::new("", start.into_board()).with_moves(moves),
        moves_span: list.map_or(goal_span.clone(), Node::span),
        goal_span,
    })
}

/// Reads the moves, and notes each that does not fit the board.
fn read_moves<P: Notation>(
    start: &P,
    nodes: &[Node],
    is_solution: bool,
    faults: &mut Faults,
) -> Vec<P::Move> {
    let (severity, help) = match is_solution {
        true => (Severity::Stale, SOLVE),
        false => {
            (Severity::Unplayable, wording!("correct-move", "correct this move, or remove it"))
        }
    };
    let read = |&node: &Node| {
        let mv = faults.keep(P::Move::read(node))?;
        if let Err(why) = start.check(mv) {
            faults.push(Fault::worded(severity, node.span(), why, help));
        }
        Some(mv)
    };
    nodes.iter().filter_map(read).collect()
}

fn already_won(start: &impl Notation, goal: Node) -> Fault {
    let help = start.why_already_won();
    let help = help.unwrap_or(wording!(
        "change-goal",
        "change the goal or the board, so that there is something to do"
    ));
    Fault::worded(
        Severity::Unplayable,
        goal.span(),
        wording!("already-won", "this goal already holds at the start"),
        help,
    )
}

/// Holds that the last of `moves`, which are written in `list` at `nodes`, is the one that wins.
fn check_solution<P: Notation>(
    mut board: P,
    moves: &[P::Move],
    list: Node,
    nodes: &[Node],
) -> Result<(), Fault> {
    let end =
        moves.iter().position(|&mv| board.apply(mv).is_ok() && board.status() != Status::Open);
    let (node, message) = match (end, board.loss()) {
        (None, _) => (list, wording!("no-win", "these moves do not win").into()),
        (Some(last), Some(loss)) => {
            (nodes[last], wording!("losing-move", "these moves do not win: this one {loss}", loss))
        }
        (Some(last), None) if last + 1 == moves.len() => return Ok(()),
        (Some(last), None) => {
            let moves = last + 1;
            let english = format!("the level is already won after {}", counted(moves, "move"));
            (nodes[moves], wording!("won-early", like english, moves))
        }
    };
    Err(Fault::worded(Severity::Stale, node.span(), message, SOLVE))
}

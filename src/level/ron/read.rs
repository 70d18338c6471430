//! The parts of a file that all puzzles share: its format, words and moves.

use std::{collections::BTreeMap, ops::Range};

use ron2::ast::Expr;

use super::{
    FORMAT, cave, gears,
    node::{LEVEL_FIELDS, Node},
    syntax,
};
use crate::{
    level::{
        Fault, Level, Severity, Translation,
        fault::{Faults, clipped, counted},
        reading::Found,
    },
    sim::{Board, Move, Progress, Puzzle, Status, cave::Goal},
};

/// What a puzzle's own reader found.
pub(super) struct Setup<'a> {
    pub board: Board,
    /// The board or the goal had faults, and `board` is only near enough to check moves against.
    pub mended: bool,
    pub goal: Option<Node<'a>>,
    pub moves: Option<Node<'a>>,
    pub moves_example: &'static str,
    pub read_move: fn(Node) -> Result<Move, Fault>,
}

pub(in crate::level) fn read_level(text: &str, faults: &mut Faults) -> Option<Found> {
    read_file(text, "Level", faults, |root, faults| {
        let [format, title, note, author, puzzle, captions, translations] =
            root.fields(LEVEL_FIELDS, faults)?;
        faults.keep(root.require(format, "format: 1"));
        let title = faults.keep(root.require(title, "title: \"A name\""));
        let [title, note, author] = [title, note, author].map(|node| read_text(node, faults));
        let captions = read_captions(captions, faults);
        let translations = read_translations(translations, faults);

        let puzzle = faults.keep(root.require(puzzle, "puzzle: Cave(rows: [\"x.x\"])"))?;
        let setup = match faults.keep(puzzle.name("puzzle", &["Cave", "Gears"]))? {
            "Cave" => cave::read(puzzle, faults),
            _ => gears::read(puzzle, faults),
        }?;
        let moves = read_moves(&setup, faults);
        let goal_span = setup.goal.map_or(puzzle.name_span(), Node::span);
        Some(Found {
            moves_span: setup.moves.map_or(goal_span.clone(), Node::span),
            goal_span,
            level: Level { title, note, author, board: setup.board, moves, captions, translations },
        })
    })
}

pub(in crate::level) fn read_pack(
    text: &str,
    faults: &mut Faults,
) -> Option<(String, BTreeMap<String, Translation>)> {
    read_file(text, "Pack", faults, |root, faults| {
        let [format, title, translations] =
            root.fields(["format", "title", "translations"], faults)?;
        faults.keep(root.require(format, "format: 1"));
        let title = faults.keep(root.require(title, "title: \"A name\"").and_then(Node::text));
        let translations = read_translations(translations, faults);
        Some((title?, translations))
    })
}

/// Parses a file. Its format is checked before all else, since a newer one may hold anything.
fn read_file<T>(
    text: &str,
    name: &'static str,
    faults: &mut Faults,
    read: impl FnOnce(Node, &mut Faults) -> Option<T>,
) -> Option<T> {
    let newer = |span: Range<usize>| {
        let message = format!("format {} needs a newer Lodestone", clipped(&text[span.clone()]));
        let help = format!("update Lodestone; this one reads up to format {FORMAT}");
        Fault::unreadable(span, message, help)
    };
    if let Some(span) = syntax::stated_format(text)
        && text[span.clone()].parse().map_or(true, |format: usize| format > FORMAT)
    {
        return faults.keep(Err(newer(span)));
    }
    let plain = faults.keep(syntax::prepare(text))?;
    let tree = faults.keep(syntax::parse(text, &plain))?;
    let root = Node::new(&tree);
    faults.keep(check_kind(root, name))?;
    // A `format` that is absent or misspelt is reported with the other fields.
    match root.field("format").and_then(|node| Some((node, faults.keep(node.number())?))) {
        None | Some((_, FORMAT)) => {}
        Some((node, 0)) => faults.push(node.fault("there is no format 0", "write `format: 1`")),
        Some((node, _)) => return faults.keep(Err(newer(node.span()))),
    }
    read(root, faults)
}

/// A file is a struct called `name`, or one with no name.
fn check_kind(root: Node, name: &'static str) -> Result<(), Fault> {
    let (message, help) = match (root.0, root.name("kind of file", &["Level", "Pack"])) {
        (Expr::AnonStruct(_), _) => return Ok(()),
        (_, Ok(found)) if found == name => return Ok(()),
        (_, Ok("Pack")) => (
            "this names a pack, and is not a level",
            "open the folder that it is in; there it must be called `pack.ron`",
        ),
        _ if name == "Pack" => (
            "`pack.ron` names its folder, and must start with `Pack(`",
            "write `Pack(format: 1, title: \"…\")`, and give a level another file name",
        ),
        _ => (
            "a level starts with `Level(`",
            "write `Level(format: 1, title: \"…\", puzzle: …)` round a `Cave(…)` or `Gears(…)`",
        ),
    };
    Err(Fault::unreadable(root.name_span(), message, help))
}

fn read_text(node: Option<Node>, faults: &mut Faults) -> String {
    node.and_then(|node| faults.keep(node.text())).unwrap_or_default()
}

fn read_map<'a, K: Ord, V>(
    node: Option<Node<'a>>,
    example: &str,
    faults: &mut Faults,
    mut read: impl FnMut(Node<'a>, Node<'a>, &mut Faults) -> Option<(K, V)>,
) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    for (key_node, value_node) in
        node.and_then(|node| faults.keep(node.map(example))).unwrap_or_default()
    {
        if let Some((key, value)) = read(key_node, value_node, faults)
            && map.insert(key, value).is_some()
        {
            faults.push(key_node.fault("this key is given twice", "remove one of them"));
        }
    }
    map
}

fn read_captions(node: Option<Node>, faults: &mut Faults) -> BTreeMap<usize, String> {
    read_map(node, "{0: \"Shown at the start.\"}", faults, |key, value, faults| {
        faults.keep(key.number()).zip(faults.keep(value.text()))
    })
}

fn read_translations(node: Option<Node>, faults: &mut Faults) -> BTreeMap<String, Translation> {
    read_map(node, "{\"ko\": (title: \"…\")}", faults, |key, value, faults| {
        let [title, note, captions] = value.fields(["title", "note", "captions"], faults)?;
        let [title, note] = [title, note].map(|node| read_text(node, faults));
        let captions = read_captions(captions, faults);
        Some((faults.keep(key.text_like("\"ko\""))?, Translation { title, note, captions }))
    })
}

/// Reads the moves, and checks that they fit the board and that a solution still wins.
fn read_moves(setup: &Setup, faults: &mut Faults) -> Vec<Move> {
    const SOLVE: &str = "run `lodestone solve --write` on this file, or remove `moves`";
    let nodes = setup
        .moves
        .and_then(|node| faults.keep(node.list(setup.moves_example)))
        .unwrap_or_default();
    let (severity, help) = match setup.goal {
        Some(_) => (Severity::Stale, SOLVE),
        None => (Severity::Unplayable, "correct this move, or remove it"),
    };
    let (mut moves, mut all_fit) = (Vec::new(), true);
    for &node in &nodes {
        let mv = faults.keep((setup.read_move)(node));
        let misfit = mv.and_then(|mv| setup.board.check(mv).err());
        all_fit &= mv.is_some() && misfit.is_none();
        if let Some(why) = misfit {
            faults.push(Fault::new(severity, node.span(), why.to_string(), help));
        }
        moves.extend(mv);
    }

    let Some(goal) = setup.goal.filter(|_| !setup.mended) else { return moves };
    if setup.board.status() == Status::Won {
        let counts_gems = matches!(&setup.board, Board::Cave(cave)
            if matches!(cave.goal(), Some(Goal::Shatter | Goal::Deliver)));
        let help = match setup.board.progress() {
            Some(Progress { want: 0, .. }) if counts_gems => "the cave has no gem; add one as `*`",
            _ => "change the goal or the board, so that there is something to do",
        };
        faults.push(Fault::new(
            Severity::Unplayable,
            goal.span(),
            "this goal already holds at the start",
            help,
        ));
    } else if let Some(list) = setup.moves.filter(|_| all_fit && !moves.is_empty()) {
        let mut board = setup.board.clone();
        let end =
            moves.iter().position(|&mv| board.apply(mv).is_ok() && board.status() != Status::Open);
        let (node, message) = match (end, board.status()) {
            (Some(last), Status::Won) if last + 1 == moves.len() => return moves,
            (Some(last), Status::Won) => (
                nodes[last + 1],
                format!("the level is already won after {}", counted(last + 1, "move")),
            ),
            (Some(last), _) => {
                (nodes[last], "these moves do not win: this one breaks a gem".into())
            }
            (None, _) => (list, "these moves do not win".into()),
        };
        faults.push(Fault::new(Severity::Stale, node.span(), message, SOLVE));
    }
    moves
}

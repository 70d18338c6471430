//! The trait that each puzzle implements for the game.

use bevy::prelude::{App, World};
use bevy_egui::egui::{Painter, Rect, Response, Ui};

use super::{Atlas, Canvas, Marks, Sound, Steps};
use crate::{
    game::base::{Action, Colours, Timings, Words},
    sim::{
        self, Board, Kind, Move, Outcome, Puzzle, puzzles,
        tiles::{self, Cell, Goal, Grid, Height, Side, Tile},
    },
};

/// How a puzzle looks, sounds and reads, and how it is played and drawn. A function that takes the
/// world is called only while this puzzle is on the board.
pub trait View: Send + Sync + 'static {
    type Puzzle: Member + Atlas;

    /// A list of moves as it is typed.
    const EXAMPLE_MOVES: &str;

    /// Adds the systems that keep its entities in step with playback.
    fn build(app: &mut App);

    /// Refuses a board with more pieces than can be drawn at a useful speed.
    fn check_size(_puzzle: &Self::Puzzle) -> Result<(), TooLarge> {
        Ok(())
    }

    /// How long a tick with this event stays on screen.
    fn seconds(event: &EventOf<Self>, puzzle: &Self::Puzzle, timings: &Timings) -> f32;

    fn sound(event: &EventOf<Self>) -> Option<Sound>;

    fn wording(words: &Words) -> Wording;

    /// What to do, and how far along it is. A sandbox has neither.
    fn describe_goal(puzzle: &Self::Puzzle, words: &Words) -> Option<[String; 2]>;

    /// The move, and what came of it.
    fn describe_move(outcome: &<Self::Puzzle as Puzzle>::Outcome, words: &Words) -> [String; 2];

    /// The steps that explain mode shows of a move.
    fn explain(puzzle: &Self::Puzzle, mv: MoveOf<Self>) -> Option<Box<dyn Steps>>;

    /// Where two positions differ.
    fn differences(one: &Self::Puzzle, other: &Self::Puzzle) -> Marks;

    fn paint_marks(canvas: &Canvas, puzzle: &Self::Puzzle, marks: &Marks);

    /// A flat picture within `frame`.
    fn paint_thumbnail(
        painter: &Painter,
        frame: Rect,
        puzzle: &Self::Puzzle,
        marks: &Marks,
        colours: &Colours,
    );

    /// Its tiles, if it has any. The scene then draws them, with their sticks and throwers.
    fn tiles(_puzzle: &Self::Puzzle) -> Option<Tiled<'_>> {
        None
    }

    /// Whether some of them would fall before the first throw, which the rules do not allow.
    fn is_unsettled(_puzzle: &Self::Puzzle) -> bool {
        false
    }

    /// What an event is to those tiles.
    fn tile_event(_event: &EventOf<Self>) -> Option<&tiles::Event> {
        None
    }

    /// Where a move is thrown.
    fn height(_mv: MoveOf<Self>) -> Option<Height> {
        None
    }

    /// Carries out an action, if it is one of this puzzle's.
    fn act(world: &mut World, action: Action) -> Option<MoveOf<Self>>;

    /// What is always written over the board, in exports too.
    fn overlay_ui(ui: &mut Ui, world: &mut World);

    /// Playing with the pointer, and what a move would do.
    fn board_ui(ui: &mut Ui, board: &Response, world: &mut World) -> Option<MoveOf<Self>>;

    /// A row of buttons that make moves.
    fn controls_ui(ui: &mut Ui, world: &mut World);

    /// The editor's panel of tools.
    fn tools_ui(ui: &mut Ui, world: &mut World);

    /// Editing with the pointer.
    fn drawing_ui(ui: &mut Ui, board: &Response, world: &mut World);
}

pub type MoveOf<V> = <<V as View>::Puzzle as Puzzle>::Move;
pub type EventOf<V> = <<V as View>::Puzzle as Puzzle>::Event;

/// With the limit in words.
#[derive(Debug, thiserror::Error)]
#[error("the limit for drawing is {0}; `lodestone run` takes larger")]
pub struct TooLarge(pub(crate) crate::text::Saying);

impl From<TooLarge> for crate::text::Wording {
    fn from(why @ TooLarge(limit): TooLarge) -> Self {
        crate::text::wording!("too-large-to-draw", like why, limit)
    }
}

/// What the game says of a puzzle as a whole.
pub struct Wording {
    /// Of one board.
    pub name: String,
    /// Of many.
    pub heading: String,
    pub rules: String,
    /// A line for each kind of step.
    pub pseudocode: String,
}

/// The part of a position that is tiles.
#[derive(Clone, Copy)]
pub struct Tiled<'a> {
    /// Every cell that stops a stick.
    pub grid: &'a Grid,
    /// What is in some of those cells in place of the tile that `grid` has there.
    pub others: Option<&'a dyn Occupants>,
    /// Who throws next.
    pub side: Side,
    pub goal: Option<&'a Goal>,
}

/// Pieces among the tiles that a puzzle draws by itself.
pub trait Occupants {
    fn fill(&self, cell: Cell) -> bool;
}

impl Tiled<'_> {
    /// The mineral, gem or iron in a cell.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.grid.get(cell).filter(|_| !self.others.is_some_and(|others| others.fill(cell)))
    }
}

/// The ways between a puzzle's own types and those of any puzzle.
pub trait Member: Puzzle {
    const KIND: Kind;

    fn within(board: &Board) -> Option<&Self>;
    fn event_within(event: &sim::Event) -> Option<&Self::Event>;
    fn outcome_within(outcome: &Outcome) -> Option<&Self::Outcome>;
    fn move_within(mv: Move) -> Option<Self::Move>;
    fn wrap(mv: Self::Move) -> Move;
}

macro_rules! members {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {$(
        impl Member for sim::$module::$name {
            const KIND: Kind = Kind::$name;

            fn within(board: &Board) -> Option<&Self> {
                sim::Listed::of(board)
            }

            fn event_within(event: &sim::Event) -> Option<&Self::Event> {
                if let sim::Event::$name(own) = event { Some(own) } else { None }
            }

            fn outcome_within(outcome: &Outcome) -> Option<&Self::Outcome> {
                if let Outcome::$name(own) = outcome { Some(own) } else { None }
            }

            fn move_within(mv: Move) -> Option<Self::Move> {
                <Self as sim::Listed>::own_move(mv)
            }

            fn wrap(mv: Self::Move) -> Move {
                Move::$name(mv)
            }
        }
    )+};
}

puzzles!(members);

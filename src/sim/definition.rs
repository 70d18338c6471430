//! What the core needs of a puzzle beyond [`Puzzle`]. Each part is a file in the puzzle's folder.

use std::fmt::Display;

use fastrand::Rng;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Contents, Difficulty, Feat, Piece, Progress, Puzzle, Tweak,
    clip::{Clip, Selection},
    packing::Packable,
    player::{Look, Rule},
    space::Space,
    tiles::{Drawing, TileEdit},
    wheel::WheelNumber,
};
use crate::text::{
    Faults, Saying,
    ron::{Locator, Origins, Value},
};

/// All that a puzzle must have to stand in the list.
pub(crate) trait Definition: Notation + Bounded + Generated + Editable + Tweakable {}

impl<P: Notation + Bounded + Generated + Editable + Tweakable> Definition for P {}

/// How a puzzle stands in a level file.
pub(crate) trait Notation: Puzzle<Move: MoveNotation> + Display {
    /// The one statement of its fields: an enum whose only variant has the puzzle's name. The last
    /// two fields are `goal` and `moves`.
    type Written: Serialize + DeserializeOwned;
    /// For faults: how the puzzle, and each of its fields and goals, might be written.
    const EXAMPLES: &[Examples];

    /// Checks all but the moves.
    fn read(written: Self::Written, at: Locator, faults: &mut Faults) -> Option<Setup<Self>>;

    fn write(&self, moves: Vec<Self::Move>) -> Self::Written;

    /// What each field before `goal` stands for if it is left out.
    fn defaults(&self) -> Vec<(&'static str, Value)>;

    /// The lines that it displays as, in parts, each under its name in JSON.
    fn parts(&self) -> Vec<(&'static str, Vec<String>)> {
        vec![("board", self.to_string().lines().map(String::from).collect())]
    }

    /// What to do about a goal that holds at the start, where the cause is plain.
    fn why_already_won(&self) -> Option<Saying> {
        None
    }
}

/// Names, each with an example in RON.
pub(crate) type Examples = &'static [(&'static str, &'static str)];

/// What a puzzle's reader found.
pub(crate) struct Setup<P: Puzzle> {
    pub start: P,
    pub moves: Vec<P::Move>,
    /// The board or the goal had faults, and `start` is only near enough to check moves against.
    pub mended: bool,
}

/// How a move is typed. What `Display` prints can be typed.
pub(crate) trait MoveNotation: Sized {
    const TYPING_HELP: Saying;

    fn from_typed(word: &str) -> Option<Self>;
}

/// What a search needs.
pub(crate) trait Bounded: Packable {
    /// For positions of this puzzle: how many moves a win needs at least, or `None` if none can.
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize>;

    /// For positions of this puzzle: how far off a win looks, in any unit. It guides the search of a
    /// board that has no compact form. The positions come one after another, and are much alike.
    fn guess(&self) -> impl FnMut(&Self) -> u32 {
        let mut bound = self.lower_bound();
        move |position| {
            let gap = position.progress().map_or(0, Progress::gap);
            bound(position).map_or(u32::MAX, |left| (2 * left + gap) as u32)
        }
    }

    /// The moves that work toward the goal from here, by their places in the list. A search is slow
    /// to make any other, unless there are none or it is seen to gain by it.
    fn aims(&self) -> Vec<usize> {
        Vec::new()
    }

    /// For positions of this puzzle that are not won: how a game stands. `None` unless two sides take
    /// turns. The positions come one after another, and are much alike.
    fn look(&self) -> Option<impl FnMut(&Self, Rule) -> Look> {
        None::<fn(&Self, Rule) -> Look>
    }

    /// A faster form with stronger bounds, if the board is small enough for one.
    fn compact(&self) -> Option<Box<dyn Space>>;
}

/// Raw material for the generator, which solves and grades it.
pub(crate) trait Generated: Puzzle {
    /// A random board with a goal, which may well be too easy or unsolvable. `variety` picks a style of
    /// board. It stays the same over many candidates, so that styles which are rarely fit appear too.
    /// The style of 0 is the quickest to find.
    fn candidate(rng: &mut Rng, difficulty: Difficulty, variety: u32) -> Option<Candidate<Self>>;

    /// Whether this shortest solution does enough to be worth finding.
    fn is_lively(&self, solution: &[Self::Move], difficulty: Difficulty) -> bool;

    /// Boards that are each a little plainer, and may or may not be the same puzzle.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// The candidate without the room that its win has no use for.
    fn trimmed(&self, _win: &[Self::Move]) -> Option<Candidate<Self>> {
        None
    }
}

/// A board for the generator to try.
#[derive(Clone)]
pub(crate) struct Candidate<P: Puzzle> {
    pub start: P,
    /// The shortest win that is known, or no moves.
    pub win: Vec<P::Move>,
}

impl<P: Puzzle> From<P> for Candidate<P> {
    fn from(start: P) -> Self {
        Self { start, win: Vec::new() }
    }
}

/// The single changes to a start, for the solver to try. What they give may not be playable.
pub(crate) trait Tweakable: Puzzle {
    /// Those that its moves can [show](Self::shows).
    const FEATS: &[Feat] = &[];
    fn tweaks(&self) -> Vec<Tweak>;

    fn tweaked(&self, tweak: Tweak) -> Option<Self>;

    fn pieces(&self) -> Vec<Piece>;

    fn without(&self, piece: Piece) -> Option<Self>;

    /// With something in the place of `wheel` that neither turns nor grips, if that can be.
    fn with_dead_wheel(&self, _wheel: WheelNumber) -> Option<Self> {
        None
    }

    fn contents(&self) -> Contents<'_>;

    /// Lets a move go by with nothing done, which no player can.
    fn pass(&mut self) {}

    fn shows(_outcome: Self::Outcome, _feat: Feat) -> bool {
        false
    }

    /// The same move once `piece` is gone, if there still is one.
    fn move_without(mv: Self::Move, _piece: Piece) -> Option<Self::Move> {
        Some(mv)
    }
}

/// What an editor can do to a start. A change that does not suit it gives `None`.
pub(crate) trait Editable: Puzzle {
    /// The changes that only this puzzle has.
    type Edit;

    /// A board to begin drawing on.
    fn blank() -> Self;

    fn edited(&self, edit: &Self::Edit) -> Option<Self>;

    fn with_tiles_edited(&self, edit: &TileEdit) -> Option<Self>;

    /// Where the parts come from after `edit`, which suits the board.
    fn lineage(&self, _edit: &Self::Edit) -> Lineage {
        Lineage::default()
    }

    fn lineage_of_tiles(&self, _edit: &TileEdit) -> Lineage {
        Lineage::default()
    }

    fn copied(&self, selection: Selection) -> Option<Clip>;

    /// The same board with a goal that `reached` meets, or with none.
    fn aiming_at(&self, reached: Option<&Self>) -> Option<Self>;

    /// The board, if it is nothing but tiles. An edit takes such a board from one puzzle to another.
    fn drawing(&self) -> Option<Drawing>;

    fn from_drawing(drawing: Drawing) -> Option<Self>;
}

/// Which rows, top first, and which wheels an edited board has of the one before, if any moved.
#[derive(Default, PartialEq)]
pub(crate) struct Lineage {
    pub rows: Option<Origins>,
    pub wheels: Option<Origins>,
}

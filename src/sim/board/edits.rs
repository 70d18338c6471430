//! Edits of a board of any puzzle. One that does not suit the board gives `None`.

use super::{Board, Kind, Listed, with_kind, with_puzzle};
use crate::sim::{
    Editable, Lineage,
    clip::{Clip, Selection},
    tiles::TileEdit,
};

impl Board {
    /// After an edit of puzzle `P`, which a board of bare tiles is first turned into.
    pub(crate) fn edited<P: Listed>(&self, edit: &P::Edit) -> Option<Self> {
        let edited = match P::of(self) {
            Some(own) => own.edited(edit)?,
            None => P::from_drawing(with_puzzle!(self, other => other.drawing())?)?.edited(edit)?,
        };
        Some(plainest(edited))
    }

    /// A board of bare tiles whose puzzle cannot take the edit turns into one that can.
    pub(crate) fn with_tiles_edited(&self, edit: &TileEdit) -> Option<Self> {
        let as_kind = |&kind: &Kind| {
            let drawing = with_puzzle!(self, puzzle => puzzle.drawing())?;
            with_kind!(kind, P => P::from_drawing(drawing)?.with_tiles_edited(edit).map(plainest))
        };
        with_puzzle!(self, puzzle => puzzle.with_tiles_edited(edit).map(plainest))
            .or_else(|| Kind::ALL.iter().find_map(as_kind))
    }

    pub(crate) fn lineage<P: Listed>(&self, edit: &P::Edit) -> Lineage {
        P::of(self).map(|own| own.lineage(edit)).unwrap_or_default()
    }

    pub(crate) fn lineage_of_tiles(&self, edit: &TileEdit) -> Lineage {
        with_puzzle!(self, puzzle => puzzle.lineage_of_tiles(edit))
    }

    pub(crate) fn copied(&self, selection: Selection) -> Option<Clip> {
        with_puzzle!(self, puzzle => puzzle.copied(selection))
    }

    /// With a goal that `reached` meets.
    pub(crate) fn aiming_at(&self, reached: &Self) -> Option<Self> {
        with_puzzle!(self, puzzle: P => puzzle.aiming_at(Some(P::of(reached)?)).map(P::into_board))
    }

    pub(crate) fn without_goal(&self) -> Option<Self> {
        with_puzzle!(self, puzzle => puzzle.aiming_at(None).map(Listed::into_board))
    }
}

/// A board of bare tiles belongs to the first puzzle in the list that can hold it.
pub(super) fn plainest<P: Listed>(edited: P) -> Board {
    let as_kind = |&kind: &Kind| {
        let drawing = edited.drawing()?;
        with_kind!(kind, Plainer => Plainer::from_drawing(drawing).map(Plainer::into_board))
    };
    let plainer = Kind::ALL.iter().take_while(|&&kind| kind != P::KIND).find_map(as_kind);
    plainer.unwrap_or_else(|| edited.into_board())
}

//! Every way in which one throw could ever turn some wheels.

use super::reach::Reach;
use crate::sim::machine::Side;

/// Wheels that a stick from one side may turn together.
pub(super) struct Chain {
    /// Three bits for each wheel that was asked about, the first lowest: the teeth that it turns
    /// clockwise, which are 0, 1 or 7.
    pub teeth: usize,
    /// The links that must grip, by their places in [`Reach::links`].
    pub grips: Vec<usize>,
    /// The links that must slip, since they always touch and would carry another wheel.
    pub slips: Vec<usize>,
    /// Whether the left and the right can do it.
    pub sides: [bool; 2],
}

/// Wheels that hold together by links, with no loop.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Tree {
    links: Vec<usize>,
    /// Each wheel in it, with its row counted from that of the first.
    rows: Vec<(usize, isize)>,
}

/// The chains of `wheels`, which are whole groups.
pub(super) fn chains(reach: &Reach, wheels: &[usize]) -> Vec<Chain> {
    let alone = |&wheel: &usize| Tree { links: Vec::new(), rows: vec![(wheel, 0)] };
    let (mut trees, mut chains) = (wheels.iter().map(alone).collect::<Vec<_>>(), Vec::new());
    while !trees.is_empty() {
        chains.extend(
            trees.iter().flat_map(|tree| [0, 1].map(|hand| tree.turned(reach, wheels, hand))),
        );
        let links = || 0..reach.links.len();
        trees =
            trees.iter().flat_map(|tree| links().filter_map(|it| tree.grown(reach, it))).collect();
        trees.sort_unstable();
        trees.dedup_by(|a, b| a.links == b.links);
    }
    chains.retain(|chain| chain.sides.contains(&true));
    chains
}

impl Tree {
    fn row_of(&self, wheel: usize) -> Option<isize> {
        self.rows.iter().find(|it| it.0 == wheel).map(|it| it.1)
    }

    /// With one more wheel by this link, if all can stand so at once.
    fn grown(&self, reach: &Reach, index: usize) -> Option<Self> {
        let (link, cell) = (reach.links[index], |wheel: usize| reach.wheels[wheel].placed.cell);
        let (wheel, row) = match link.wheels.map(|wheel| self.row_of(wheel)) {
            [Some(row), None] => (link.wheels[1], row + isize::from(link.stacked)),
            [None, Some(row)] => (link.wheels[0], row - isize::from(link.stacked)),
            _ => return None,
        };
        let fits = |&(other, at): &(usize, isize)| {
            let [own, others] = [wheel, other].map(|wheel| &reach.wheels[wheel].rows);
            let gap = |from: &usize, to: &usize| *to as isize - *from as isize;
            let in_order =
                cell(wheel).x != cell(other).x || row.cmp(&at) == cell(wheel).y.cmp(&cell(other).y);
            in_order
                && (gap(others.end(), own.start())..=gap(others.start(), own.end()))
                    .contains(&(row - at))
        };
        self.rows.iter().all(fits).then(|| {
            let mut tree = self.clone();
            tree.rows.push((wheel, row));
            tree.links.push(index);
            tree.links.sort_unstable();
            tree
        })
    }

    /// The chain in which the wheels of one colour of a chequerboard, its `hand`, go clockwise.
    fn turned(&self, reach: &Reach, wheels: &[usize], hand: isize) -> Chain {
        let column = |wheel: usize| reach.wheels[wheel].placed.cell.x;
        let is_clockwise = |wheel: usize, row: isize| (column(wheel) as isize + row) & 1 == hand;
        let can_strike = |side: Side| {
            self.rows.iter().any(|&(wheel, row)| {
                let shields = |&(other, at): &(usize, isize)| {
                    other != wheel
                        && at == row
                        && (column(other) < column(wheel)) == (side == Side::Left)
                };
                is_clockwise(wheel, row) == (side == Side::Left)
                    && reach.wheels[wheel].open.contains(&side)
                    && !self.rows.iter().any(shields)
            })
        };
        let teeth = |&wheel: &usize| {
            self.row_of(wheel).map_or(0, |row| if is_clockwise(wheel, row) { 1 } else { 7 })
        };
        let leads_out = |&index: &usize| {
            let link = reach.links[index];
            link.lasting
                && self.row_of(link.wheels[0]).is_some() != self.row_of(link.wheels[1]).is_some()
        };
        Chain {
            teeth: wheels.iter().rev().map(teeth).fold(0, |all, teeth| all << 3 | teeth),
            grips: self.links.clone(),
            slips: (0..reach.links.len()).filter(leads_out).collect(),
            sides: [Side::Left, Side::Right].map(can_strike),
        }
    }
}

//! Lower bounds from solving a few wheels outright, with the tiles forgotten.
//!
//! A throw may then wait, or turn any [chain](super::chains) whose teeth grip. Whatever wins the
//! machine also wins this, so this costs no more.

use super::{
    chains::{Chain, chains},
    reach::Reach,
    wheels::Wheels,
};
use crate::sim::{
    machine::{Pole, Side, Wheel},
    packing::{octal_sum, set_bits},
};

/// The cost of what cannot be won.
const HOPELESS: u8 = u8::MAX;

/// The least cost of a win, for each way that some wheels can stand.
pub(super) struct Table {
    wheels: Vec<usize>,
    /// With the left to throw and with the right, counting throws. Or just one, counting turns.
    costs: Vec<Vec<u8>>,
}

/// The words of a block.
const BLOCK: usize = 8;

/// A set of positions. The first two wheels pick a bit, the third a word, and the rest a block.
type Set = Vec<u64>;

impl Table {
    /// Works back from the positions that win. `wins` is given a bit for each of `wheels` that
    /// shows S. Only a `sided` table knows whose throw it is.
    pub fn new(
        reach: &Reach,
        wheels: Vec<usize>,
        wins: impl Fn(usize) -> bool,
        sided: bool,
    ) -> Self {
        let words = BLOCK << (3 * wheels.len().saturating_sub(3));
        let south = |wheel: usize, tooth: usize| {
            let nth = wheels.iter().position(|&own| own == wheel)?;
            Some(showing_south(reach.wheels[wheel].placed.wheel, tooth, nth, words))
        };
        let gripping = reach.links.iter().map(|link| {
            let teeth = if link.stacked {
                [Wheel::TOP, Wheel::BOTTOM]
            } else {
                [Wheel::RIGHT, Wheel::LEFT]
            };
            let both = south(link.wheels[0], teeth[0]).zip(south(link.wheels[1], teeth[1]));
            both.map_or(Set::new(), |(a, b)| a.iter().zip(b).map(|(a, b)| a ^ b).collect())
        });
        let gripping: Vec<Set> = gripping.collect();
        let tops: Vec<_> = wheels.iter().filter_map(|&wheel| south(wheel, Wheel::TOP)).collect();
        let winning: Vec<_> = (0..1 << wheels.len()).filter(|&shown| wins(shown)).collect();
        let won = |word: usize| {
            let showing = |&shown: &usize| {
                let pole = |(nth, top): (usize, &Set)| {
                    if shown >> nth & 1 == 1 { top[word] } else { !top[word] }
                };
                tops.iter().enumerate().map(pole).fold(u64::MAX, |all, one| all & one)
            };
            winning.iter().map(showing).fold(0, |any, one| any | one)
        };

        let (chains, sides) = (chains(reach, &wheels), 1 + usize::from(sided));
        let moves = |side: usize| {
            let own = chains.iter().filter(|chain| !sided || chain.sides[side]);
            let mut own: Vec<_> = own.collect();
            own.sort_by_key(|chain| (chain.teeth % 64, chain.teeth));
            let alike = own.chunk_by(|a, b| a.teeth == b.teeth);
            alike.map(|chains| Move::of(chains, &gripping, words)).collect::<Vec<_>>()
        };
        let moves: Vec<_> = (0..sides).map(moves).collect();
        let mut costs = vec![vec![HOPELESS; 64 * words]; sides];
        let mut known = vec![vec![0; words]; sides];
        let mut fresh: Vec<Set> = vec![(0..words).map(won).collect(); sides];
        for cost in 0..HOPELESS {
            if fresh.iter().flatten().all(|&bits| bits == 0) {
                break;
            }
            for side in 0..sides {
                for (word, &bits) in fresh[side].iter().enumerate() {
                    known[side][word] |= bits;
                    set_bits(bits).for_each(|bit| costs[side][64 * word + bit] = cost);
                }
            }
            let before =
                |side: usize| earlier(&fresh[sides - 1 - side], &known[side], &moves[side]);
            fresh = (0..sides).map(before).collect();
        }
        Self { wheels, costs }
    }

    /// The cost with `side` to throw, or `None` if there is no win.
    #[inline]
    pub fn cost(&self, wheels: &Wheels, side: Side) -> Option<u32> {
        let index = self.wheels.iter().rev().fold(0, |index, &it| index << 3 | wheels.turned(it));
        let cost = self.costs[if side == Side::Left { 0 } else { self.costs.len() - 1 }][index];
        (cost != HOPELESS).then_some(cost.into())
    }
}

/// The positions in which the `nth` wheel of a table, which starts as `wheel`, has S at `tooth`.
fn showing_south(wheel: Wheel, tooth: usize, nth: usize, words: usize) -> Set {
    let shows = |index: usize| wheel.turned((index >> (3 * nth) & 7) as i32).pole(tooth) == Pole::S;
    match nth {
        0 | 1 => vec![(0..64).map(|bit| u64::from(shows(bit)) << bit).sum(); words],
        _ => (0..words).map(|word| if shows(64 * word) { u64::MAX } else { 0 }).collect(),
    }
}

/// All the chains that turn the same wheels the same way.
struct Move {
    teeth: usize,
    /// The positions in which the teeth let one of them turn.
    allowed: Set,
}

impl Move {
    fn of(chains: &[&Chain], gripping: &[Set], words: usize) -> Self {
        let mut allowed = vec![0; words];
        for chain in chains {
            let mut own = vec![u64::MAX; words];
            let grips = chain.grips.iter().map(|&link| (link, 0));
            for (link, flip) in grips.chain(chain.slips.iter().map(|&link| (link, u64::MAX))) {
                own.iter_mut().zip(&gripping[link]).for_each(|(own, grips)| *own &= grips ^ flip);
            }
            allowed.iter_mut().zip(own).for_each(|(any, own)| *any |= own);
        }
        Self { teeth: chains[0].teeth, allowed }
    }
}

/// The positions that lead into `set` if the first two wheels turn by their `teeth`. Each block is
/// written twice over, so that a turn of the third wheel only picks where to begin reading.
fn before_turning(set: &Set, teeth: usize, before: &mut [[u64; 2 * BLOCK]]) {
    let (first, second) = (teeth & 7, teeth as u32 & 0o70);
    let kept = 0x0101_0101_0101_0101 * (0xff >> first);
    for (twice, block) in before.iter_mut().zip(set.as_chunks::<BLOCK>().0) {
        for (word, bits) in block.iter().map(|bits| bits.rotate_right(second)).enumerate() {
            let bits = bits >> first & kept | bits << (8 - first) & !kept;
            (twice[word], twice[word + BLOCK]) = (bits, bits);
        }
    }
}

/// The positions not yet `known` from which a wait or one of `moves` leads into `set`.
fn earlier(set: &Set, known: &Set, moves: &[Move]) -> Set {
    let mut earlier = set.clone();
    let is_unsettled = |&block: &usize| {
        (BLOCK * block..).take(BLOCK).any(|word| known[word] | set[word] != u64::MAX)
    };
    let unsettled: Vec<_> = (0..set.len() / BLOCK).filter(is_unsettled).collect();
    let (mut before, found) =
        (vec![[0; 2 * BLOCK]; set.len() / BLOCK], earlier.as_chunks_mut::<BLOCK>().0);
    for alike in moves.chunk_by(|a, b| a.teeth % 64 == b.teeth % 64) {
        before_turning(set, alike[0].teeth, &mut before);
        for Move { teeth, allowed } in alike {
            let (third, rest, allowed) =
                (teeth >> 6 & 7, teeth >> 9, allowed.as_chunks::<BLOCK>().0);
            for &block in &unsettled {
                let turned = octal_sum(block as u64, rest as u64) as usize;
                let (from, allowed) = (&before[turned][third..][..BLOCK], allowed[block]);
                let own = found[block];
                found[block] = std::array::from_fn(|word| own[word] | from[word] & allowed[word]);
            }
        }
    }
    earlier.iter().zip(known).map(|(bits, known)| bits & !known).collect()
}

//! Plays a machine every way, breadth first, to see which goal would have the best shortest win.

use std::{
    collections::HashSet,
    hash::{BuildHasher, Hash, Hasher},
};

use foldhash::fast::FixedState;

use super::{
    super::{Cell, Height, Machine, Tile},
    aim::{Aim, Cells},
    story::Story,
    theme::Theme,
    workshop::WIDTH,
};
use crate::sim::{Difficulty, packing::Packable};

/// It looks no further than so many positions, which also favours machines that can be thought through.
const MOST_POSITIONS: usize = 400;
/// Of the goals that take the most throws, so many have their wins weighed.
const AIMS_TRIED: usize = 8;

struct Node {
    position: Machine,
    /// The node before it, and the throw from there.
    reached_by: Option<(usize, Height)>,
}

/// The goal of this theme with the best shortest win, of those that take the most throws.
pub fn best_story(machine: &Machine, theme: Theme, difficulty: Difficulty) -> Option<Story> {
    let start = machine.clone().with_goal(None).ok()?;
    let nodes = reachable(&start, theme, difficulty);
    let (mut met, mut firsts) = (HashSet::with_hasher(FixedState::default()), Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        Aim::for_each(&start, &node.position, theme, |aim| {
            if met.insert(aim) {
                firsts.push((aim, index));
            }
        });
    }
    let story = |&(aim, index): &(Aim, usize)| {
        let steps =
            std::iter::successors(nodes[index].reached_by, |&(before, _)| nodes[before].reached_by);
        let mut throws: Vec<_> = steps.map(|(_, height)| height).collect();
        throws.reverse();
        Some(Story::of(start.clone().with_goal(aim.goal(&start)).ok()?, &throws))
    };
    let stories = firsts.iter().rev().take(AIMS_TRIED).filter_map(story);
    stories.min_by_key(|story| theme.shortfall(story, difficulty))
}

/// Nearest first.
fn reachable(start: &Machine, theme: Theme, difficulty: Difficulty) -> Vec<Node> {
    let (mut seen, mut next) = (HashSet::with_hasher(FixedState::default()), start.clone());
    seen.insert(fingerprint(start));
    let mut nodes = vec![Node { position: start.clone(), reached_by: None }];
    let mut layer = 0..1;
    for _ in 0..*difficulty.par().end() {
        for index in layer.clone() {
            if nodes.len() > MOST_POSITIONS {
                return nodes;
            }
            if theme != Theme::Both && are_gems_stuck(&nodes[index].position) {
                continue;
            }
            for height in telling_throws(&nodes[index].position) {
                next.copy_position(&nodes[index].position);
                next.throw(height);
                if next.gems_broken == 0 && seen.insert(fingerprint(&next)) {
                    nodes.push(Node { position: next.clone(), reached_by: Some((index, height)) });
                }
            }
        }
        layer = layer.end..nodes.len();
    }
    nodes
}

/// Two positions as good as never share one.
fn fingerprint(position: &Machine) -> u64 {
    let mut hasher = foldhash::quality::FixedState::default().build_hasher();
    for row in &position.grid.words {
        let kinds = [row.solid, row.gem, row.iron, row.magnet];
        hasher.write_u64(kinds.iter().fold(0, |all, cells| all << WIDTH | cells));
    }
    position.wheels.iter().for_each(|placed| (placed.cell, placed.wheel).hash(&mut hasher));
    position.side.hash(&mut hasher);
    hasher.finish()
}

/// Whether there are gems, and each lies on the floor or on iron with nothing to pull it by.
fn are_gems_stuck(position: &Machine) -> bool {
    let is_iron = |&cell: &Cell| {
        position.grid.get(cell) == Some(Tile::Iron) && position.wheel_at(cell).is_none()
    };
    let is_magnet = |&cell: &Cell| matches!(position.grid.get(cell), Some(Tile::Magnet(_)));
    let is_stuck = |gem: Cell| {
        gem.neighbours().iter().any(is_iron)
            || gem.y == 0 && !gem.neighbours().iter().any(is_magnet)
    };
    let mut gems = Cells::of(position, |row| row.gem).iter().peekable();
    gems.peek().is_some() && gems.all(is_stuck)
}

/// A throw over the top, and each that meets a wheel or a tile that breaks.
fn telling_throws(position: &Machine) -> smallvec::SmallVec<[Height; 8]> {
    let (grid, top) = (&position.grid, position.height() - 1);
    let tells = |&y: &usize| {
        let hit = grid.first_tile(y, position.side);
        hit.is_some_and(|cell| {
            grid.get(cell).is_some_and(Tile::breaks) || position.wheel_at(cell).is_some()
        })
    };
    [top].into_iter().chain((0..top).filter(tells)).map(Height::from_y).collect()
}

//! A machine as a grid of characters and a deque per wheel, with every cluster found afresh.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Position, cave, gears};

const AIR: u8 = b'.';
const WHEELS: &[u8] = b"123456789abcdefghijklmnopqrstuvw";
/// For up, right, down and left: the step in rows and columns, and the tooth that faces that way.
const WAYS: [(isize, isize, usize); 4] = [(-1, 0, 0), (0, 1, 2), (1, 0, 4), (0, -1, 6)];

/// A row from the top, and a column.
type Spot = (usize, usize);

/// The spot next to `spot` in one of [`WAYS`].
fn step(spot: Spot, way: usize) -> Spot {
    (spot.0.wrapping_add_signed(WAYS[way].0), spot.1.wrapping_add_signed(WAYS[way].1))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Machine {
    rows: Vec<Vec<u8>>,
    /// Each wheel's teeth as `0` and `1`, clockwise from 12 o'clock.
    wheels: Vec<VecDeque<u8>>,
    pub from_left: bool,
    pub gem_broken: bool,
}

pub enum Goal {
    Tiles(cave::Goal),
    Wheels(gears::Goal),
    All(Vec<Goal>),
}

impl Machine {
    pub fn new(rows: &[String], wheels: &[String]) -> Self {
        let rows = rows.iter().map(|row| row.bytes().collect()).collect();
        let wheels = wheels.iter().map(|wheel| wheel.bytes().collect()).collect();
        Self { rows, wheels, from_left: true, gem_broken: false }
    }

    fn lines(&self) -> (Vec<String>, Vec<String>) {
        let rows = self.rows.iter().map(|row| row.iter().copied().map(char::from).collect());
        let wheels =
            self.wheels.iter().map(|wheel| wheel.iter().copied().map(char::from).collect());
        (rows.collect(), wheels.collect())
    }

    fn at(&self, (row, column): Spot) -> u8 {
        self.rows.get(row).and_then(|cells| cells.get(column)).copied().unwrap_or(AIR)
    }

    fn wheel_at(&self, spot: Spot) -> Option<usize> {
        WHEELS.iter().position(|&symbol| symbol == self.at(spot))
    }

    fn is_magnet(&self, spot: Spot) -> bool {
        matches!(self.at(spot), b'+' | b'-')
    }

    /// The pole that a wheel or a magnet shows at this tooth.
    fn pole(&self, spot: Spot, tooth: usize) -> Option<u8> {
        match self.at(spot) {
            b'+' => Some(b'0'),
            b'-' => Some(b'1'),
            _ => Some(self.wheels[self.wheel_at(spot)?][tooth]),
        }
    }

    /// The tiles that share an edge with `spot`, but for those that a wheel slips against.
    fn joined(&self, spot: Spot) -> Vec<Spot> {
        let holds = |way: usize| {
            let (next, tooth) = (step(spot, way), WAYS[way].2);
            let poles = self.pole(spot, tooth).zip(self.pole(next, (tooth + 4) % 8));
            let both_magnets = self.is_magnet(spot) && self.is_magnet(next);
            let slips = !both_magnets && poles.is_some_and(|(own, other)| own == other);
            (self.at(next) != AIR && !slips).then_some(next)
        };
        (0..4).filter_map(holds).collect()
    }

    /// All that is joined to a magnet, not counting contacts between a wheel and a magnet.
    fn load(&self, magnet: Spot) -> BTreeSet<Spot> {
        let (mut load, mut pending) = (BTreeSet::new(), vec![magnet]);
        let faces = |a, b| self.wheel_at(a).is_some() && self.is_magnet(b);
        while let Some(spot) = pending.pop() {
            if load.insert(spot) {
                let joined = self.joined(spot).into_iter();
                pending.extend(joined.filter(|&next| !faces(spot, next) && !faces(next, spot)));
            }
        }
        load
    }

    /// Each tile that `turning` moves, with its way. `None` if the machine jams.
    fn pulled(&self, turning: &[(Spot, bool)]) -> Option<BTreeMap<Spot, usize>> {
        let mut loads = BTreeMap::new();
        for &(wheel, clockwise) in turning {
            for (side, magnet) in (0..4).map(|side| (side, step(wheel, side))) {
                if self.is_magnet(magnet) && self.joined(wheel).contains(&magnet) {
                    let way = (side + if clockwise { 1 } else { 3 }) % 4;
                    if *loads.entry(self.load(magnet)).or_insert(way) != way {
                        return None;
                    }
                }
            }
        }
        let (mut moving, mut entered) = (BTreeMap::new(), BTreeSet::new());
        for (load, &way) in &loads {
            for &spot in load {
                let next = step(spot, way);
                let on_board = next.0 < self.rows.len() && next.1 < self.rows[0].len();
                let free = load.contains(&next) || self.at(next) == AIR;
                let turns = turning.iter().any(|&(wheel, _)| wheel == spot);
                if turns || !on_board || !free || !entered.insert(next) {
                    return None;
                }
                moving.insert(spot, way);
            }
        }
        Some(moving)
    }

    fn turn(&mut self, struck: Spot) {
        let mut turning = vec![(struck, self.from_left)];
        let mut next = 0;
        while let Some(&(spot, clockwise)) = turning.get(next) {
            for other in self.joined(spot) {
                if self.wheel_at(other).is_some() && turning.iter().all(|seen| seen.0 != other) {
                    turning.push((other, !clockwise));
                }
            }
            next += 1;
        }
        let Some(moving) = self.pulled(&turning) else { return };
        for (spot, clockwise) in turning {
            let wheel = self.wheel_at(spot).unwrap();
            self.wheels[wheel].rotate_right(if clockwise { 1 } else { 7 });
        }
        let moved: Vec<_> =
            moving.iter().map(|(&spot, &way)| (step(spot, way), self.at(spot))).collect();
        moving.keys().for_each(|&(row, column)| self.rows[row][column] = AIR);
        moved.into_iter().for_each(|((row, column), tile)| self.rows[row][column] = tile);
    }

    fn clusters(&self) -> Vec<Vec<Spot>> {
        let (height, width) = (self.rows.len(), self.rows[0].len());
        let (mut seen, mut clusters) = (vec![vec![false; width]; height], Vec::new());
        for start in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let (mut cluster, mut pending) = (Vec::new(), vec![start]);
            while let Some(spot) = pending.pop() {
                if self.at(spot) != AIR && !std::mem::replace(&mut seen[spot.0][spot.1], true) {
                    cluster.push(spot);
                    pending.extend(self.joined(spot));
                }
            }
            clusters.extend((!cluster.is_empty()).then_some(cluster));
        }
        clusters
    }

    /// Every cluster is lifted out, and those on the floor are the first to be put back.
    fn fall(&mut self) {
        let lift = |(row, column): Spot, rows: &mut [Vec<u8>]| {
            ((row, column), std::mem::replace(&mut rows[row][column], AIR))
        };
        let mut falling: Vec<Vec<_>> = (self.clusters().into_iter())
            .map(|cluster| cluster.into_iter().map(|spot| lift(spot, &mut self.rows)).collect())
            .collect();
        let mut drop = 0;
        while !falling.is_empty() {
            let is_stopped = |&((row, column), _): &(Spot, u8)| {
                row + drop + 1 == self.rows.len() || self.at((row + drop + 1, column)) != AIR
            };
            match falling.iter().position(|cluster| cluster.iter().any(is_stopped)) {
                Some(index) => {
                    for ((row, column), tile) in falling.swap_remove(index) {
                        self.rows[row + drop][column] = tile;
                    }
                }
                None => drop += 1,
            }
        }
    }
}

impl Position for Machine {
    /// A height.
    type Move = usize;
    type Goal = Goal;

    fn play(&mut self, height: usize) {
        let row = self.rows.len() - height;
        let spots = (0..self.rows[row].len()).map(|column| (row, column));
        let mut tiles = spots.filter(|&spot| self.at(spot) != AIR);
        match if self.from_left { tiles.next() } else { tiles.next_back() } {
            Some(spot) if self.wheel_at(spot).is_some() => self.turn(spot),
            Some(spot) if matches!(self.at(spot), b'x' | b'*') => {
                self.gem_broken |= self.at(spot) == b'*';
                self.rows[spot.0][spot.1] = AIR;
            }
            _ => {}
        }
        self.from_left = !self.from_left;
        self.fall();
    }

    fn text(&self) -> String {
        let (rows, wheels) = self.lines();
        [rows, wheels].concat().join("\n")
    }

    fn wins(&self, goal: &Goal) -> bool {
        let (rows, wheels) = self.lines();
        match goal {
            Goal::Tiles(of_tiles) => !self.loses(goal) && cave::Cave::new(&rows).wins(of_tiles),
            Goal::Wheels(goal) => gears::Gears::new(&wheels).wins(goal),
            Goal::All(parts) => parts.iter().all(|part| self.wins(part)),
        }
    }

    fn loses(&self, goal: &Goal) -> bool {
        match goal {
            Goal::Tiles(cave::Goal::Deliver) => self.gem_broken,
            Goal::Tiles(goal @ cave::Goal::Place(_)) => {
                cave::Cave::new(&self.lines().0).loses(goal)
            }
            Goal::All(parts) => parts.iter().any(|part| self.loses(part)),
            _ => false,
        }
    }
}

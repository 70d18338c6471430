//! Problems 2933 and 18500.

use std::collections::HashSet;

/// A row from the floor, and a column.
type Place = (usize, usize);

#[derive(Clone)]
struct Cave<'a> {
    rows: Vec<Vec<u8>>,
    fault: &'a str,
}

pub fn answer(words: &[&str], fault: &str) -> String {
    let height: usize = words[0].parse().unwrap();
    let rows = words[2..2 + height].iter().rev().map(|row| row.bytes().collect()).collect();
    let mut cave = Cave { rows, fault };
    let (mut from_left, mut fallen) = (fault != "starts-on-the-right", Vec::new());
    let mut counted = None;
    let throws = if fault == "holds-99-throws" { 99 } else { usize::MAX };
    for word in words[3 + height..].iter().take(throws) {
        let word = if fault == "one-digit-heights" { &word[..1] } else { word };
        let number: usize = word.parse().unwrap();
        let y = if fault == "heights-from-top" { height - number } else { number - 1 };
        let hit = cave.first_tile(y, from_left);
        from_left ^= fault != "same-side";
        let Some(x) = hit else {
            assert!(fault != "panics-on-a-miss" || from_left || y == 0, "nothing to hit");
            from_left ^= fault == "miss-keeps-the-side";
            if fault == "ends-at-a-miss" {
                break;
            }
            continue;
        };
        let clusters = |cave: &Cave| cave.clone().scan(Vec::new(), false);
        let before = if ["only-after-split", "counts-before-the-fall"].contains(&fault) {
            clusters(&cave)
        } else {
            1
        };
        cave.rows[y][x] = b'.';
        let loose = cave.loose();
        if fault.starts_with("scans-on") {
            let is_ground = |at: &Place| cave.is_tile(*at) && !loose.contains(at);
            let ground = cave.places().filter(|at| fault != "scans-on" && is_ground(at)).collect();
            cave.scan(ground, true);
            continue;
        }
        let stays = match fault {
            "counts-before-the-fall" => {
                clusters(&cave) <= counted.replace(clusters(&cave)).unwrap_or(before)
            }
            "only-after-split" | "one-cluster-never-falls" => clusters(&cave) <= before,
            "falls-after-left-throws-only" => from_left,
            "falls-once-only" => !fallen.is_empty(),
            "fallen-tiles-hold" => loose.iter().any(|place| fallen.contains(place)),
            _ => cave.overlooks(&loose, (y, x)),
        };
        if !loose.is_empty() && !stays {
            fallen.extend(cave.fall(&loose, (y, x)));
        }
    }
    let rows: Vec<_> = cave.rows.iter().rev().map(|row| String::from_utf8_lossy(row)).collect();
    rows.join("\n")
}

/// Up, down, left and right.
fn neighbours((y, x): Place) -> [Place; 4] {
    [(y + 1, x), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1)), (y, x + 1)]
}

impl Cave<'_> {
    fn size(&self) -> Place {
        (self.rows.len(), self.rows[0].len())
    }

    fn is_tile(&self, (y, x): Place) -> bool {
        self.rows.get(y).and_then(|row| row.get(x)) == Some(&b'x')
    }

    /// In reading order.
    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (height, width) = self.size();
        (0..height).rev().flat_map(move |y| (0..width).map(move |x| (y, x)))
    }

    /// Counts the clusters that are not `marked`, and if it `drops` lets each fall as it is found.
    fn scan(&mut self, marked: Vec<Place>, drops: bool) -> usize {
        let (mut marked, mut count) = (HashSet::<Place>::from_iter(marked), 0);
        for start in self.places() {
            let (mut cluster, mut stack) = (Vec::new(), vec![start]);
            while let Some(place) = stack.pop() {
                if self.is_tile(place) && marked.insert(place) {
                    cluster.push(place);
                    stack.extend(neighbours(place));
                }
            }
            cluster.sort();
            count += usize::from(!cluster.is_empty());
            if drops && cluster.first().is_some_and(|lowest| lowest.0 > 0) {
                self.fall(&cluster, start);
            }
        }
        count
    }

    fn first_tile(&self, y: usize, from_left: bool) -> Option<usize> {
        let (height, width) = self.size();
        let columns = match (self.fault, from_left) {
            ("stick-stops-short", false) => 1..width,
            ("rows-for-columns", _) => 0..width.min(height),
            ("stick-overruns-tall-caves", false) if height > width => panic!("out of range"),
            _ => 0..width,
        };
        let mut tiles = columns.filter(|&x| self.is_tile((y, x)));
        if from_left { tiles.next() } else { tiles.next_back() }
    }

    /// The tiles that are not joined to the floor, lowest first.
    fn loose(&self) -> Vec<Place> {
        let (mut left, (height, width)) = (self.clone(), self.size());
        let places = || (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
        let holds = |&(y, x): &Place| match self.fault {
            "left-wall-holds" => y == 0 || x == 0,
            "right-wall-holds" => y == 0 || x == width - 1,
            "ceiling-holds" => y == 0 || y == height - 1,
            "floor-ends-short" => y == 0 && x < width - 1,
            "floor-has-r-columns" => y == 0 && x < height,
            "grounded-too-early" => y <= 1,
            _ => y == 0,
        };
        let mut stack: Vec<_> = places().filter(holds).collect();
        let mut room = if self.fault == "queue-holds-4096" { 4096 } else { usize::MAX };
        while let Some((y, x)) = stack.pop().filter(|_| room > 0) {
            let is_outside = self.fault == "search-swaps-its-bounds" && (x >= height || y >= width);
            if is_outside || !left.is_tile((y, x)) {
                continue;
            }
            (left.rows[y][x], room) = (b'.', room - 1);
            let [up, down, west, east] = neighbours((y, x));
            stack.extend([up, west, east]);
            match self.fault {
                "support-never-goes-down" => {}
                "corners-join" => stack.extend(
                    [up, down].into_iter().flat_map(|(y, _)| [(y, west.1), (y, x), (y, east.1)]),
                ),
                "index-wraps" if x == 0 => stack.extend([down, (y, width - 1)]),
                "rows-run-on" if x == width - 1 => stack.extend([down, (down.0, 0)]),
                _ => stack.push(down),
            }
        }
        places().filter(|&place| left.is_tile(place)).collect()
    }

    /// Whether the `loose` tiles are left hanging.
    fn overlooks(&self, loose: &[Place], hit: Place) -> bool {
        let round @ [up, down, left, right] = neighbours(hit);
        let misses = |tested: &[Place]| !tested.iter().any(|place| loose.contains(place));
        let mut tiles = round.into_iter().filter(|&place| self.is_tile(place));
        match self.fault {
            "only-above-hit" => misses(&[up]),
            "some-neighbours-only" => misses(&[up, left, right]),
            "never-looks-left" => misses(&[up, down, right]),
            "first-neighbour-only" => misses(tiles.next().as_slice()),
            "last-neighbour-only" => misses(tiles.next_back().as_slice()),
            "needs-two-neighbours" => tiles.count() < 2,
            "top-row-hits-do-nothing" => hit.0 == self.size().0 - 1,
            "wall-hits-do-nothing" => hit.1 == self.size().1 - 1,
            "single-tiles-stay" => loose.len() == 1,
            "ring-pieces-stay" => round.iter().filter(|at| loose.contains(at)).count() > 1,
            "never-falls" => true,
            _ => false,
        }
    }

    /// Drops `cluster`, and gives where it is then.
    fn fall(&mut self, cluster: &[Place], hit: Place) -> Vec<Place> {
        let before = self.clone();
        cluster.iter().for_each(|&(y, x)| self.rows[y][x] = b'.');
        let tested = cluster.iter().filter(|&&place| self.tests(place, cluster, &before));
        let drop = tested.map(|&place| self.room(place, hit, &before)).min().unwrap_or(usize::MAX);
        // With this fault, tiles go through the floor and the program crashes.
        let drop = if self.fault == "first-ledge-only" { drop } else { drop.min(cluster[0].0) };
        for &(y, x) in cluster {
            let more = if self.fault == "falls-again" { self.air((y - drop, x)) } else { 0 };
            self.rows[y.wrapping_sub(drop + more)][x] = b'x';
        }
        if self.fault == "moves-the-top-first" {
            cluster.iter().filter(|_| drop > 0).for_each(|&(y, x)| self.rows[y][x] = b'.');
        }
        cluster.iter().map(|&(y, x)| (y - drop, x)).collect()
    }

    /// Whether the room under a falling tile is measured.
    fn tests(&self, (y, x): Place, cluster: &[Place], before: &Self) -> bool {
        let (height, width) = self.size();
        let falls = |y| before.is_tile((y, x)) && !self.is_tile((y, x));
        let ends_a_run = |&y: &usize| falls(y) && !falls(y.wrapping_sub(1));
        let runs_below = || (0..y).filter(ends_a_run).count();
        let runs_above = || (y + 1..height).filter(ends_a_run).count();
        match self.fault {
            "lowest-row-only" => y == cluster[0].0,
            "column-bottoms-only" => runs_below() == 0,
            "first-ledge-only" | "first-ledge-or-the-floor" => {
                let top = (y..height).rfind(|&y| falls(y)).unwrap();
                !(y..top).any(|y| self.is_tile((y, x)))
            }
            "highest-runs-only" => runs_above() == 0,
            "outer-runs-only" => runs_above() == 0 || runs_below() == 0,
            "two-highest-runs-only" => runs_above() < 2,
            "two-lowest-runs-only" => runs_below() < 2,
            "skips-the-left-wall" => x > 0,
            "skips-the-right-wall" => x < width - 1,
            "skips-its-last-column" => cluster.iter().any(|other| other.1 > x),
            "tests-its-edges-only" => {
                cluster.iter().all(|other| other.1 <= x) || cluster.iter().all(|other| other.1 >= x)
            }
            "tests-one-tile" => (y, x) == cluster[0],
            _ => true,
        }
    }

    /// How far a falling tile is thought to be able to drop.
    fn room(&self, place @ (y, x): Place, hit: Place, before: &Self) -> usize {
        let (air, height) = (self.air(place), self.size().0);
        let beside = |y| self.is_tile((y, x + 1)) || self.is_tile((y, x.wrapping_sub(1)));
        match self.fault {
            "stopped-by-itself" => before.air(place),
            "stopped-by-its-hollow" if !before.is_tile((y.wrapping_sub(1), x)) => before.air(place),
            "falls-one-row" => 1,
            "falls-two-rows-at-most" => air.min(2),
            "falls-98-rows-at-most" => air.min(98),
            "ignores-tiles" => y,
            "sticks-to-walls" => (0..air).take_while(|down| !beside(y - down)).count(),
            "corners-stop-it" => (1..=air).take_while(|down| !beside(y - down)).count(),
            "broken-tile-stops-it" if hit.1 == x && hit.0 < y => air.min(y - hit.0 - 1),
            "lands-on-pillars-only" => y - (0..y).take_while(|&y| self.is_tile((y, x))).count(),
            "lands-on-column-tops" if (y..height).any(|y| self.is_tile((y, x))) => 0,
            "sinks-into-the-lowest-row" if air + 1 == y => y,
            _ => air,
        }
    }

    fn air(&self, (y, x): Place) -> usize {
        (0..y).rev().take_while(|&y| !self.is_tile((y, x))).count()
    }
}

//! Judge text of any size, chosen to be hard.

use fastrand::Rng;

/// Whether a cave of this `side` has a tile at column `x` and row `y`, counted from the floor.
type Pattern = fn(usize) -> Box<dyn FnMut(usize, usize) -> bool>;

pub const CAVES: [(&str, Pattern); 4] = [
    ("rubble", |_| {
        let mut rng = Rng::with_seed(1);
        Box::new(move |_, _| rng.u8(..100) < 62)
    }),
    ("a snake lying down", |side| {
        Box::new(move |x, y| y % 2 == 0 || x == [0, side - 1][y / 2 % 2])
    }),
    ("a snake upright", |side| {
        Box::new(move |x, y| {
            x == side - 1 || y > 0 && (x % 2 == 1 || y == [side - 1, 1][x / 2 % 2])
        })
    }),
    ("a maze on one foot", |side| {
        let tiles = maze(side);
        Box::new(move |x, y| tiles[y * side + x])
    }),
];

/// One winding tree that fills the cave and touches the floor only at its root.
fn maze(side: usize) -> Vec<bool> {
    let (mut rng, mut tiles) = (Rng::with_seed(1), vec![false; side * side]);
    let mut path = vec![(side / 2, 0_usize)];
    tiles[side / 2] = true;
    while let Some(&(x, y)) = path.last() {
        let steps = [(x + 2, y), (x.wrapping_sub(2), y), (x, y + 2), (x, y.wrapping_sub(2))];
        let is_free =
            |&(x, y): &(usize, usize)| x < side && (1..side).contains(&y) && !tiles[y * side + x];
        match rng.choice(steps.into_iter().filter(is_free).collect::<Vec<_>>()) {
            Some((to_x, to_y)) => {
                tiles[to_y * side + to_x] = true;
                tiles[y.midpoint(to_y) * side + x.midpoint(to_x)] = true;
                path.push((to_x, to_y));
            }
            None => drop(path.pop()),
        }
    }
    tiles
}

pub fn cave(pattern: Pattern, side: usize, throws: usize) -> String {
    let (mut has_tile, mut rng) = (pattern(side), Rng::with_seed(2));
    let mut text = format!("{side} {side}\n");
    for y in (0..side).rev() {
        text.extend((0..side).map(|x| if has_tile(x, y) { 'x' } else { '.' }).chain(['\n']));
    }
    let heights: String = (0..throws).map(|_| format!("{} ", rng.usize(1..=side))).collect();
    format!("{text}{throws}\n{heights}\n")
}

/// A train that grips from end to end, whatever is turned.
pub fn gears(wheels: usize, turns: usize) -> String {
    let mut rng = Rng::with_seed(2);
    let turn = |_| format!("{} {}\n", rng.usize(1..=wheels), [1, -1][rng.usize(..2)]);
    let train = "10101010\n01010101\n".repeat(wheels / 2);
    format!("{wheels}\n{train}{turns}\n{}", (0..turns).map(turn).collect::<String>())
}

//! Which tiles a goal wants broken on a grid of any size, and from that how far off a win is.

use super::{
    Cell, Goal, Grid, Side, Tile,
    columns::Columns,
    shields::{Cost, Lines, Marks, Shields},
};
use crate::sim::player::{Look, Rule};

/// The longest fall into a picture that is foreseen, in rows.
const LONGEST_DROP: usize = 6;

/// Looks at one grid after another, all of one size. It is quickest if each is much like the last.
pub(in crate::sim) struct Survey<'a> {
    parts: Vec<PartSurvey<'a>>,
}

impl<'a> Survey<'a> {
    /// A survey for guidance.
    pub fn new(goals: impl IntoIterator<Item = &'a Goal>, grid: &Grid) -> Self {
        let parts = goals.into_iter().flat_map(Goal::parts);
        Self { parts: parts.map(|part| PartSurvey::new(part, grid, Lines::Rows)).collect() }
    }

    /// How far off a win looks. The weights are those that did best on random 30 × 30 boards.
    pub fn guess(&mut self, grid: &Grid) -> u32 {
        let guess = |part: &mut PartSurvey| {
            let Cost { breaks, shut_in, targets, tiles, crowd, .. } = part.cost(grid);
            let own = match part.goal {
                // The fuller a gem's row, the more will fall into a tunnel that is dug toward it.
                Goal::Shatter => crowd.saturating_mul(2).saturating_add(4 * breaks),
                _ => (breaks + part.more).saturating_mul(8),
            };
            own.saturating_add(8 * targets + 48 * shut_in + tiles)
        };
        self.parts.iter_mut().map(guess).fold(0, u32::saturating_add)
    }

    /// Roughly how many throws are left, and the next by `rule`. A `side` that has no row of its own to
    /// dig in helps in the costliest. `None` if there is nothing to dig for, as in a shape, where any
    /// stray tile may yet fall into place.
    pub fn look(&mut self, grid: &Grid, side: Side, rule: Rule) -> Option<Look> {
        if self.parts.is_empty() || self.parts.iter().any(|it| matches!(it.goal, Goal::Shape(_))) {
            return None;
        }
        let gap = |part: &mut PartSurvey| {
            let Cost { breaks, shut_in, .. } = part.cost(grid);
            breaks + 6 * shut_in + part.more / 4
        };
        let gap = self.parts.iter_mut().map(gap).sum();
        let row = |rule| self.parts.iter().find_map(|part| part.shields.row_by(rule, side));
        Some(Look { gap, usual: row(rule).or_else(|| row(Rule::Costliest)) })
    }

    /// The rows in which a stick from `side` eats toward a tile that is to break.
    pub fn aims(&mut self, grid: &Grid, side: Side) -> Vec<usize> {
        self.guess(grid);
        self.parts.iter().flat_map(|part| part.shields.cheapened_from(side)).collect()
    }
}

impl Goal {
    /// For grids of this one's size: the throws that go on tiles which must break and on their
    /// shields, or `None` if one can never be reached. It does not hold where loads are pulled.
    pub(in crate::sim) fn shielded(
        &self,
        grid: &Grid,
    ) -> impl FnMut(&Grid) -> Option<usize> + use<'_> {
        let survey = |part| PartSurvey::new(part, grid, Lines::Runs);
        let mut parts: Vec<_> = self.parts().iter().map(survey).collect();
        move |grid| {
            parts.iter_mut().map(|part| part.cost(grid)).try_fold(0, |most, cost| {
                (cost.shut_in == 0).then_some((cost.breaks as usize).max(most))
            })
        }
    }
}

/// The survey for one goal that is not an `All`.
struct PartSurvey<'a> {
    goal: &'a Goal,
    /// Only tiles that must break in every win are targets, so the cost is a lower bound.
    sure: bool,
    shields: Shields,
    columns: Columns,
    /// The targets and the walls of each word, where they are marked cell by cell.
    marked: Vec<(u64, u64)>,
    /// What else is wrong in the last grid: spare tiles, or rows that gems have yet to fall.
    more: u32,
}

impl<'a> PartSurvey<'a> {
    fn new(goal: &'a Goal, grid: &Grid, lines: Lines) -> Self {
        let (shields, columns) = (Shields::new(grid, lines), Columns::new(goal, grid));
        Self { goal, sure: lines == Lines::Runs, shields, columns, marked: Vec::new(), more: 0 }
    }

    fn cost(&mut self, grid: &Grid) -> Cost {
        let (words, stride, sure) = (&grid.words[..], grid.stride, self.sure);
        let hard = |index: usize| words[index].iron | words[index].magnet;
        let marks =
            |index: usize, targets, walls| Marks { solid: words[index].solid, targets, walls };
        match self.goal {
            Goal::Shatter => self.shields.cost(|at, _| marks(at, words[at].gem, hard(at))),
            Goal::Deliver => {
                let cost = self.bring_down(grid, grid.gems().map(|gem| (gem, 0)));
                self.more += 40 * fenced_gems(grid);
                cost
            }
            Goal::Place(sockets) => match gems_for(sockets, grid) {
                Some(_) if sure => Cost::default(),
                Some(falls) => self.bring_down(grid, falls.into_iter()),
                // A pull may yet bring a gem there, so this is only a poor guess.
                None => Cost { shut_in: grid.height() as u32, ..Cost::default() },
            },
            // No one tile must break, since any may fall instead.
            Goal::Flatten(_) if sure => Cost::default(),
            Goal::Flatten(line) => {
                self.more = self.columns.count_spare(grid);
                let first_too_high = line.number().saturating_mul(stride);
                self.shields.cost(|at, _| match at >= first_too_high {
                    true => marks(at, words[at].solid, hard(at)),
                    false => marks(at, 0, 0),
                })
            }
            // Once a column has no tile to spare, its tiles are as good as iron.
            Goal::Shape(shape) => {
                self.more = self.columns.count_spare(grid);
                let breakable = self.columns.with_spare();
                let mut drop = 0;
                self.shields.cost(|at, place| {
                    if place == 0 && !sure {
                        drop = likely_drop(shape, grid, at / stride);
                    }
                    // Any stray tile may fall into place, but for one on the floor.
                    let pictured = shape.words[at - drop * stride].solid;
                    let targets =
                        if sure && at >= stride { 0 } else { words[at].solid & !pictured };
                    marks(at, targets, words[at].solid & !breakable[place] | hard(at))
                })
            }
            Goal::All(_) => Cost::default(),
        }
    }

    /// The cost if each gem must fall whole to its row. What is in its way must go, and most often
    /// what it hangs from.
    fn bring_down(&mut self, grid: &Grid, falls: impl Iterator<Item = (Cell, usize)>) -> Cost {
        self.marked.clear();
        self.marked.resize(grid.words.len(), (0, 0));
        self.more = 0;
        for (gem, row) in falls {
            let way = (row..gem.y).map(|y| Cell::new(gem.x, y));
            let hangers = [gem.offset(-1, 0), gem.offset(1, 0), gem.offset(0, 1)];
            let is_hanger =
                |&cell: &Cell| !self.sure && row < gem.y && grid.get(cell) == Some(Tile::Mineral);
            for (at, bit) in way
                .chain(hangers.into_iter().filter(is_hanger))
                .filter_map(|cell| grid.locate(cell))
            {
                self.marked[at].0 |= bit;
            }
            grid.locate(gem).into_iter().for_each(|(at, bit)| self.marked[at].1 |= bit);
            self.more += (gem.y - row) as u32 + 4 * u32::from(row < gem.y);
        }
        self.shields.cost(|at, _| {
            let (word, (targets, gems)) = (grid.words[at], self.marked[at]);
            let walls = gems | word.iron | word.magnet;
            Marks { solid: word.solid, targets: targets & word.solid, walls }
        })
    }
}

/// The gems that have yet to land between two that have. What falls under one can never be broken.
fn fenced_gems(grid: &Grid) -> u32 {
    let mut landed = grid.gems().take_while(|gem| gem.y == 0).map(|gem| gem.x);
    let fenced = landed.next().unwrap_or(0)..landed.last().unwrap_or(0);
    grid.gems().filter(|gem| gem.y > 0 && fenced.contains(&gem.x)).count() as u32
}

/// How far row `y` seems to have yet to fall: to the row of `shape` that it is most like.
fn likely_drop(shape: &Grid, grid: &Grid, y: usize) -> usize {
    let row = &grid.words[y * grid.stride..][..grid.stride];
    let unlikeness = |&drop: &usize| {
        let words = row.iter().zip(&shape.words[(y - drop) * grid.stride..]);
        let differing = words.map(|(word, pictured)| (word.solid ^ pictured.solid).count_ones());
        differing.sum::<u32>() + u32::from(drop > 0)
    };
    (0..=y.min(LONGEST_DROP)).min_by_key(unlikeness).unwrap_or(0)
}

/// For each socket, the nearest gem that could fall into it and the socket's row, if all have one.
fn gems_for(sockets: &Grid, grid: &Grid) -> Option<Vec<(Cell, usize)>> {
    let (mut falls, mut lowest_free) = (Vec::new(), vec![0; grid.width()]);
    for Cell { x, y } in sockets.gems() {
        let mut column = (y.max(lowest_free[x])..grid.height()).map(|y| Cell::new(x, y));
        let gem = column.find(|&cell| grid.get(cell) == Some(Tile::Gem))?;
        lowest_free[x] = gem.y + 1;
        falls.push((gem, y));
    }
    Some(falls)
}

//! The steps of a throw in explain mode: what each says, and what it is about.

use crate::{
    game::{
        prelude::*,
        scene::tiles::{GridLayout, area_of, cell_rect},
        view::Subject,
    },
    sim::tiles::{Cell, Gap, Grid, Height, Side, Step, Tile},
};

/// A caption lists at most so many numbers, and tells of at most so many clusters one by one.
const MOST_LISTED: usize = 12;
const MOST_TOLD: usize = 3;

/// The first dozen, with commas.
pub fn list_of_numbers(numbers: impl Iterator<Item = usize>) -> String {
    let mut shown: Vec<_> =
        numbers.take(MOST_LISTED + 1).map(|number| number.to_string()).collect();
    if let Some(last) = shown.get_mut(MOST_LISTED) {
        *last = "…".into();
    }
    shown.join(", ")
}

/// What all the steps of one throw have found, since each step draws on the others.
pub struct Telling {
    pub(super) layout: GridLayout,
    /// The cell that the stick stopped at, or left by.
    reached: Rect,
    pub(super) clusters: Vec<Vec<Cell>>,
    pub(super) falls: Vec<Descent>,
}

/// One cluster's fall.
pub struct Descent {
    /// Its place among the clusters.
    pub cluster: usize,
    /// From left to right, as they are drawn.
    pub gaps: Vec<Gap>,
}

impl Descent {
    /// The first of the gaps that stop it.
    pub fn least(&self) -> Option<&Gap> {
        self.gaps.iter().min_by_key(|gap| gap.rows)
    }

    pub fn rows(&self) -> usize {
        self.least().map_or(0, |gap| gap.rows)
    }

    fn is_listed(&self) -> bool {
        self.gaps.len() <= MOST_LISTED
    }
}

impl Telling {
    pub fn new<'a>(grid: &Grid, steps: impl Iterator<Item = &'a Step>) -> Self {
        let layout = GridLayout::of(grid);
        let mut throw =
            Self { layout, reached: layout.area(), clusters: Vec::new(), falls: Vec::new() };
        for step in steps {
            match step {
                &Step::Scan(side, height, ref air) => {
                    let passed = air.len().min(grid.width() - 1);
                    let x = if side == Side::Left { passed } else { grid.width() - 1 - passed };
                    throw.reached = cell_rect(Cell::new(x, height.y()));
                }
                Step::Clusters(all) => throw.clusters.clone_from(all),
                Step::Loose(loose) => {
                    throw.falls = loose
                        .iter()
                        .map(|&cluster| Descent { cluster, gaps: Vec::new() })
                        .collect();
                }
                Step::Gaps(gaps) => throw.share_out(gaps),
                _ => {}
            }
        }
        throw
    }

    /// Gives each gap to the cluster that it is under. A cluster's gaps come together.
    fn share_out(&mut self, mut gaps: &[Gap]) {
        let holds = |fall: &Descent, gap: &Gap| {
            let place = |cell: &Cell| (cell.y, cell.x);
            self.clusters[fall.cluster].binary_search_by_key(&place(&gap.under), place).is_ok()
        };
        while let Some(fall) =
            gaps.first().and_then(|gap| self.falls.iter_mut().find(|fall| holds(fall, gap)))
        {
            let own;
            (own, gaps) = gaps.split_at(gaps.iter().take_while(|gap| holds(fall, gap)).count());
            fall.gaps = own.into();
            fall.gaps.sort_by_key(|gap| (gap.under.x, std::cmp::Reverse(gap.under.y)));
        }
    }

    /// The places of the clusters that fall.
    pub fn falling(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.falls.iter().map(|fall| fall.cluster)
    }

    /// The places of those that have no tile on the floor, and yet stay.
    pub fn staying(&self) -> Vec<usize> {
        let stays = |&index: &usize| {
            self.clusters[index][0].y > 0
                && self.falls.binary_search_by_key(&index, |fall| fall.cluster).is_err()
        };
        (0..self.clusters.len()).filter(stays).collect()
    }

    pub fn caption(&self, step: &Step, words: &Words) -> String {
        match step {
            Step::Scan(Side::Left, height, air) => {
                say!(words, "step-scan-left", height = height.number(), count = air.len())
            }
            Step::Scan(Side::Right, height, air) => {
                say!(words, "step-scan-right", height = height.number(), count = air.len())
            }
            Step::Hit(None) => say!(words, "step-miss"),
            Step::Hit(Some((cell, Tile::Iron))) => say!(words, "step-bounce", column = cell.x + 1),
            Step::Hit(Some((cell, Tile::Magnet(_)))) => {
                say!(words, "step-bounce-magnet", column = cell.x + 1)
            }
            Step::Hit(Some((cell, _))) => say!(words, "step-break", column = cell.x + 1),
            Step::Support(waves) => {
                say!(words, "step-support", count = waves.iter().map(Vec::len).sum::<usize>())
            }
            Step::Clusters(clusters) => say!(words, "step-clusters", count = clusters.len()),
            Step::Loose(_) => self.tell_loose(words),
            Step::Gaps(_) => self.tell_gaps(words),
            Step::Fall(_) => self.tell_falls(words),
            Step::Fuse => say!(words, "step-fuse"),
        }
    }

    fn tell_loose(&self, words: &Words) -> String {
        let (which, staying) = (numbered(self.falling()), self.staying());
        if staying.is_empty() {
            return say!(words, "step-loose", count = self.falls.len(), which = which);
        }
        let others = numbered(staying.iter().copied());
        say!(words, "step-loose-in-turn", which = which, others = others, count = staying.len())
    }

    fn tell_gaps(&self, words: &Words) -> String {
        let listed = |fall: &Descent| list_of_numbers(fall.gaps.iter().map(|gap| gap.rows));
        match &self.falls[..] {
            [fall] if fall.is_listed() => {
                say!(
                    words,
                    "step-gaps",
                    count = fall.gaps.len(),
                    gaps = listed(fall),
                    least = fall.rows()
                )
            }
            [fall] => say!(
                words,
                "step-many-gaps",
                count = fall.gaps.len(),
                most = fall.gaps.iter().map(|gap| gap.rows).max().unwrap_or(0),
                least = fall.rows(),
                column = self.named_column().map_or(0, |x| x + 1),
            ),
            _ => self.each_fall(say!(words, "step-own-gaps"), |fall| {
                let (which, least) = (fall.cluster + 1, fall.rows());
                if fall.is_listed() && fall.gaps.len() > 1 {
                    say!(words, "step-gaps-of", which = which, gaps = listed(fall), least = least)
                } else {
                    say!(words, "step-least-of", which = which, least = least)
                }
            }),
        }
    }

    fn tell_falls(&self, words: &Words) -> String {
        match &self.falls[..] {
            [fall] => say!(words, "step-fall", rows = fall.rows()),
            _ => self.each_fall(say!(words, "step-falls", count = self.falls.len()), |fall| {
                say!(words, "step-fall-of", which = fall.cluster + 1, rows = fall.rows())
            }),
        }
    }

    /// `opening`, and then a sentence on each fall if they are few.
    fn each_fall(&self, opening: String, sentence: impl Fn(&Descent) -> String) -> String {
        let told = self.falls.iter().filter(|_| self.falls.len() <= MOST_TOLD);
        told.fold(opening, |text, fall| format!("{text} {}", sentence(fall)))
    }

    /// The x of the smallest gap, where a caption has to say where that is.
    pub(super) fn named_column(&self) -> Option<usize> {
        let [fall] = &self.falls[..] else { return None };
        fall.least().filter(|_| !fall.is_listed()).map(|gap| gap.under.x)
    }

    pub fn subject(&self, step: &Step) -> Subject {
        let area = |indices: &mut dyn Iterator<Item = usize>| {
            area_of(indices.flat_map(|index| &self.clusters[index]))
        };
        match step {
            &Step::Scan(side, height, _) => {
                Subject::of_step(self.flight(side, height), self.reached)
            }
            Step::Hit(_) => Subject::of_step(self.reached, self.reached),
            Step::Loose(_) if let Some(first) = self.falling().next() => Subject::of_step(
                area(&mut self.falling().chain(self.staying())),
                area(&mut [first].into_iter()),
            ),
            Step::Gaps(_) | Step::Fall(_) | Step::Fuse => {
                let gaps = self.falls.iter().flat_map(|fall| &fall.gaps);
                let all = gaps.fold(area(&mut self.falling()), |all, gap| all.union(span(gap)));
                let least = self.falls.first().and_then(Descent::least);
                Subject::of_step(all, least.map_or(all, |gap| span(gap).inflate(1.0)))
            }
            _ => Subject::of_step(self.layout.area(), self.reached),
        }
    }

    fn flight(&self, side: Side, height: Height) -> Rect {
        self.reached.union_point(vec2(self.layout.outside(side, 0.0), height.y() as f32))
    }
}

/// Clusters by the numbers that they are drawn with.
fn numbered(indices: impl Iterator<Item = usize>) -> String {
    list_of_numbers(indices.map(|index| index + 1))
}

/// The tile over a gap, and the cells that it could fall through.
fn span(gap: &Gap) -> Rect {
    let tile = cell_rect(gap.under);
    tile.union(tile.translate(Vec2::NEG_Y * gap.rows as f32))
}

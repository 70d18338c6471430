//! Clusters and falling, on planes.

use super::Plane;

/// Where tiles share an edge and yet are not joined.
#[derive(Clone, Copy)]
pub(crate) struct Seams<const N: usize, const ROW: usize> {
    /// Tiles not joined to the one on their right.
    pub right: Plane<N, ROW>,
    /// Tiles not joined to the one above.
    pub up: Plane<N, ROW>,
}

impl<const N: usize, const ROW: usize> Seams<N, ROW> {
    pub const NONE: Self = Self { right: Plane::EMPTY, up: Plane::EMPTY };

    /// A seam wherever two of `tiles` meet.
    #[inline]
    pub fn among(tiles: Plane<N, ROW>) -> Self {
        Self { right: tiles & tiles.left(), up: tiles & tiles.down() }
    }

    /// A seam wherever one of `some` meets one of `others`.
    #[inline]
    pub fn between(some: Plane<N, ROW>, others: Plane<N, ROW>) -> Self {
        Self {
            right: some & others.left() | others & some.left(),
            up: some & others.down() | others & some.down(),
        }
    }

    /// The clusters of `tiles` that have a cell in `seeds`.
    #[inline]
    pub fn clusters(self, tiles: Plane<N, ROW>, seeds: Plane<N, ROW>) -> Plane<N, ROW> {
        let (from_left, from_right) = (tiles - self.right.right(), tiles - self.right);
        let (from_below, from_above) = (tiles - self.up.up(), tiles - self.up);
        let mut reached = seeds & tiles;
        loop {
            let before = reached;
            reached = reached | reached.up() & from_below | reached.left() & from_right;
            reached = reached.spread_right(from_left);
            reached = reached | reached.up() & from_below | reached.left() & from_right;
            reached = reached | reached.down() & from_above;
            if (reached - before).is_empty() || (tiles - reached).is_empty() {
                return reached;
            }
        }
    }

    /// Whether any of `falling` would come to rest in `zone`, which is all above some row, if they
    /// fell onto the bare floor. Unlike a whole fall, this ends as soon as it is plain.
    #[inline]
    pub fn lands_in(mut self, mut falling: Plane<N, ROW>, zone: Plane<N, ROW>) -> bool {
        let mut resting = Plane::EMPTY;
        while falling.meets(zone) {
            let stopped = falling & (resting.up() | Plane::FLOOR);
            if stopped.is_empty() {
                falling = falling.down();
                self = Self { right: self.right.down(), up: self.up.down() };
            } else {
                let landed = self.clusters(falling, stopped);
                if landed.meets(zone) {
                    return true;
                }
                (resting, falling) = (resting | landed, falling - landed);
            }
        }
        false
    }

    /// Lets the clusters of `falling` fall together onto `resting`, and returns all the tiles.
    /// Before each row of the fall, `dropping` is told which tiles drop.
    #[inline]
    pub fn fall(
        mut self,
        mut resting: Plane<N, ROW>,
        mut falling: Plane<N, ROW>,
        mut dropping: impl FnMut(Plane<N, ROW>),
    ) -> Plane<N, ROW> {
        while !falling.is_empty() {
            let stopped = falling & (resting.up() | Plane::FLOOR);
            if stopped.is_empty() {
                dropping(falling);
                falling = falling.down();
                self = Self { right: self.right.down(), up: self.up.down() };
            } else {
                let landed = self.clusters(falling, stopped);
                (resting, falling) = (resting | landed, falling - landed);
            }
        }
        resting
    }
}

impl<const N: usize, const ROW: usize> Plane<N, ROW> {
    /// The tiles that may hold others up. The neighbours of any other tile are joined round it, by
    /// the floor or by corners that are not `seamed`, so nothing falls when it breaks.
    #[inline]
    pub fn joints(self, seamed: Self) -> Self {
        let corner = self - seamed;
        let (over, under) = (corner.down(), corner.up() | Self::FLOOR);
        let (north, south) = (self.down(), self.up() | Self::FLOOR);
        let (east, west) = (self.left(), self.right());
        // Going clockwise, each of these is the last of a group of neighbours.
        let (a, b) = (north - (over.left() & east), east - (under.left() & south));
        let (c, d) = (south - (under.right() & west), west - (over.right() & north));
        self & (a & b | c & d | (a | b) & (c | d))
    }
}

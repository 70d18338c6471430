//! Which tiles each goal needs broken, and which it needs whole.
//!
//! Tiles keep their column and their order in it, they never rise, and a throw breaks at most one.
//! Tiles that touch stay together until one of them breaks, unless both are `seamed`.

use super::{
    Plane, Seams, TilePlanes,
    ceiling::Ceiling,
    debt::{Debt, walled_in},
};

/// A debt before its shields, the tiles that must break, and those that must not.
type Demand<const N: usize, const ROW: usize> = (Debt<N, ROW>, Plane<N, ROW>, Plane<N, ROW>);

/// All under a gem must go, and all under what is stuck to its side for good. Any other tile beside
/// those must break itself or lose all under it, which costs a throw in its column.
#[inline]
pub(super) fn deliver<const N: usize, const ROW: usize>(
    tiles: &TilePlanes<N, ROW>,
    seamed: Plane<N, ROW>,
) -> Option<Demand<N, ROW>> {
    let (solid, walls) = (tiles.solid, tiles.hard | tiles.gem);
    let mut load = tiles.gem;
    if load.beside().meets(tiles.hard) {
        load = load.spread_left(walls - seamed).spread_right(walls - seamed);
        load = load | load.beside() & seamed;
    }
    let (under, beside) = (solid & load.and_under().down(), (load.beside() & solid) - walls);
    if under.meets(walls) {
        return None;
    }
    let must = under | beside & walls.and_over();
    let spare = solid - must;
    let propped = beside & spare & spare.and_over().up();
    let props = propped.and_under();
    let breaks = must.count() + props.row(0).count_ones();
    Some((Debt::new(breaks, must | props & solid), must, walls))
}

/// Each column must lose the tiles for which there is no room, and where its hard tiles take all the
/// room there is no choice of which. If that alone cannot bring the rest low enough, one more must break.
#[inline]
pub(super) fn flatten<const N: usize, const ROW: usize>(
    tiles: &TilePlanes<N, ROW>,
    seamed: Plane<N, ROW>,
    ceiling: &Ceiling<N, ROW>,
    most: u32,
) -> Option<Debt<N, ROW>> {
    let TilePlanes { solid, hard, .. } = *tiles;
    let surplus = ceiling.surplus(solid);
    let mut debt = Debt::new(surplus.count(), (solid & surplus.columns()) - hard);
    let must = debt.useful & ceiling.full;
    if debt.breaks <= most && !must.is_empty() {
        debt = debt.with_shields(solid, must, hard)?;
    }
    // However the others go, tiles that stay can come no lower than they would fall by themselves.
    let can_stay = |staying| ceiling.fits(walled_in(solid, staying), seamed);
    if debt.breaks > most {
        None
    } else if can_stay(solid - debt.useful) {
        Some(debt)
    } else {
        (debt.breaks, debt.useful) = (debt.breaks + 1, solid);
        (debt.breaks <= most && can_stay(hard)).then_some(debt)
    }
}

/// Each pictured cell needs a tile of its own from no lower down. The rest must break, and once a
/// column has none to spare, its tiles are as good as iron.
#[inline]
pub(super) fn shape<const N: usize, const ROW: usize>(
    tiles: &TilePlanes<N, ROW>,
    seamed: Plane<N, ROW>,
    picture: Plane<N, ROW>,
    layers: &[(Plane<N, ROW>, Plane<N, ROW>)],
) -> Option<Demand<N, ROW>> {
    let mut surplus = tiles.solid;
    for &(layer, columns) in layers {
        let in_reach = surplus.and_under();
        if !(layer - in_reach).is_empty() {
            return None;
        }
        surplus = surplus - (columns - in_reach.down());
    }
    let walls = walled_in(tiles.solid, (tiles.solid - surplus.columns()) | tiles.hard);
    let too_many =
        layers.iter().fold(walls, |rest, &(_, columns)| rest - (columns - rest.and_under().down()));
    let grounded = Seams::among(seamed).clusters(walls, Plane::FLOOR);
    let must = tiles.solid - picture.and_over();
    let fits = too_many.is_empty() && (grounded - picture).is_empty() && !must.meets(walls);
    fits.then(|| (Debt::new(surplus.count(), tiles.solid - walls), must, walls))
}

/// Each socket needs a gem of its own from no lower down, so the highest takes the highest at best.
/// That gem has room under it for only as many tiles as its socket has cells.
#[inline]
pub(super) fn place<const N: usize, const ROW: usize>(
    tiles: &TilePlanes<N, ROW>,
    sockets: Plane<N, ROW>,
) -> Option<Debt<N, ROW>> {
    let (mut gems, mut unfilled) = (tiles.gem, sockets);
    while !unfilled.is_empty() {
        if !(unfilled - gems.and_under()).is_empty() {
            return None;
        }
        (gems, unfilled) = (gems & gems.and_under().down(), unfilled & unfilled.and_under().down());
    }
    let lowest = sockets - sockets.and_over().up();
    let (mut room, mut under) = (lowest.and_under().down(), tiles.solid & lowest.columns());
    under = under - (tiles.gem & lowest.and_over()).and_over();
    while !room.is_empty() {
        under = under - (room.columns() - under.and_over().up());
        room = room.down();
    }
    Some(Debt::new(under.count(), tiles.solid))
}

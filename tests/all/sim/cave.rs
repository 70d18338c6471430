//! Each rule of the cave, by example.

use lodestone::sim::{
    IllegalMove, Misfit, Puzzle,
    cave::{Cave, Cell, Event, Gravity, Grid, Height, Side, Tile},
};

use crate::common::{cave, grid, ticked};

/// `pictures` has the cave before on the left, and after on the right.
#[track_caller]
fn assert_throws(gravity: Gravity, heights: &[usize], pictures: &str) {
    let column = |first| pictures.split_whitespace().skip(first).step_by(2).collect::<Vec<_>>();
    let mut cave = Cave::new(Grid::from_rows(&column(0)).unwrap()).with_gravity(gravity);
    for &height in heights {
        cave.apply(Height::new(height)).unwrap();
    }
    assert_eq!(cave.grid(), &Grid::from_rows(&column(1)).unwrap());
}

#[track_caller]
fn assert_either_gravity(heights: &[usize], pictures: &str) {
    assert_throws(Gravity::Together, heights, pictures);
    assert_throws(Gravity::OnePerThrow, heights, pictures);
}

#[test]
fn throws_alternate_sides_starting_from_the_left() {
    assert_either_gravity(&[1, 1, 1], "xxxxx  ..xx.");
}

#[test]
fn a_miss_is_still_a_move() {
    assert_either_gravity(
        &[2, 1],
        "...  ...
         xxx  xx.",
    );
}

#[test]
fn a_level_may_give_the_first_throw_to_the_right() {
    let mut cave = cave("xxx").with_side(Side::Right);
    cave.apply(Height::new(1)).unwrap();
    assert_eq!((cave.grid(), cave.side()), (&grid("xx."), Side::Left));
}

#[test]
fn a_gem_breaks_and_iron_stops_the_stick_unbroken() {
    assert_either_gravity(&[1, 1], "*xx#  .xx#");
}

#[test]
fn gems_and_iron_fall_with_their_cluster() {
    assert_either_gravity(
        &[2],
        "#*x  ...
         .x.  #*x
         .x.  .x.",
    );
}

#[test]
fn a_corner_does_not_hold_a_cluster_up() {
    assert_either_gravity(
        &[2],
        ".xx.  ....
         .x.x  .xxx
         .x.x  .x.x",
    );
}

#[test]
fn a_cluster_with_another_way_to_the_floor_stays() {
    assert_either_gravity(
        &[2],
        "xxx  xxx
         x.x  ..x
         x.x  x.x",
    );
}

#[test]
fn what_hung_from_the_broken_tile_falls() {
    assert_either_gravity(
        &[4],
        "xxx  .xx
         x.x  ..x
         ..x  ..x
         ..x  x.x",
    );
}

#[test]
fn an_inner_tile_hooks_over_a_ledge() {
    assert_either_gravity(
        &[4],
        "xxx  ...
         x.x  xxx
         x.x  x.x
         x..  x.x
         x..  x..",
    );
}

#[test]
fn a_falling_cluster_does_not_stick_to_what_it_passes() {
    assert_either_gravity(
        &[5],
        "xxxx  .xxx
         x..x  ...x
         ...x  ...x
         .xxx  .xxx
         ...x  x..x",
    );
}

#[test]
fn a_landed_cluster_fuses_with_what_it_touches() {
    assert_either_gravity(
        &[2, 3, 1],
        "xx.  ...
         x.x  xxx
         x.x  ..x",
    );
}

#[test]
fn one_hit_can_loosen_two_clusters_and_each_falls_until_it_is_stopped() {
    assert_throws(
        Gravity::Together,
        &[4],
        "x..  ...
         xxx  .xx
         x.x  ..x
         ..x  x.x
         ..x  x.x",
    );
}

#[test]
fn under_one_per_throw_the_first_cluster_falls_and_the_rest_hang() {
    assert_throws(
        Gravity::OnePerThrow,
        &[1],
        "x.x  ..x
         ...  ...
         ...  x..",
    );
}

#[test]
fn under_one_per_throw_a_hanging_cluster_stops_a_falling_one() {
    assert_throws(
        Gravity::OnePerThrow,
        &[1],
        "x.  ..
         ..  x.
         xx  xx
         ..  ..",
    );
}

#[test]
fn interlocked_clusters_do_not_stop_one_another() {
    assert_throws(
        Gravity::Together,
        &[1],
        "xxx.  ....
         x...  ....
         x.xx  xxx.
         x...  x...
         xxx.  x...
         ....  x.xx
         ....  xxx.",
    );
}

#[test]
fn a_tick_moves_the_stick_a_cell_or_the_cluster_a_row() {
    let mut cave = cave(".xx .x. .x.");
    let (_, events) = ticked(&mut cave, Height::new(2));
    assert_eq!(
        events,
        [
            Event::Thrown(Side::Left, Height::new(2)),
            Event::Flew(Cell::new(0, 1)),
            Event::Broke(Cell::new(1, 1), Tile::Mineral),
            Event::Loosened(vec![vec![Cell::new(1, 2), Cell::new(2, 2)]]),
            Event::Dropped(1),
            Event::Landed { cluster: 0, rows: 1, tiles: 2 },
            Event::Fused,
        ]
    );
}

#[test]
fn a_height_outside_the_cave_is_refused_and_changes_nothing() {
    let mut played = cave("x x");
    for height in [0, 3, usize::MAX].map(Height::new) {
        assert_eq!(played.apply(height), Err(IllegalMove::NoSuchHeight(height, 2)));
    }
    assert_eq!(played, cave("x x"));
}

#[test]
fn a_grid_must_be_a_rectangle_of_known_tiles() {
    assert_eq!(Grid::from_rows(&[""]), Err(Misfit::Empty));
    assert_eq!(Grid::from_rows(&["x", "xx"]), Err(Misfit::Ragged));
    assert_eq!(Grid::from_rows(&["xo"]), Err(Misfit::Character('o')));
}

//! The board, rebuilt from its entities alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    f32::consts::FRAC_PI_4,
};

use bevy::prelude::*;
use lodestone::{
    game::{
        puzzles::machine::{Hold, Mount},
        scene::{
            tiles::{Cluster, Falling, InCell, InCluster, Miner, Pulled, Tile, TileBoard, centre},
            wheels::{Contact, Gripping, Turned, Wheel, WheelPiece},
        },
    },
    sim::{
        Board,
        machine::Machine,
        tiles::{self, Cell},
        wheel::{self, WheelNumber},
    },
};

use super::rig::Rig;

impl Rig {
    /// Holds at any tick. What is moving counts as being in the cell that it is entering.
    #[track_caller]
    pub fn assert_entities_are_the_board(&mut self) {
        let (drawn, world) = (self.drawn_tiles(), self.app.world_mut());
        let (mut symbols, mut tiles) = (BTreeMap::new(), Vec::new());
        let mut pieces =
            world.query::<(&InCell, &InCluster, AnyOf<(&Tile, (&Mount, &Transform))>)>();
        for (&InCell(from), cluster, (tile, mount)) in pieces.iter(world) {
            let cluster = world.entity(cluster.0);
            assert!(cluster.contains::<Cluster>());
            let rows = cluster.get::<Falling>().map_or(0, |falling| falling.rows);
            let at = centre(from)
                + cluster.get::<Transform>().map_or(Vec2::ZERO, |it| it.translation.xy());
            let symbol =
                mount.map_or(tiles::Tile::symbol(tile.map(|tile| tile.kind)), |(mount, place)| {
                    assert_eq!(place.translation.xy(), at, "a wheel has left its cluster");
                    Machine::symbol(mount.0)
                });
            let to = cluster
                .get::<Pulled>()
                .map_or(Cell::new(from.x, from.y - rows), |it| it.destination(from));
            assert!(symbols.insert(to, symbol).is_none(), "two share a cell");
            tiles.extend(tile.map(|tile| (tile.kind, at)));
        }
        let is_drawn = |&(kind, at): &(_, Vec2)| {
            drawn.iter().any(|it| it.0 == kind && it.1.abs_diff_eq(at, 1e-3))
        };
        assert!(
            drawn.len() == tiles.len() && tiles.iter().all(is_drawn),
            "{drawn:?} for {tiles:?}"
        );

        let size = world
            .query::<&TileBoard>()
            .single(world)
            .map_or([0; 2], |it| [it.grid.width(), it.grid.height()]);
        assert_eq!(world.query::<&Miner>().iter(world).count(), if size == [0; 2] { 0 } else { 2 });
        let row =
            |y| (0..size[0]).map(|x| symbols.remove(&Cell::new(x, y)).unwrap_or('.')).collect();
        let mut lines: Vec<String> = (0..size[1]).rev().map(row).collect();
        let mut wheels = BTreeMap::new();
        for (wheel, piece, turned) in world.query::<(&Wheel, &WheelPiece, &Turned)>().iter(world) {
            let WheelPiece::Wheel(face) = piece else { panic!("a wheel is drawn as {piece:?}") };
            assert!(wheels.insert(wheel.0, face.teeth.turned(turned.teeth).digits()).is_none());
        }
        lines.extend(wheels.into_values());
        assert!(symbols.is_empty(), "{symbols:?} are off the board");
        assert_eq!(lines.join(" "), self.board());
    }

    #[track_caller]
    pub fn assert_clusters_and_contacts(&mut self) {
        let (clusters, contacts) = match self.playback().board() {
            Board::Cave(cave) => (cave.grid().clusters(), Vec::new()),
            Board::Machine(machine) => (
                machine.clusters(),
                machine.contacts().iter().map(|it| (it.wheels, it.grips)).collect(),
            ),
            Board::Gears(gears) => {
                let contact = |left| {
                    ([left, left + 1].map(WheelNumber::new), gears.grips(WheelNumber::new(left)))
                };
                (Vec::new(), (1..gears.wheel_count()).map(contact).collect())
            }
            other => panic!("say what the clusters and contacts of {other:?} are"),
        };
        let (world, mut members) = (self.app.world_mut(), BTreeMap::<_, BTreeSet<_>>::new());
        for (cell, cluster) in world.query::<(&InCell, &InCluster)>().iter(world) {
            members.entry(cluster.0).or_default().insert(cell.0);
        }
        let mut shown = world.query::<(&Contact, Has<Gripping>)>();
        let mut shown: Vec<_> =
            shown.iter(world).map(|(contact, grips)| (contact.wheels, grips)).collect();
        shown.sort();
        assert_eq!(shown, Vec::from_iter(BTreeSet::from_iter(contacts)));
        let mut holds: Vec<_> =
            world.query::<&Hold>().iter(world).map(|it| (it.0, it.1 as u8)).collect();
        holds.sort();
        if let Board::Machine(machine) = self.playback().board() {
            let grips = machine.magnet_contacts().into_iter().filter(|contact| contact.grips);
            assert_eq!(holds, Vec::from_iter(grips.map(|it| (it.wheel, it.side as u8))));
        }
        assert_eq!([self.count::<Cluster>(), self.count::<Falling>()], [clusters.len(), 0]);
        let expected: BTreeSet<_> = clusters.into_iter().map(BTreeSet::from_iter).collect();
        assert_eq!(BTreeSet::from_iter(members.into_values()), expected);
    }

    /// In order of number, each wheel's teeth as they are drawn, and how many it is turned clockwise.
    pub fn wheels(&mut self) -> Vec<(wheel::Wheel, f32)> {
        let (world, mut wheels) = (self.app.world_mut(), BTreeMap::new());
        for (wheel, piece, transform) in
            world.query::<(&Wheel, &WheelPiece, &Transform)>().iter(world)
        {
            let WheelPiece::Wheel(face) = piece else { panic!("a wheel is drawn as {piece:?}") };
            let turned = -(transform.rotation * Vec3::X).xy().to_angle() / FRAC_PI_4;
            wheels.insert(wheel.0, (face.teeth, turned));
        }
        wheels.into_values().collect()
    }
}

//! `Cave(…)` in a level file.

use serde::{Deserialize, Serialize};

use super::{Cave, Goal, Gravity, Height, Side, Tile};
use crate::{
    sim::{
        Examples, Misfit, Notation, Setup,
        tiles::notation::{self, Legend, PLAIN_TILES, Picture, TileGoal},
    },
    text::{
        Faults, Saying,
        ron::{
            Locator, Value,
            fields::{bare, is_default},
        },
        wording,
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub(crate) enum Written {
    Cave {
        rows: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        first: Side,
        #[serde(default, skip_serializing_if = "is_default")]
        gravity: Gravity,
        #[serde(default, skip_serializing_if = "Option::is_none", with = "bare")]
        goal: Option<TileGoal>,
        #[serde(default, skip_serializing_if = "is_default")]
        moves: Vec<Height>,
    },
}

const CAVE_TILES: Legend = Legend {
    tile: |symbol| match Tile::from_symbol(symbol) {
        Ok(Some(Tile::Magnet(_))) => Err(Misfit::Character(symbol)),
        tile => tile,
    },
    no_magnets: Some([
        wording!("magnet-in-cave", "a cave cannot hold a magnet"),
        wording!(
            "magnets-need-wheels",
            "write `#` for iron, or change to the puzzle that has both `rows` and `wheels`"
        ),
    ]),
    ..PLAIN_TILES
};

const LOOSE: [Saying; 2] = [
    wording!("loose", "this cluster is loose at the start"),
    wording!(
        "join-cluster",
        "join it to a tile that reaches the floor; touching at a corner does not count"
    ),
];

impl Notation for Cave {
    type Written = Written;
    const EXAMPLES: &[Examples] = &[&[("Cave", r#"Cave(rows: ["x.x"])"#)], notation::EXAMPLES];

    fn read(written: Written, at: Locator, faults: &mut Faults) -> Option<Setup<Self>> {
        let Written::Cave { rows, first, gravity, goal, moves } = written;
        let mut picture = Picture::read(&rows, at.field("rows"), &CAVE_TILES, faults)?;
        if gravity == Gravity::Together && !at.field("gravity").is_faulty() && !picture.ragged {
            picture.refuse_falling(picture.grid.loose_cluster_starts(), LOOSE, faults);
        }
        let earlier = faults.0.len();
        let goal = goal.and_then(|goal| goal.read(at.field("goal"), &picture.grid, faults));
        let mended = picture.mended || goal.is_none() || faults.0.len() > earlier;
        let cave = Self::new(picture.grid).with_side(first).with_gravity(gravity);
        Some(Setup { start: cave.with_goal(goal).ok()?, moves, mended })
    }

    fn write(&self, moves: Vec<Height>) -> Written {
        let (rows, goal) = (self.grid.rows(), self.goal().map(Goal::write));
        Written::Cave { rows, first: self.side, gravity: self.gravity, goal, moves }
    }

    fn defaults(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("first", Value::of("", &Side::default())),
            ("gravity", Value::of("", &Gravity::default())),
        ]
    }

    fn why_already_won(&self) -> Option<Saying> {
        self.goal()?.why_already_won(&self.grid)
    }
}

//! `Cave(…)` in a level file.

use super::{Cave, Goal, Gravity};
use crate::{
    sim::{
        Notation, Setup,
        tiles::notation::{PLAIN_TILES, Picture, write_rows},
    },
    text::{
        Faults, Saying,
        ron::{Fields, Value},
        wording,
    },
};

const LOOSE: [Saying; 2] = [
    wording!("loose", "this cluster is loose at the start"),
    wording!(
        "join-cluster",
        "join it to a tile that reaches the floor; touching at a corner does not count"
    ),
];

impl Notation for Cave {
    const FORMAT: usize = 1;
    const FIELDS: &[&str] = &["rows", "first", "gravity", "goal", "moves"];

    fn read(fields: &Fields, faults: &mut Faults) -> Option<Setup<Self>> {
        let first = fields.choice("first", faults);
        let gravity = fields.choice("gravity", faults);
        let goal = fields.get("goal").and_then(|node| Some((node, Goal::read(node, faults)?)));
        let rows = faults.keep(fields.require("rows", "[\"x.x\"]"))?;
        let mut picture = Picture::read(rows, &PLAIN_TILES, faults)?;
        if gravity == Some(Gravity::Together) && !picture.ragged {
            picture.refuse_falling(picture.grid.loose_cluster_starts(), LOOSE, faults);
        }
        let goal = goal.and_then(|(node, goal)| goal.fitted(node, &picture.grid, faults));
        let cave = Self::new(picture.grid)
            .with_side(first.unwrap_or_default())
            .with_gravity(gravity.unwrap_or_default());
        Some(Setup { mended: picture.mended || goal.is_none(), start: cave.with_goal(goal).ok()? })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("rows", write_rows(self.grid.rows())),
            ("first", Value::choice(self.side)),
            ("gravity", Value::choice(self.gravity)),
        ]
    }

    fn write_goal(&self) -> Option<Value> {
        self.goal().map(Goal::write)
    }

    fn why_already_won(&self) -> Option<Saying> {
        self.goal()?.why_already_won(&self.grid)
    }
}

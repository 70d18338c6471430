//! `Gears(…)` in a level file, and turns.

use super::{Answer, Direction, Gears, Goal, Turn, WheelNumber};
use crate::{
    sim::{
        MoveNotation, Notation, Setup,
        wheel::notation::{WheelList, write_wheels},
    },
    text::{
        Fault, Faults, Saying, Severity,
        ron::{Fields, Names, Node, Value},
        wording,
    },
};

impl Notation for Gears {
    const FORMAT: usize = 1;
    const FIELDS: &[&str] = &["wheels", "cranks", "answer", "goal", "moves"];

    fn read(fields: &Fields, faults: &mut Faults) -> Option<Setup<Self>> {
        let goal = fields.get("goal").and_then(|node| Some((node, faults.keep(Goal::read(node))?)));
        let WheelList { wheels, mended, .. } = WheelList::read(fields, faults)?;
        let mut gears = Self::new(&wheels).ok()?;
        let cranks = fields.get("cranks").and_then(|node| read_cranks(node, wheels.len(), faults));
        if let Some(cranks) = cranks {
            gears = gears.with_cranks(cranks).ok()?;
        }
        if let Some(node) = fields.get("answer") {
            let answered = node.choice().and_then(|answer| {
                let answered = gears.clone().with_answer(answer);
                answered.map_err(|why| {
                    node.fault(
                        wording!("score-needs-four", like why),
                        wording!("use-count", "use `Count`"),
                    )
                })
            });
            gears = faults.keep(answered).unwrap_or(gears);
        }
        let goal = goal.and_then(|(node, goal)| goal.fitted(node, wheels.len(), faults));
        Some(Setup { mended: mended || goal.is_none(), start: gears.with_goal(goal).ok()? })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let cranks: Vec<_> = self.cranks().map(|wheel| Value::Number(wheel.number())).collect();
        let on_every_wheel = cranks.len() == self.wheel_count();
        vec![
            ("wheels", write_wheels(self.wheels())),
            ("cranks", Value::Row(cranks).implied_if(on_every_wheel)),
            ("answer", Value::choice(self.answer_kind())),
        ]
    }

    fn write_goal(&self) -> Option<Value> {
        self.goal().map(Goal::write)
    }
}

fn read_cranks(list: Node, wheels: usize, faults: &mut Faults) -> Option<Vec<WheelNumber>> {
    let nodes = faults.keep(list.list("cranks: [1, 3]"))?;
    if nodes.is_empty() {
        let help = wording!(
            "list-cranks",
            "list at least one wheel, or remove `cranks` to give every wheel one"
        );
        faults.push(Fault::worded(
            Severity::Unplayable,
            list.span(),
            wording!("no-cranks", "no wheel has a crank"),
            help,
        ));
    }
    let crank = |node: Node| match node.number().map(WheelNumber::new) {
        Ok(wheel) if wheel.index() >= wheels => {
            let message = wording!(
                "crank-range",
                "crank {wheel} is out of range: this train's wheels are 1 to {wheels}",
                wheel,
                wheels
            );
            faults.push(Fault::worded(
                Severity::Unplayable,
                node.span(),
                message,
                wording!("correct-or-remove", "correct it, or remove it"),
            ));
            None
        }
        other => faults.keep(other),
    };
    Some(nodes.into_iter().filter_map(crank).collect())
}

impl Names for Answer {
    const WHAT: Saying = wording!("kind-of-answer", "kind of answer");
    const ALL: &[Self] = &[Self::Count, Self::Score];

    fn name(self) -> &'static str {
        match self {
            Self::Count => "Count",
            Self::Score => "Score",
        }
    }
}

impl MoveNotation for Turn {
    const LIST_EXAMPLE: &str = "[(2, Cw), (1, Ccw)]";
    const TYPING_HELP: Saying =
        wording!("type-turns", "write a wheel with a crank and a direction, as in `2cw 1ccw`");

    fn read(node: Node) -> Result<Self, Fault> {
        let [wheel, direction] = node.arguments("(1, Cw)")?;
        let direction = direction.choice()?;
        Ok(Self::new(WheelNumber::new(wheel.number()?), direction))
    }

    fn write(&self) -> Value {
        Value::Tuple(vec![Value::Number(self.wheel.number()), Value::Name(self.direction.name())])
    }

    fn from_typed(word: &str) -> Option<Self> {
        let (wheel, way) = word.split_at(word.find(char::is_alphabetic)?);
        let direction =
            Direction::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(way))?;
        Some(Self::new(WheelNumber::new(wheel.parse().ok()?), *direction))
    }
}

//! `Gears(…)`.

use super::{
    node::{GEARS_FIELDS, Node},
    read::Setup,
};
use crate::{
    level::{
        Fault, Severity,
        fault::{Faults, counted, quote},
    },
    sim::{
        Board, Move,
        gears::{Answer, Direction, Gears, Goal, Pole, Turn, Wheel, WheelNumber},
    },
};

pub(super) fn read<'a>(puzzle: Node<'a>, faults: &mut Faults) -> Option<Setup<'a>> {
    let [wheels, cranks, answer, goal_node, moves] = puzzle.fields(GEARS_FIELDS, faults)?;
    let goal = goal_node.and_then(|node| faults.keep(read_goal(node)));
    let list = faults.keep(puzzle.require(wheels, "wheels: [\"NNSNNNNN\"]"))?;
    let nodes = faults.keep(list.list("[\"NNSNNNNN\"]"))?;
    let wheels: Vec<_> = nodes.into_iter().map(|node| faults.keep(read_wheel(node))).collect();
    let mended = wheels.contains(&None);
    let wheels: Vec<_> = wheels.into_iter().map(Option::unwrap_or_default).collect();
    let empty = |_| list.fault("there are no wheels", "add a wheel, as in `[\"NNSNNNNN\"]`");
    let mut gears = faults.keep(Gears::new(&wheels).map_err(empty))?;

    if let Some(cranks) = cranks.and_then(|node| read_cranks(node, wheels.len(), faults)) {
        gears = gears.with_cranks(cranks).ok()?;
    }
    if let Some(node) = answer {
        let kinds = [("Count", Answer::Count), ("Score", Answer::Score)];
        let answered = node.choice("kind of answer", &kinds).and_then(|answer| {
            gears
                .clone()
                .with_answer(answer)
                .map_err(|why| node.fault(why.to_string(), "use `Count`"))
        });
        gears = faults.keep(answered).unwrap_or(gears);
    }

    let size = counted(wheels.len(), "wheel");
    let with_goal = goal_node.zip(goal).and_then(|(node, goal)| {
        if matches!(goal, Goal::South(count) if count > wheels.len()) {
            let message = format!("this goal is out of range: the train has only {size}");
            faults.push(Fault::new(Severity::Unplayable, node.span(), message, "ask for fewer"));
        }
        let help = format!("write one of `N`, `S` or `?` for each of the {size}");
        faults.keep(
            gears.clone().with_goal(Some(goal)).map_err(|why| node.fault(why.to_string(), help)),
        )
    });
    Some(Setup {
        mended: mended || with_goal.is_none(),
        board: Board::Gears(with_goal.unwrap_or(gears)),
        goal: goal_node,
        moves,
        moves_example: "[(2, Cw), (1, Ccw)]",
        read_move: read_turn,
    })
}

/// Reads each character of a text, and points at the first that is no pole.
fn read_poles<T>(
    node: Node,
    example: &str,
    help: &str,
    read: fn(char) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let pole = |(index, symbol): (usize, char)| {
        let message = || format!("unknown pole {}", quote(&symbol.to_string()));
        read(symbol).ok_or_else(|| Fault::unreadable(node.char_span(index), message(), help))
    };
    node.text_like(example)?.chars().enumerate().map(pole).collect()
}

fn read_wheel(node: Node) -> Result<Wheel, Fault> {
    let help = "a wheel is 8 teeth, clockwise from 12 o'clock: `N` or `0`, `S` or `1`";
    let teeth = read_poles(node, "\"NNSNNNNN\"", help, |symbol| Pole::from_symbol(symbol).ok())?;
    let wrong =
        |_| node.fault(format!("this wheel has {}, not 8", counted(teeth.len(), "tooth")), help);
    node.text()?.parse().map_err(wrong)
}

fn read_cranks(list: Node, wheels: usize, faults: &mut Faults) -> Option<Vec<WheelNumber>> {
    let nodes = faults.keep(list.list("cranks: [1, 3]"))?;
    if nodes.is_empty() {
        let help = "list at least one wheel, or remove `cranks` to give every wheel one";
        faults.push(Fault::new(Severity::Unplayable, list.span(), "no wheel has a crank", help));
    }
    let crank = |node: Node| match node.number().map(WheelNumber::new) {
        Ok(wheel) if wheel.index() >= wheels => {
            let message =
                format!("crank {wheel} is out of range: this train's wheels are 1 to {wheels}");
            faults.push(Fault::new(
                Severity::Unplayable,
                node.span(),
                message,
                "correct it, or remove it",
            ));
            None
        }
        other => faults.keep(other),
    };
    Some(nodes.into_iter().filter_map(crank).collect())
}

fn read_goal(node: Node) -> Result<Goal, Fault> {
    if node.name("goal", &["Top", "South"])? == "South" {
        let [count] = node.arguments("South(3)")?;
        return count.number().map(Goal::South);
    }
    let [poles] = node.arguments("Top(\"SN?S\")")?;
    let pole_or_either = |symbol| match symbol {
        '?' => Some(None),
        _ => Pole::from_symbol(symbol).ok().map(Some),
    };
    read_poles(poles, "Top(\"SN?S\")", "write `N`, `S`, or `?` for either", pole_or_either)
        .map(Goal::Top)
}

fn read_turn(node: Node) -> Result<Move, Fault> {
    let [wheel, direction] = node.arguments("(1, Cw)")?;
    let direction =
        direction.choice("direction", &[("Cw", Direction::Cw), ("Ccw", Direction::Ccw)])?;
    Ok(Move::Gears(Turn::new(WheelNumber::new(wheel.number()?), direction)))
}

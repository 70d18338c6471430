//! Changes to a machine.

use super::{Cell, Direction, Goal, Grid, Machine, Placed, Pole, Tile, Wheel, WheelNumber};
use crate::sim::{
    Editable, Lineage,
    clip::{Bay, Clip, Selection},
    tiles::{self, Area, Drawing, TileEdit},
    wheel::{self, next_lamp},
};

/// A change to a machine's wheels. A cave takes these too, and its first wheel makes it a machine.
#[derive(Clone, Debug, PartialEq)]
pub enum MachineEdit {
    /// Puts a new wheel, with the next number, in place of a tile or air.
    Place(Cell),
    /// Moves a wheel in place of a tile or air, or to change places with another wheel.
    Move(WheelNumber, Cell),
    /// Takes a wheel out, and numbers those after it again. Without its last, a machine that has
    /// no magnet is a cave.
    Remove(WheelNumber),
    /// Turns one wheel by a tooth, carrying nothing.
    Rotate(WheelNumber, Direction),
    /// Gives one tooth the other pole.
    Flip(WheelNumber, usize),
    /// Steps a wheel's lamp through S, N and either, and makes the goal `Top` if it was not.
    /// An `All` gains a `Top` instead.
    CycleLamp(WheelNumber),
    /// Sets or removes the goal.
    Goal(Option<Goal>),
}

/// A new wheel grips another new one on its right.
const NEW_WHEEL: Wheel = Wheel::from_bits(1 << Wheel::RIGHT);

/// A machine taken apart: its tiles and their goal, and its wheels and theirs.
struct MachineParts {
    drawing: Drawing,
    wheels: Vec<Mounted>,
    goal: Option<wheel::Goal>,
    /// For each part of the goal in turn, whether it is one of tiles.
    order: Vec<bool>,
}

struct Mounted {
    placed: Placed,
    /// It travels with the wheel.
    lamp: Option<Pole>,
    /// Which wheel it was before the edit, unless it is new.
    origin: Option<usize>,
}

impl Mounted {
    fn new(cell: Cell, wheel: Wheel, lamp: Option<Pole>) -> Self {
        Self { placed: Placed { cell, wheel }, lamp, origin: None }
    }
}

impl MachineParts {
    fn of(machine: &Machine) -> Self {
        let goal = machine.goal();
        let mounted = |(index, &placed)| {
            let lamp = machine.lamp(WheelNumber::from_index(index)).map(|lamp| lamp.wants);
            Mounted { placed, lamp, origin: Some(index) }
        };
        Self {
            drawing: Drawing {
                grid: machine.tiles(),
                first: machine.side,
                goal: goal.and_then(Goal::asked_of_tiles),
            },
            wheels: machine.wheels.iter().enumerate().map(mounted).collect(),
            goal: goal.and_then(Goal::asked_of_wheels),
            order: goal
                .into_iter()
                .flat_map(Goal::parts)
                .map(|it| it.of_tiles().is_some())
                .collect(),
        }
    }

    /// Makes sure that the goal has a `Top`: as a part of an `All`, or else as the whole of it.
    fn add_lamps(&mut self) {
        let mut parts = self.goal.as_ref().map_or(Vec::new(), |goal| goal.parts().to_vec());
        if parts.iter().any(|part| matches!(part, wheel::Goal::Top(_))) {
            return;
        }
        if self.order.len() < 2 {
            (parts, self.drawing.goal) = (Vec::new(), None);
        }
        parts.push(wheel::Goal::Top(Vec::new()));
        self.goal = Some(wheel::Goal::All(parts));
    }

    fn assembled(mut self) -> Option<Machine> {
        let lamps: Vec<_> = self.wheels.iter().map(|it| (it.origin, it.lamp)).collect();
        self.goal.iter_mut().for_each(|goal| goal.relight(&lamps));
        let of_tiles = self.drawing.goal.iter().flat_map(tiles::Goal::parts);
        let of_wheels = self.goal.iter().flat_map(wheel::Goal::parts);
        let (mut of_tiles, mut of_wheels) =
            (of_tiles.cloned().map(Goal::Tiles), of_wheels.cloned().map(Goal::Wheels));
        let next = |&tiles: &bool| if tiles { of_tiles.next() } else { of_wheels.next() };
        let mut parts: Vec<_> = self.order.iter().filter_map(next).collect();
        parts.extend(of_tiles.chain(of_wheels));

        let wheels = self.wheels.iter().map(|it| it.placed).collect();
        let machine = Machine::assembled(self.drawing.grid, wheels).ok()?;
        machine.with_side(self.drawing.first).with_goal(Goal::from_parts(parts)).ok()
    }
}

impl Editable for Machine {
    type Edit = MachineEdit;

    /// One wheel on an iron post, whose goal is to show its S.
    fn blank() -> Self {
        let mut tiles = Grid::empty(9, 6);
        tiles.set(Cell::new(4, 0), Some(Tile::Iron));
        let machine = Self::new(tiles, vec![Placed { cell: Cell::new(4, 1), wheel: NEW_WHEEL }]);
        let goal = Goal::Wheels(wheel::Goal::Top(vec![Some(Pole::S)]));
        machine.and_then(|machine| machine.with_goal(Some(goal))).expect("the wheel has a lamp")
    }

    fn edited(&self, edit: &MachineEdit) -> Option<Self> {
        let mut parts = MachineParts::of(self);
        let place = |wheel: WheelNumber| self.wheel(wheel).map(|_| wheel.index());
        let wheels = &mut parts.wheels;
        match *edit {
            MachineEdit::Place(cell) => wheels.push(Mounted::new(cell, NEW_WHEEL, None)),
            MachineEdit::Move(wheel, cell) => {
                let left = std::mem::replace(&mut wheels[place(wheel)?].placed.cell, cell);
                if let Some(other) = self.wheel_at(cell) {
                    wheels[other.index()].placed.cell = left;
                }
            }
            MachineEdit::Remove(wheel) => _ = wheels.remove(place(wheel)?),
            MachineEdit::Rotate(wheel, way) => {
                wheels[place(wheel)?].placed.wheel = self.wheel(wheel)?.wheel.turned(way.sign());
            }
            MachineEdit::Flip(wheel, tooth) => {
                wheels[place(wheel)?].placed.wheel = self.wheel(wheel)?.wheel.flipped(tooth);
            }
            MachineEdit::CycleLamp(wheel) => {
                let lamp = &mut wheels[place(wheel)?].lamp;
                *lamp = next_lamp(*lamp);
                parts.add_lamps();
            }
            MachineEdit::Goal(ref goal) => return self.clone().with_goal(goal.clone()).ok(),
        }
        parts.assembled()
    }

    /// Wheels move with the tiles round them, and go when they are painted over or cut off.
    fn with_tiles_edited(&self, edit: &TileEdit) -> Option<Self> {
        let mut parts = MachineParts::of(self);
        match *edit {
            TileEdit::Settle => {
                let mut settled = self.clone();
                settled.settle();
                return Some(settled);
            }
            TileEdit::Fill(cell, _) if self.wheel_at(cell).is_some() => return None,
            // A fill stops at a wheel, which stands in as a tile unlike those being filled.
            TileEdit::Fill(cell, _) if self.grid.get(cell).is_none() => {
                parts.drawing.grid.clone_from(&self.grid);
            }
            TileEdit::Goal(_) => parts.goal = None,
            _ => {}
        }
        parts.drawing = parts.drawing.edited(edit)?;
        parts.wheels.retain_mut(|Mounted { placed, .. }| {
            if matches!(edit, TileEdit::Mirror(area) if area.contains(placed.cell)) {
                placed.wheel = placed.wheel.mirrored();
            }
            edit.destination(placed.cell, &self.grid).map(|cell| placed.cell = cell).is_some()
        });
        if let TileEdit::Paste(clip, at) = edit {
            let pasted = clip.wheels_at(*at).filter(|&(cell, _)| self.grid.contains(cell));
            let placed = |(cell, Bay { wheel, lamp, .. })| Mounted::new(cell, wheel, lamp);
            parts.wheels.extend(pasted.map(placed));
        }
        parts.assembled()
    }

    fn lineage(&self, edit: &MachineEdit) -> Lineage {
        let &MachineEdit::Remove(wheel) = edit else { return Lineage::default() };
        let kept = (0..self.wheels.len()).filter(|&index| index != wheel.index());
        Lineage { rows: None, wheels: Some(kept.map(Some).collect()) }
    }

    fn lineage_of_tiles(&self, edit: &TileEdit) -> Lineage {
        let stays =
            |&index: &usize| edit.destination(self.wheels[index].cell, &self.grid).is_some();
        let kept = (0..self.wheels.len()).filter(stays);
        Lineage { rows: edit.row_origins(&self.grid), wheels: Some(kept.map(Some).collect()) }
    }

    fn copied(&self, selection: Selection) -> Option<Clip> {
        let area = match selection {
            Selection::Area(area) => area,
            Selection::Wheel(wheel) => {
                self.wheel(wheel).map(|at| Area::between(at.cell, at.cell))?
            }
        };
        let MachineParts { drawing, wheels, .. } = MachineParts::of(self);
        let bay = |Mounted { placed: Placed { cell, wheel }, lamp, .. }| {
            (cell, Bay { wheel, crank: false, lamp })
        };
        Clip::of(area, &drawing.grid, wheels.into_iter().map(bay), self.sockets())
    }

    /// A goal of wheels stays one of wheels.
    fn aiming_at(&self, reached: Option<&Self>) -> Option<Self> {
        let goal = reached.map(|reached| match self.goal().and_then(Goal::of_wheels) {
            Some(_) => Goal::Wheels(wheel::Goal::shown_by(reached.teeth())),
            None => Goal::Tiles(tiles::Goal::outline_of(&reached.grid)),
        });
        self.clone().with_goal(goal).ok()
    }

    fn drawing(&self) -> Option<Drawing> {
        self.wheels.is_empty().then(|| MachineParts::of(self).drawing)
    }

    fn from_drawing(drawing: Drawing) -> Option<Self> {
        MachineParts { drawing, wheels: Vec::new(), goal: None, order: Vec::new() }.assembled()
    }
}

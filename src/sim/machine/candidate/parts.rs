//! The parts that machines are built from: drives, racks, hanging loads, ledges and pins.

use super::{
    super::{Cell, Machine, Tile},
    story::Mover,
    theme::Theme,
    workshop::{DOWN, HEIGHT, LEFT, RIGHT, UP, WIDTH, Way, Workshop, step, tooth},
};
use crate::sim::difficulty::below;
use fastrand::Rng;

const WAYS: [Way; 4] = [UP, RIGHT, DOWN, LEFT];
const LONGEST_RACK: isize = 4;
const MOST_GEMS: usize = 2;

/// Puts one kind of part somewhere, unless the place that it tries has no room.
pub type Part = fn(&mut Workshop) -> Option<()>;

pub fn drawn(rng: &mut Rng) -> Part {
    match below(rng, 13) {
        0..4 => |shop| shop.catcher(),
        4 => |shop| shop.passing_drive(),
        5 | 6 => |shop| shop.further_wheel(),
        7 | 8 => |shop| shop.further_load(),
        9 => |shop| shop.loaded_drive(),
        10 => |shop| shop.longer_rack(),
        _ => |shop| shop.pin(),
    }
}

impl Workshop<'_> {
    /// A drive with a load.
    pub fn with_first_part(self) -> Option<Machine> {
        self.with(|shop| shop.loaded_drive())
    }

    pub fn with(mut self, part: Part) -> Option<Machine> {
        part(&mut self)?;
        self.finish()
    }

    /// The same parts, with other teeth on one wheel, or with the other miner first.
    pub fn adjusted(mut self) -> Option<Machine> {
        if self.chance(15) {
            self.first = self.first.opposite();
        } else {
            let index = below(self.rng, self.wheels.len());
            let wheel = self.teeth_for(self.wheels[index].cell);
            (std::mem::replace(&mut self.wheels[index].wheel, wheel) != wheel).then_some(())?;
        }
        self.finish()
    }

    fn any_wheel(&mut self) -> Cell {
        self.wheels[below(self.rng, self.wheels.len())].cell
    }

    fn loaded_drive(&mut self) -> Option<()> {
        let cell = Cell::new(3 + below(self.rng, WIDTH - 6), 2 + below(self.rng, HEIGHT - 3));
        self.mounted_wheel(cell)?;
        self.load(cell)?;
        self.maybe_mate(cell)
    }

    /// A wheel that will be given a frame. It may touch iron and other wheels.
    fn mounted_wheel(&mut self, cell: Cell) -> Option<()> {
        let fixed: Vec<_> =
            self.touching(cell).filter(|&next| self.grid.get(next) != Some(Tile::Gem)).collect();
        self.put_wheel(cell, &fixed)?;
        self.unframed.push(cell);
        Some(())
    }

    /// A second wheel turns the first the other way, or lets the other miner turn it.
    fn maybe_mate(&mut self, wheel: Cell) -> Option<()> {
        if self.chance(45) {
            let way = self.one_of(&WAYS)?;
            self.mounted_wheel(step(wheel, way, 1))?;
        }
        Some(())
    }

    fn further_wheel(&mut self) -> Option<()> {
        let (wheel, way) = (self.any_wheel(), self.one_of(&WAYS)?);
        self.mounted_wheel(step(wheel, way, 1))
    }

    fn further_load(&mut self) -> Option<()> {
        let wheel = self.any_wheel();
        self.load(wheel)
    }

    fn load(&mut self, wheel: Cell) -> Option<()> {
        if self.chance(self.theme.hanging_share()) {
            return self.hanging_wheel(wheel);
        }
        let is_hoist = self.theme == Theme::Lifting && self.chance(60);
        let face = self.one_of(if is_hoist { &[LEFT, RIGHT] } else { &WAYS })?;
        let rack = self.rack(wheel, face)?;
        let (holder, way) = (self.one_of(&rack)?, if self.chance(80) { face } else { DOWN });
        self.cargo(holder, way)
    }

    /// It has no frame, so only a grip holds it.
    fn hanging_wheel(&mut self, holder: Cell) -> Option<()> {
        let cell = step(holder, self.one_of(&[DOWN, DOWN, LEFT, RIGHT])?, 1);
        self.put_wheel(cell, &[holder])?;
        self.clear.extend((0..cell.y).map(|y| Cell::new(cell.x, y)));
        if self.wants_a_gem() && self.chance(60) {
            self.put(step(cell, DOWN, 1), Tile::Gem, &[cell])?;
        }
        Some(())
    }

    /// A line of magnets that lies across one face of a wheel, and is gripped by it.
    fn rack(&mut self, wheel: Cell, face: Way) -> Option<Vec<Cell>> {
        let pole = self.wheel_in(wheel)?.flipped(tooth(face)).pole(tooth(face));
        let (along, length) = ((face.1, face.0), 2 + below(self.rng, 2) as isize);
        let first = step(step(wheel, face, 1), along, -(below(self.rng, length as usize) as isize));
        let rack: Vec<_> = (0..length).map(|index| step(first, along, index)).collect();
        let wheels = self.wheels.iter().map(|placed| placed.cell);
        let joined: Vec<_> = wheels.chain(rack.iter().copied()).collect();
        rack.iter().try_for_each(|&cell| self.put(cell, Tile::Magnet(pole), &joined))?;
        self.clear.extend((-1..=length).map(|index| step(first, along, index)));
        Some(rack)
    }

    fn longer_rack(&mut self) -> Option<()> {
        let magnets: Vec<_> =
            self.grid.tiles().filter(|(_, tile)| matches!(tile, Tile::Magnet(_))).collect();
        let ((end, magnet), way) = (self.one_of(&magnets)?, self.one_of(&WAYS)?);
        let is_magnet = |back| self.grid.get(step(end, way, back)) == Some(magnet);
        (is_magnet(-1) && !is_magnet(1 - LONGEST_RACK)).then_some(())?;
        let joined: Vec<_> = self.wheels.iter().map(|placed| placed.cell).chain([end]).collect();
        self.put(step(end, way, 1), magnet, &joined)
    }

    fn wants_a_gem(&self) -> bool {
        let gems = self.grid.tiles().filter(|&(_, tile)| tile == Tile::Gem).count();
        self.theme != Theme::Lamps && gems < MOST_GEMS
    }

    /// A gem or a wheel, fixed to `holder` directly or by mineral that can be cut.
    fn cargo(&mut self, mut holder: Cell, way: Way) -> Option<()> {
        let is_gem = self.wants_a_gem() && self.chance(80);
        if !is_gem || self.chance(30) {
            self.put(step(holder, way, 1), Tile::Mineral, &[holder])?;
            holder = step(holder, way, 1);
        }
        let cell = step(holder, way, 1);
        if is_gem { self.put(cell, Tile::Gem, &[holder]) } else { self.put_wheel(cell, &[holder]) }
    }

    /// Something in the way of a fall, which carries on with what lands on it.
    fn catcher(&mut self) -> Option<()> {
        let (below_it, mover) = self.one_of(self.visits)?;
        let landing = step(below_it, UP, below(self.rng, 5) as isize);
        self.is_free(landing).then_some(())?;
        self.clear.retain(|cell| cell.y >= landing.y);
        self.clear.push(landing);
        let (under, side) = (step(landing, DOWN, 1), self.one_of(&[LEFT, RIGHT])?);
        match mover {
            Mover::Magnet => {
                self.mounted_wheel(under)?;
                self.maybe_mate(under)
            }
            Mover::Gem if self.theme == Theme::Dropping => None,
            Mover::Gem => {
                let wheel = step(step(under, DOWN, 1), side, below(self.rng, 2) as isize);
                self.mounted_wheel(wheel)?;
                self.rack(wheel, UP)?.contains(&under).then_some(())?;
                self.maybe_mate(wheel)
            }
            Mover::Wheel => self.gap(landing, side),
        }
    }

    /// A ledge between two wheels, which a falling wheel joins into a train.
    fn gap(&mut self, landing: Cell, side: Way) -> Option<()> {
        let (under, beside) = (step(landing, DOWN, 1), step(landing, side, 1));
        self.mounted_wheel(beside)?;
        if landing.y > 0 && self.chance(40) {
            self.mounted_wheel(under)?;
        } else {
            self.mounted_wheel(step(landing, side, -1))?;
            if landing.y > 0 {
                self.put(under, Tile::Iron, &[])?;
                self.unframed.insert(0, under);
            }
        }
        if self.theme == Theme::Lamps { Some(()) } else { self.load(beside) }
    }

    /// A wheel beside the way of a rack or of another wheel, to take it over.
    fn passing_drive(&mut self) -> Option<()> {
        let ((passed, mover), way) = (self.one_of(self.visits)?, self.one_of(&WAYS)?);
        let cell = step(passed, way, 1);
        (mover != Mover::Gem && !self.clear.contains(&cell)).then_some(())?;
        self.mounted_wheel(cell)?;
        self.maybe_mate(cell)
    }

    /// Mineral on a frame, which pins a load, stands in its way, or shields a wheel.
    fn pin(&mut self) -> Option<()> {
        let irons: Vec<_> =
            self.grid.tiles().map(|(cell, _)| cell).filter(|&cell| self.is_iron(cell)).collect();
        let cell = step(self.one_of(&irons)?, self.one_of(&WAYS)?, 1);
        let joined: Vec<_> = self.touching(cell).collect();
        let matters = joined.iter().any(|&next| !self.is_iron(next))
            || self.clear.contains(&cell)
            || self.wheels.iter().any(|placed| placed.cell.y == cell.y);
        matters.then_some(())?;
        self.put(cell, Tile::Mineral, &joined)
    }
}

//! What a win in a machine brings about.

use super::{Contact, Height, Machine, Preview, Tile};
use crate::sim::{Milestone, Milestones};

impl Milestones for Machine {
    fn milestone(&self, reached: &Self, height: Height) -> Option<Milestone> {
        let throw = reached.preview(height).ok()?;
        self.contact_changed_for(reached, &throw)
            .or_else(|| {
                throw
                    .pulls
                    .first()
                    .map(|it| Milestone::Carry(it.cells.clone(), it.heading.offset()))
            })
            .or_else(|| reached.drop_by_slip(&throw))
            .or_else(|| reached.landing_beside(&throw))
            .or_else(|| {
                let load = throw.loads.into_iter().max_by_key(|load| load.cells.len())?;
                Some(Milestone::Fall(load.cells, load.rows))
            })
    }

    fn last_milestone(&self, win: &[Height]) -> Option<Milestone> {
        let (mut machine, mut teeth, mut last) = (self.clone(), vec![0; self.wheels.len()], None);
        for &height in win {
            let throw = machine.preview(height).ok()?;
            throw.turning.iter().for_each(|it| teeth[it.wheel.index()] += it.direction.sign());
            (last, machine) = (throw.outcome.throw.hit, throw.after);
        }
        match last {
            Some((cell, tile @ (Tile::Mineral | Tile::Gem))) => {
                Some(Milestone::BreakLast(cell, tile))
            }
            _ => Milestone::furthest_turn(teeth),
        }
    }
}

impl Machine {
    /// A contact that carries or stops the turn in `reached`, and would not do so here.
    fn contact_changed_for(&self, reached: &Self, throw: &Preview) -> Option<Milestone> {
        let is_judged =
            |contact: &Contact| throw.turning.iter().any(|it| contact.other(it.wheel).is_some());
        let (now, mut judged) = (self.contacts(), reached.contacts().into_iter().filter(is_judged));
        let changed = judged.find(|contact| !now.contains(contact))?;
        Some(Milestone::of_contact(changed.wheels, changed.grips))
    }

    fn drop_by_slip(&self, throw: &Preview) -> Option<Milestone> {
        let falls = |wheel| throw.loads.iter().any(|load| load.wheels.contains(wheel));
        let slip = throw.slipping.iter().find(|contact| contact.wheels.iter().any(falls))?;
        Some(Milestone::Slip(slip.wheels))
    }

    fn landing_beside(&self, throw: &Preview) -> Option<Milestone> {
        let before = self.contacts();
        let is_new = |contact: &Contact| before.iter().all(|old| old.wheels != contact.wheels);
        let [one, other] = throw.after.contacts().into_iter().find(is_new)?.wheels;
        let fell = throw.after.cell_of(one) != self.cell_of(one);
        Some(Milestone::LandBeside(if fell { [one, other] } else { [other, one] }))
    }
}

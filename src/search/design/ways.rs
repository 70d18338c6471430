//! The graph of the positions that lie on a shortest win.

use std::rc::Rc;

use foldhash::HashMap;

use crate::search::{GaveUp, run::Run};

/// What a position takes besides its words: its count of references, and its places in two lists.
const BYTES_PER_POSITION: usize = 96;

/// A move from one position to another. The start is position 0.
#[derive(Clone, Copy)]
pub(super) struct Step {
    from: u32,
    /// By its place in the puzzle's list. It stands for all the moves that lead to the same position.
    pub by: u32,
    pub to: u32,
}

/// The steps, in the order of the positions that they leave.
pub(super) struct Ways(Vec<Step>);

impl Ways {
    /// `par` must be proved.
    pub fn of(run: &mut Run, par: usize) -> Result<Self, GaveUp> {
        let start: Rc<[u64]> = run.space.start().into();
        let position_bytes = BYTES_PER_POSITION + size_of_val(&*start);
        let mut numbers: HashMap<_, _> = [(start.clone(), 0)].into_iter().collect();
        let (mut layer, mut steps, mut first_new) = (vec![(start, 0)], Vec::new(), 0);
        run.held = 0;
        for most in (0..par as u32).rev() {
            first_new = numbers.len() as u32;
            for (position, from) in std::mem::take(&mut layer) {
                for part in 0..run.space.parts() {
                    let known = numbers.len();
                    run.space.expand(&position, part, most, &mut |step, next| {
                        let to = numbers.get(next).copied().unwrap_or_else(|| {
                            let new = (Rc::<[u64]>::from(next), numbers.len() as u32);
                            numbers.insert(new.0.clone(), new.1);
                            layer.push(new);
                            numbers.len() as u32 - 1
                        });
                        // A position that was reached sooner is on no shortest win from here.
                        steps.extend((to >= first_new).then_some(Step {
                            from,
                            by: step.by as u32,
                            to,
                        }));
                    });
                    run.spend(run.breadth, numbers.len() - known);
                    run.check(
                        numbers.len() * position_bytes + steps.capacity() * size_of::<Step>(),
                    )?;
                }
            }
        }
        // The last step leaves no move to be made, so all that it reaches are won.
        let mut wins: Vec<_> =
            (0..numbers.len() as u32).map(|number| number >= first_new).collect();
        steps.iter().rev().for_each(|step| wins[step.from as usize] |= wins[step.to as usize]);
        steps.retain(|step| wins[step.to as usize]);
        Ok(Self(steps))
    }

    pub fn leaving(&self, position: u32) -> &[Step] {
        let rest = &self.0[self.0.partition_point(|step| step.from < position)..];
        &rest[..rest.partition_point(|step| step.from == position)]
    }
}

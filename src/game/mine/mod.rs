//! The mine in section, with a chamber for each chapter. The map and the ending both show it.

mod chamber;
mod picture;
mod plan;
mod rock;
mod stone;
mod surface;

pub use chamber::{ChamberLight, Mine};
pub use plan::{MinePlan, ROW, Spot, USUAL_WIDTH, unit_for};
pub use stone::{LYING, RAISED, RAISED_SIZE, lodestone, vault_wall};

//! The rules.

mod agreement;
mod cave;
mod explanations;
mod gears;
mod goals;
mod history;
#[path = "../../../benches/core/inputs.rs"]
mod inputs;
mod machine;
mod machine_views;
mod magnets;
mod milestones;

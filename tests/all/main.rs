//! Every integration test, in one binary so that the library links once.

mod architecture;
mod cli;
mod common;
mod conformance;
mod docs;
mod edit;
#[cfg(feature = "game")]
mod game;
mod level;
mod mirror;
mod model;
mod notices;
mod random_boards;
mod random_machines;
mod search;
mod sim;
mod stress;

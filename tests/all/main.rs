//! Every integration test, in one binary so that the library links once.

mod cli;
mod common;
mod level;
mod mirror;
mod model;
mod sim;
mod stress;

//! Every integration test, in one binary so that the library links once.

mod common;
mod mirror;
mod model;
mod sim;

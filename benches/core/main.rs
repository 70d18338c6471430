//! The simulation, the readers and the solver, raced against the plain model of the tests.
//!
//! `cargo bench --no-default-features --bench core [-- TABLE…]`, where a table is `judge`,
//! `process`, `scale`, `timeline`, `solver` or `generator`. A time is the least of many runs, which
//! a busy machine disturbs least.

mod inputs;
mod judge;
mod measure;
#[expect(dead_code, reason = "some of the model serves only the tests")]
#[path = "../../tests/all/mirror.rs"]
mod mirror;
#[expect(dead_code, reason = "some of the model serves only the tests")]
#[path = "../../tests/all/model/mod.rs"]
mod model;
mod scale;
mod search;

const TABLES: [(&str, fn()); 6] = [
    ("judge", judge::in_process),
    ("process", judge::whole_process),
    ("scale", scale::sizes),
    ("timeline", scale::timeline),
    ("solver", search::solver),
    ("generator", search::generator),
];

fn main() {
    if let Some(file) = std::env::var_os(scale::CHILD) {
        return scale::child(file.as_ref());
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, table) in TABLES {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            table();
        }
    }
}

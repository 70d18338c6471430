//! The simulation, the readers and the solver, raced against the plain model of the tests.
//!
//! `cargo bench --no-default-features --bench core [-- TABLE…]`, with the names that `main` lists.
//! A time is the least of many runs, which a busy machine disturbs least.

mod inputs;
mod judge;
mod large;
mod measure;
#[expect(dead_code, reason = "some of the model serves only the tests")]
#[path = "../../tests/all/mirror.rs"]
mod mirror;
#[path = "../../tests/all/model/mod.rs"]
mod model;
#[path = "../../tests/all/random_boards.rs"]
mod random_boards;
#[path = "../../tests/all/random_machines.rs"]
mod random_machines;
mod reach;
mod runaway;
mod scale;
mod search;

fn main() {
    if let Some(file) = std::env::var_os(scale::CHILD) {
        return scale::child(file.as_ref());
    }
    if let Ok(job) = std::env::var(runaway::CHILD) {
        return runaway::child(&job);
    }
    measure::tables(&[
        ("judge", judge::in_process),
        ("process", judge::whole_process),
        ("scale", scale::sizes),
        ("runaway", runaway::large_inputs),
        ("timeline", scale::timeline),
        ("solver", search::solver),
        ("reach", reach::first_answers),
        ("caves", large::caves),
        ("goals", large::other_goals),
        ("trains", large::trains),
        ("machines", large::machines),
        ("hints", large::hints),
        ("suggestions", search::suggestions),
        ("improvements", search::improvements),
        ("proofs", search::proofs),
        ("memory", search::memory),
        ("generator", search::generator),
    ]);
}

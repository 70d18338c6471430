//! The game's frames, with no window and in a real one.
//!
//! `cargo bench --bench game [-- TABLE…]`, where a table is `systems`, `jumps`, `frames`, `launch`
//! or `idle`. The last three need a display.

mod headless;
#[path = "../core/inputs.rs"]
mod inputs;
#[expect(dead_code, reason = "some of it serves only the other benchmark")]
#[path = "../core/measure.rs"]
mod measure;
mod scenes;
mod windowed;

fn main() {
    if let Ok(task) = std::env::var(windowed::CHILD) {
        return windowed::child(&task);
    }
    measure::tables(&[
        ("systems", headless::systems),
        ("jumps", headless::jumps),
        ("frames", windowed::frames),
        ("launch", windowed::launch),
        ("idle", windowed::idle),
    ]);
}

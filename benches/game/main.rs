//! The game's frames, with no window and in a real one.
//!
//! `cargo bench --bench game [-- TABLE…]`, with the tables that `main` lists. Those from `frames`
//! on need a display.

mod headless;
#[path = "../core/inputs.rs"]
mod inputs;
#[expect(dead_code, reason = "some of it serves only the other benchmark")]
#[path = "../core/measure.rs"]
mod measure;
mod runaways;
mod scenes;
mod windowed;

fn main() {
    if let Ok(task) = std::env::var(windowed::CHILD) {
        return windowed::child(&task);
    }
    measure::tables(&[
        ("systems", headless::systems),
        ("entities", headless::entities),
        ("jumps", headless::jumps),
        ("strokes", headless::strokes),
        ("refusals", runaways::refusals),
        ("cancels", runaways::cancels),
        ("frames", windowed::frames),
        ("memory", runaways::memory),
        ("launch", windowed::launch),
        ("idle", windowed::idle),
    ]);
}

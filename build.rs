//! Builds the crate again when a level is added or removed, since the levels are embedded in it.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}

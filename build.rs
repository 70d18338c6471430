//! Gives a Windows program its icon and its version, and builds the crate again when a level is added
//! or removed, since the levels are embedded in it.

use std::{env, io};

const ICON: &str = "packaging/windows/lodestone.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set("ProductName", "Lodestone").set("FileDescription", "Lodestone");
    resource.set_icon(ICON).compile()
}

//! Machines whose graphics are old or missing, as Mesa can pretend to be.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use lodestone::game::base::guarded;

use super::{
    SCRIPTED,
    export::{Picture, render},
};
use crate::common::command::{Desk, Ran};

/// Hides every Vulkan driver, and all of OpenGL after 3.3.
pub fn with_only_opengl(command: &mut Command) -> &mut Command {
    command.env("VK_ICD_FILENAMES", "none.json").env("MESA_GL_VERSION_OVERRIDE", "3.3")
}

#[test]
fn opengl_draws_the_picture_that_vulkan_does() {
    let desk = Desk::with(&[("cave.txt", SCRIPTED)]);
    render(&desk, "cave.txt -o vulkan.png");
    let mut command = desk.command(&["render", "--size", "320x180", "cave.txt", "-o", "gl.png"]);
    let ran = Ran::from(with_only_opengl(&mut command).output().unwrap());
    assert_eq!(ran.result(), (0, ""), "{}", ran.err);

    let [vulkan, gl] = ["vulkan.png", "gl.png"].map(|name| Picture::of_png(&desk, name).pixels);
    let pairs = vulkan.as_flattened().iter().zip(gl.as_flattened());
    let unlike = pairs.filter(|(one, other)| one.abs_diff(**other) > 8).count();
    assert!(unlike < vulkan.len() / 200, "{unlike} values differ");
}

#[test]
fn a_failed_start_gives_its_cause_and_no_unwrap() {
    let start = || std::hint::black_box(Err::<(), _>("no libXcursor")).unwrap();
    let message = guarded(start).unwrap_err().to_string();
    assert!(message.contains("no libXcursor") && !message.contains("unwrap"), "{message}");
}

#[test]
fn an_adapter_that_cannot_present_to_the_window_is_named_and_causes_no_panic() {
    // Mesa's Vulkan has no format for a screen of 8-bit colour.
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "800x600x8"]).stderr(Stdio::null());
    let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
    let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let desk = Desk::with(&[]);
    let mut game = desk.command(&[]);
    game.env("DISPLAY", format!(":{number}")).env_remove("WAYLAND_DISPLAY");
    let ran = Ran::from(game.env("WGPU_BACKEND", "vulkan").output().unwrap());
    server.kill().and_then(|()| server.wait()).unwrap();
    ran.assert_refused("cannot draw in this window");
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
}

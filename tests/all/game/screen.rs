//! The real binary in a real window, on a display of its own.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::color::ColorToPacked;
use bevy_egui::egui::Pos2;
use lodestone::game::base::Theme;

use super::rig::eventually;
use crate::common::command::Desk;

/// Software rendering takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A process that is killed when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Screen<'a> {
    desk: &'a Desk,
    display: String,
    /// The game, and then its X server.
    processes: [Running; 2],
    _turn: MutexGuard<'static, ()>,
}

impl<'a> Screen<'a> {
    /// Returns once the panels are drawn and the window has the keyboard.
    pub fn open(desk: &'a Desk, arguments: &[&str]) -> Self {
        Self::of(desk, desk.command(arguments))
    }

    pub fn of(desk: &'a Desk, game: Command) -> Self {
        Self::sized(desk, game, "1600x900")
    }

    pub fn sized(desk: &'a Desk, mut game: Command, size: &str) -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-fbdir"])
            .arg(desk.path(""));
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("`./setup.sh test` installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.unwrap().unwrap());

        game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").env("LC_ALL", "C.UTF-8");
        game.env_remove("LANGUAGE").env("WINIT_X11_SCALE_FACTOR", "1");
        game.env("RUST_LOG", "info").stderr(File::create(desk.path("log")).unwrap());
        let screen =
            Self { desk, display, processes: [Running(game.spawn().unwrap()), server], _turn };
        let panel = Theme::default().colours.panel.0.to_u8_array_no_alpha();
        eventually("the panels are drawn", || {
            [screen.pixel(1276, 400), screen.pixel(1245, 19)].contains(&panel)
        });
        screen.xdotool("search --name Lodestone windowfocus --sync");
        screen
    }

    pub fn wait_for_the_side_panel(&self) {
        let panel = Theme::default().colours.panel.0.to_u8_array_no_alpha();
        eventually("the side panel is drawn", || self.pixel(1276, 400) == panel);
    }

    /// Xvfb keeps its picture in a file in the XWD format.
    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let bytes = fs::read(self.desk.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes.as_chunks().0[index]) as usize;
        let (header, row, palette) = (field(0), field(12), field(19) * 12);
        let at = header + palette + y * row + x * 4;
        [bytes[at + 2], bytes[at + 1], bytes[at]]
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("`./setup.sh test` installs xdotool");
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    /// The window's size, as `WxH`.
    pub fn window_size(&self) -> String {
        let geometry = self.xdotool("search --name Lodestone getwindowgeometry");
        geometry.split_whitespace().last().unwrap().into()
    }

    pub fn resize_window(&self, width: u32, height: u32) {
        self.xdotool(&format!("search --name Lodestone windowsize {width} {height}"));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    pub fn click(&self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&self, from: Pos2, to: Pos2) {
        let [from, to] = [from, to].map(|at| format!("mousemove {:.0} {:.0}", at.x, at.y));
        self.xdotool(&format!("{from} mousedown 1 {to} mouseup 1"));
    }

    /// Points, thinks for long enough that the game falls asleep, and then presses as a hand does.
    pub fn slow_click(&self, at: Pos2) {
        self.slow_drag(at, at);
    }

    pub fn slow_drag(&self, from: Pos2, to: Pos2) {
        let [from, to] = [from, to].map(|at| format!("mousemove {:.0} {:.0}", at.x, at.y));
        self.xdotool(&format!("{from} sleep 2.5 mousedown 1 sleep 0.1 {to} mouseup 1"));
    }

    /// Sends a signal once the game is asleep, and gives its exit status.
    pub fn signal(&mut self, name: &str) -> ExitStatus {
        let script = format!("sleep 2; kill -{name} {}", self.processes[0].0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self.end()
    }

    pub fn end(&mut self) -> ExitStatus {
        eventually("the game ends", || self.processes[0].0.try_wait().unwrap().is_some());
        self.processes[0].0.wait().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.desk.path("log")).unwrap()
    }

    /// The moves that the game has logged, as `number: move`.
    pub fn moves(&self) -> Vec<String> {
        self.log().lines().filter_map(|line| Some(line.split_once(" move ")?.1.into())).collect()
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        eventually(words, || self.log().contains(words));
    }
}

impl Drop for Screen<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

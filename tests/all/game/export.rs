//! `lodestone render`, judged by the pixels that it writes.

use std::{
    fs,
    io::BufReader,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::render::renderer::RenderDevice;
use lodestone::{
    game::export::{ExportError, Film, FilmStyle, Studio},
    level,
};

use super::{CARRIED, SCRIPTED};
use crate::common::command::{Desk, Ran};

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn of_png(desk: &Desk, name: &str) -> Self {
        let file = BufReader::new(fs::File::open(desk.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let about = reader.next_frame(&mut bytes).unwrap();
        let pixels =
            bytes.chunks(about.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        Self { width: about.width as usize, pixels: pixels.collect() }
    }

    /// Each frame as a viewer would draw it, and its time in centiseconds.
    pub fn of_gif(desk: &Desk, name: &str) -> Vec<(Self, u16)> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(fs::File::open(desk.path(name)).unwrap()).unwrap();
        let width = usize::from(decoder.width());
        let (mut canvas, mut frames) =
            (vec![[0; 3]; width * usize::from(decoder.height())], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, &[red, green, blue, opacity]) in frame.buffer.as_chunks().0.iter().enumerate()
            {
                if opacity > 0 {
                    canvas[(top + at / across) * width + left + at % across] = [red, green, blue];
                }
            }
            frames.push((Self { width, pixels: canvas.clone() }, frame.delay));
        }
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        frames
    }

    pub fn is_mineral(&self, at: usize) -> bool {
        let [red, green, blue] = self.pixels[at].map(i32::from);
        // The crystals by the wall have the same hue, and are darker.
        green > 135 && green > red + 40 && green > blue - 25
    }

    /// The left, top, right and bottom of all that is mineral.
    fn bounds(&self) -> [usize; 4] {
        let places = (0..self.pixels.len()).filter(|&at| self.is_mineral(at));
        let corners =
            places.map(|at| [at % self.width, at / self.width, at % self.width, at / self.width]);
        corners.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]).unwrap()
    }

    /// The three rows of three cells that `bounds` holds.
    fn cave(&self, [left, top, right, bottom]: [usize; 4]) -> String {
        let middle =
            |from: usize, to: usize, index: usize| from + (to - from) * (2 * index + 1) / 6;
        let cell =
            |x, y| self.is_mineral(middle(top, bottom, y) * self.width + middle(left, right, x));
        let row = |y| (0..3).map(|x| if cell(x, y) { 'x' } else { '.' }).collect::<String>();
        [0, 1, 2].map(row).join(" ")
    }
}

fn desk() -> Desk {
    Desk::with(&[
        ("cave.txt", SCRIPTED),
        ("gears.ron", CARRIED),
        ("old.gif", "old"),
        ("old.mp4", "old"),
    ])
}

/// With no display, and small, since software rendering is slow.
fn command(desk: &Desk, arguments: &str) -> std::process::Command {
    let mut command = desk.command(&["render", "--size", "320x180"]);
    command.args(arguments.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
pub fn render(desk: &Desk, arguments: &str) {
    let ran = Ran::from(command(desk, arguments).output().unwrap());
    assert_eq!(ran.result(), (0, ""), "{}", ran.err);
}

#[track_caller]
fn assert_untouched(desk: &Desk) {
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 4);
    assert!(["old.gif", "old.mp4"].iter().all(|name| fs::read(desk.path(name)).unwrap() == b"old"));
}

#[test]
fn a_gif_runs_from_the_first_board_to_the_last_holds_it_and_comes_out_the_same_again() {
    let desk = desk();
    render(&desk, "cave.txt -o one.gif");
    let frames = Picture::of_gif(&desk, "one.gif");
    let ((first, _), (last, held)) = (&frames[0], &frames[frames.len() - 1]);
    assert_eq!(
        [first, last].map(|frame| frame.cave(first.bounds())),
        ["xxx x.. x..", "... xxx x.."]
    );
    assert!(frames.len() > 10 && *held >= 200, "{} frames, the last for {held}", frames.len());
    assert!(
        frames.iter().all(|(frame, _)| frame.cave(first.bounds()).ends_with("x..")),
        "a frame is blank"
    );

    render(&desk, "cave.txt -o two.gif");
    assert!(fs::read(desk.path("one.gif")).unwrap() == fs::read(desk.path("two.gif")).unwrap());
}

#[test]
fn a_png_shows_the_board_after_the_move_asked_for() {
    let desk = desk();
    render(&desk, "cave.txt -o start.png --at 0");
    render(&desk, "cave.txt -o end.png");
    let [start, end] = ["start.png", "end.png"].map(|name| Picture::of_png(&desk, name));
    assert_eq!((start.width, start.pixels.len()), (320, 320 * 180));
    assert_eq!(
        [&start, &end].map(|picture| picture.cave(start.bounds())),
        ["xxx x.. x..", "... xxx x.."]
    );
}

#[test]
fn a_strip_has_a_panel_for_each_move_or_step_or_for_both_runs() {
    for (arguments, panels) in [
        ("gears.ron --strip", [2, 1]),
        ("cave.txt --strip --explain --theme light --language ko", [3, 3]),
        ("cave.txt --mistake falls-again --moves 2,3", [1, 2]),
        ("cave.txt --mistake falls-again --at 1.2", [1, 1]),
    ] {
        let desk = desk();
        render(&desk, &format!("{arguments} -o strip.png"));
        let strip = Picture::of_png(&desk, "strip.png");
        assert_eq!(
            [strip.width / 320, strip.pixels.len() / strip.width / 180],
            panels,
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_video_ends_on_the_last_board() {
    for name in ["film.mp4", "film.webm"] {
        let desk = desk();
        render(&desk, &format!("cave.txt --fps 5 -o {name}"));
        let mut ffmpeg = std::process::Command::new("ffmpeg");
        ffmpeg.args([
            "-v",
            "error",
            "-i",
            name,
            "-frames:v",
            "1",
            "first.png",
            "-update",
            "1",
            "last.png",
        ]);
        assert!(ffmpeg.current_dir(desk.path("")).status().unwrap().success());
        let [first, last] = ["first.png", "last.png"].map(|name| Picture::of_png(&desk, name));
        assert_eq!(last.cave(first.bounds()), "... xxx x..");
    }
}

#[test]
fn a_refusal_says_what_to_do_and_spoils_no_file() {
    let desk = desk();
    for (arguments, words) in [
        ("cave.txt -o old.mp4", "install it"),
        ("cave.txt -o old.gif --at 2", "only 1 can be played"),
        ("cave.txt -o old.gif --strip", "must end in .png"),
        ("cave.txt -o new.jpg", ".gif, .png, .mp4 or .webm"),
        ("cave.txt -o nowhere/new.gif", "cannot write"),
        ("gears.ron -o new.png --mistake same-side", "another puzzle"),
        ("cave.txt -o new.png --at 1.9", "move 1 has 8 steps"),
        ("cave.txt -o new.png --at 0.1", "count from 1"),
    ] {
        Ran::from(command(&desk, arguments).env("PATH", "").output().unwrap())
            .assert_refused(words);
        assert_untouched(&desk);
    }
}

#[test]
fn a_board_past_the_limit_is_refused_by_its_own_name_and_so_is_an_output_that_is_the_input() {
    // Had the solver been run, it would have warned that this cannot be won.
    let rows = format!("{}\"#*#\"", "\"...\", ".repeat(500));
    let tall = format!("(format: 1, title: \"A\", puzzle: Cave(rows: [{rows}], goal: Shatter))");
    let desk = Desk::with(&[("tall.ron", &tall), ("cave.png", SCRIPTED)]);
    let ran = desk.run(&["render", "tall.ron", "-o", "new.gif"]);
    assert!(ran.status == 2 && ran.err.starts_with("error: tall.ron: "), "{ran:#?}");
    desk.run(&["render", "cave.png", "-o", "./cave.png"]).assert_refused("overwrite the input");
}

#[cfg(target_os = "linux")]
#[test]
fn an_ffmpeg_without_libx264_uses_another_encoder_or_says_what_it_lacks() {
    use std::os::unix::fs::PermissionsExt;
    for (lacking, status) in [("libx264", 0), ("-c:v", 2)] {
        let script = format!(
            "#!/bin/sh\nPATH=${{PATH#*:}}\ncase \"$*\" in *{lacking}*)\n\
             printf 'Unknown encoder libx264\\nError opening output files\\n' >&2; exit 1;;\nesac\n\
             exec ffmpeg \"$@\"\n"
        );
        let desk = Desk::with(&[("cave.txt", SCRIPTED), ("bin/ffmpeg", &script)]);
        std::fs::set_permissions(desk.path("bin/ffmpeg"), PermissionsExt::from_mode(0o755))
            .unwrap();
        let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
        let mut command = command(&desk, "cave.txt --at 0 --fps 1 -o new.mp4");
        let ran = Ran::from(command.env("PATH", path).output().unwrap());
        assert_eq!((ran.status, desk.path("new.mp4").exists()), (status, status == 0), "{ran:#?}");
        assert_eq!(ran.err.contains("Unknown encoder libx264"), status == 2, "{ran:#?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_graphics_adapter_it_says_what_to_install() {
    let desk = desk();
    let mut command = command(&desk, "cave.txt -o old.gif");
    command.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", desk.path("none.json"));
    let ran = Ran::from(command.output().unwrap());
    ran.assert_refused("mesa-vulkan-drivers");
    assert!(!ran.err.contains("panicked"), "{}", ran.err);
    assert_untouched(&desk);
}

#[test]
fn a_level_that_cannot_be_won_is_drawn_with_a_warning() {
    let desk = desk();
    fs::copy(crate::common::project("tests/cases/unsolvable.ron"), desk.path("level.ron")).unwrap();
    let ran = Ran::from(command(&desk, "level.ron -o new.png").output().unwrap());
    assert!(ran.status == 0 && ran.err.contains("warning: this level cannot be won"), "{ran:?}");
}

#[test]
fn a_strip_of_too_many_moves_or_steps_is_refused() {
    let desk = desk();
    for count in [100, 100_000] {
        let text = format!("1 200\n{}\n{count}\n{}", "x".repeat(200), "1 ".repeat(count));
        fs::write(desk.path("cave.txt"), text).unwrap();
        let mut command = command(&desk, "cave.txt -o new.png --strip --explain");
        Ran::from(command.output().unwrap()).assert_refused("the limit of 240 panels");
        assert_untouched(&desk);
    }
}

#[cfg(unix)]
#[test]
fn the_output_is_written_through_a_link_keeps_its_permissions_and_may_be_read_only() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (desk, with_mode) = (desk(), fs::Permissions::from_mode);
    symlink("old.gif", desk.path("link.png")).unwrap();
    fs::set_permissions(desk.path("old.gif"), with_mode(0o440)).unwrap();
    Ran::from(command(&desk, "cave.txt -o link.png").output().unwrap()).assert_refused("read-only");

    fs::set_permissions(desk.path("old.gif"), with_mode(0o640)).unwrap();
    render(&desk, "cave.txt -o link.png");
    assert!(desk.path("link.png").is_symlink() && Picture::of_png(&desk, "old.gif").width == 320);
    assert_eq!(fs::metadata(desk.path("old.gif")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_studio_in_which_nothing_moves_says_so_and_is_spared_the_frames_of_a_pause() {
    let mut studio = Studio::new(FilmStyle { size: [160, 90], ..FilmStyle::default() }).unwrap();
    (0..2).for_each(|_| studio.settle().unwrap());
    assert!(!studio.run(std::time::Duration::from_millis(40)).unwrap());
}

#[test]
fn a_lost_graphics_device_fails_an_export_with_its_cause() {
    let mut studio = Studio::new(FilmStyle { size: [160, 90], ..FilmStyle::default() }).unwrap();
    studio.settle().unwrap();
    studio.app.world().resource::<RenderDevice>().wgpu_device().destroy();
    let why = studio.settle().unwrap_err().to_string();
    assert!(why.contains("the graphics device was lost"), "{why}");
}

#[test]
fn cancelling_midway_leaves_the_old_file_and_nothing_else() {
    let (desk, cancel) = (desk(), AtomicBool::new(false));
    let level = level::read("", "1 3\nxxx\n3\n1 1 1").level().unwrap().clone();
    let style = FilmStyle { size: [160, 90], ..FilmStyle::default() };
    let film = Film { style, ..Film::new(level.clone(), level.moves, desk.path("old.gif")) };
    let result = lodestone::game::export::render(
        &film,
        &|done, _| cancel.store(done > 0, Ordering::Relaxed),
        &cancel,
    );
    assert!(matches!(result, Err(ExportError::Cancelled)));
    assert_untouched(&desk);
}

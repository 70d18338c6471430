//! The colours, length and shape of what `lodestone render` writes.

use std::{collections::BTreeSet, sync::atomic::AtomicBool, time::Duration};

use lodestone::{
    game::export::{Extent, Film, FilmStyle, Still, preview},
    level,
};

use super::{
    SCRIPTED,
    export::{Picture, render},
    figure,
};
use crate::common::command::Desk;

fn farthest(one: [u8; 3], other: [u8; 3]) -> u8 {
    (0..3).map(|part| one[part].abs_diff(other[part])).max().unwrap()
}

/// The share of `one`'s pixels whose colour is plainly not in `other`. Places are not compared, since
/// a film's caption bar is as tall as its longest caption.
fn mismatch(one: &Picture, other: &Picture) -> f32 {
    let colours = BTreeSet::from_iter(other.pixels.iter().copied());
    let is_missing = |&&pixel: &&_| colours.iter().all(|&colour| farthest(pixel, colour) > 20);
    one.pixels.iter().filter(is_missing).count() as f32 / one.pixels.len() as f32
}

#[test]
fn a_gif_has_the_colours_of_the_still_of_a_step_that_brings_new_ones() {
    let desk = Desk::with(&[("cave.txt", &figure("two-loose.txt"))]);
    render(&desk, "cave.txt -o step.png --at 1.4");
    render(&desk, "cave.txt -o film.gif --to 1.4 --fps 2");
    let (still, frames) = (Picture::of_png(&desk, "step.png"), Picture::of_gif(&desk, "film.gif"));
    assert!(mismatch(&still, &frames[0].0) > 0.01);
    assert!(mismatch(&still, &frames[frames.len() - 1].0) < 0.001);
}

#[test]
fn a_strip_has_the_columns_asked_for_and_may_stop_at_a_step() {
    let desk = Desk::with(&[("cave.txt", SCRIPTED)]);
    for (arguments, panels) in [
        ("--to 1.2 --columns 1", [1, 3]),
        ("--to 1.4 --columns 4", [4, 2]),
        ("--columns 9", [2, 1]),
    ] {
        render(&desk, &format!("cave.txt -o strip.png {arguments}"));
        let strip = Picture::of_png(&desk, "strip.png");
        assert_eq!(
            [strip.width / 320, strip.pixels.len() / strip.width / 180],
            panels,
            "{arguments}"
        );
    }
}

#[test]
fn a_picture_for_print_is_cropped_to_the_board_on_white() {
    let desk = Desk::with(&[("cave.txt", SCRIPTED), ("gears.txt", &figure("four-wheels.txt"))]);
    for name in ["cave.txt", "gears.txt"] {
        render(&desk, &format!("{name} -o print.png --theme print"));
        let picture = Picture::of_png(&desk, "print.png");
        let white = picture.pixels.iter().filter(|&&pixel| pixel == [255; 3]).count();
        let (height, first_ink) = (
            picture.pixels.len() / picture.width,
            picture.pixels.iter().position(|&pixel| pixel != [255; 3]),
        );
        assert!(white > picture.pixels.len() / 2 && height < 180, "{name}");
        assert!(first_ink.unwrap() / picture.width < height / 6, "{name}");
    }
}

#[test]
fn a_preview_tells_the_length_of_the_film_that_is_then_written() {
    let level = level::read("", &figure("long-caption.ron")).level().unwrap().clone();
    for explain in [false, true] {
        let (desk, cancel) = (Desk::with(&[]), AtomicBool::new(false));
        let film = Film::new(level.clone(), level.moves.clone(), desk.path("film.gif"));
        let style = FilmStyle { size: [160, 90], fps: 5, speed: 4.0, ..film.style };
        let film = Film { style, explain, ..film };
        let seen =
            preview(&film, Still { number: 1, step: explain.then_some(2) }, &cancel).unwrap();
        lodestone::game::export::render(&film, &|_, _| (), &cancel).unwrap();
        let length = Picture::of_gif(&desk, "film.gif")
            .iter()
            .map(|(_, delay)| u64::from(*delay) * 10)
            .sum();
        assert_eq!(
            (seen.extent, seen.pixels.len()),
            (Extent::Film(Duration::from_millis(length)), 160 * 90 * 4)
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_video_is_in_bt709_and_says_so() {
    for name in ["film.mp4", "film.webm"] {
        let desk = Desk::with(&[("cave.txt", SCRIPTED)]);
        render(&desk, "cave.txt --at 0 -o start.png");
        render(&desk, &format!("cave.txt --at 0 --fps 1 -o {name}"));
        let run = |program, arguments: String| {
            let mut command = std::process::Command::new(program);
            command.args(arguments.split(' ')).current_dir(desk.path("")).output().unwrap().stdout
        };
        let entries = "stream=color_space,color_primaries,color_transfer";
        let tags = run("ffprobe", format!("-v error -show_entries {entries} -of csv=p=0 {name}"));
        assert_eq!(String::from_utf8(tags).unwrap().trim(), "bt709,bt709,bt709");

        let matrix = "scale=in_color_matrix=bt709:flags=accurate_rnd+full_chroma_int";
        run("ffmpeg", format!("-v error -i {name} -vf {matrix} -frames:v 1 first.png"));
        let [still, frame] = ["start.png", "first.png"].map(|name| Picture::of_png(&desk, name));
        let mineral = || (0..still.pixels.len()).filter(|&at| still.is_mineral(at));
        let shift: i32 = mineral()
            .map(|at| i32::from(frame.pixels[at][1]) - i32::from(still.pixels[at][1]))
            .sum();
        assert!(shift.abs() < 4 * mineral().count() as i32, "{name}");
    }
}

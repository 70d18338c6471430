//! A real window. A process can open only one, so each figure comes from a child process.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{self, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use lodestone::game::{
    app::window_app,
    navigation::{Go, ToOpen},
    playback::{Command, Playback, Timeline, Way},
};
use tempfile::TempDir;

use crate::{
    measure::{heading, row, shown},
    scenes::{self, SCENES},
};

/// Names what this process is to measure.
pub const CHILD: &str = "LODESTONE_BENCH_TASK";

const WARM_UP: Duration = Duration::from_secs(2);
const SPELL: Duration = Duration::from_secs(5);

pub fn child(task: &str) {
    let words: Vec<_> = task.split(' ').collect();
    let mut app = match words[..] {
        ["scene", scene] => {
            let mut app = window_app(scenes::open(&scenes::text(scene.parse().unwrap()))).unwrap();
            app.add_systems(First, (repeat_the_move, count_frames));
            app
        }
        ["sprites", count, samples] => {
            sprites(count.parse().unwrap(), Msaa::from_samples(samples.parse().unwrap()))
        }
        _ => {
            let mut app = window_app(Go::Open(ToOpen::Continue)).unwrap();
            app.add_systems(First, look_for_the_board);
            app
        }
    };
    app.run();
}

fn repeat_the_move(playback: Res<Playback>, mut commands: MessageWriter<Command>) {
    if !playback.is_running() {
        commands.write_batch([
            Command::Timeline(Timeline::Seek(0)),
            Command::Timeline(Timeline::Step(Way::Forward)),
        ]);
    }
}

fn count_frames(time: Res<Time<Real>>, mut counted: Local<(u32, Duration)>) {
    if time.elapsed() > WARM_UP {
        *counted = (counted.0 + 1, counted.1 + time.delta());
    }
    if counted.1 > SPELL {
        println!("{:.1}", counted.0 as f32 / counted.1.as_secs_f32());
        process::exit(0);
    }
}

/// Plain squares that all move, over as much of the window as the board takes, and nothing else.
fn sprites(count: usize, msaa: Msaa) -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins);
    let across = (count * 2).isqrt();
    let side = 600.0 / across as f32;
    app.world_mut().spawn((Camera2d, msaa));
    app.world_mut().spawn_batch((0..count).map(move |index| {
        let at = vec2((index % across) as f32, (index / across) as f32) * side - vec2(300.0, 150.0);
        (
            Sprite::from_color(Color::WHITE, Vec2::splat(side)),
            Transform::from_translation(at.extend(0.0)),
        )
    }));
    let sway = |time: Res<Time>, mut sprites: Query<&mut Transform, With<Sprite>>| {
        let step = time.elapsed_secs().cos() * time.delta_secs() * 100.0;
        sprites.iter_mut().for_each(|mut transform| transform.translation.y += step);
    };
    app.add_systems(Update, (sway, count_frames));
    app
}

/// Ends at the first picture of the window that has mineral in it.
fn look_for_the_board(
    mut commands: Commands,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    redraw.write(bevy::window::RequestRedraw);
    commands.spawn(Screenshot::primary_window()).observe(|shot: On<ScreenshotCaptured>| {
        let (x, y) = (shot.image.width() / 2, shot.image.height() * 4 / 5);
        let middle_of_the_floor = shot.image.get_color_at(x, y).unwrap().to_srgba();
        if middle_of_the_floor.green > middle_of_the_floor.red + 0.2 {
            println!("ready");
            process::exit(0);
        }
    });
}

/// The child's first line, and how long it took to come.
fn ask(task: &str) -> (String, Duration) {
    let (home, mut command) =
        (TempDir::new().unwrap(), process::Command::new(env::current_exe().unwrap()));
    command.env(CHILD, task).env("LODESTONE_HOME", home.path()).env("RUST_LOG", "error");
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let took = began.elapsed();
    child.kill().and_then(|()| child.wait()).unwrap();
    (line.expect("the window opens").unwrap(), took)
}

pub fn frames() {
    heading("frames a second at 1280 × 720", &["Lodestone", "sprites", "no MSAA"]);
    for (scene, (name, count)) in SCENES.into_iter().enumerate() {
        let tasks =
            [format!("scene {scene}"), format!("sprites {count} 4"), format!("sprites {count} 1")];
        // They take turns, so that a busy spell of the machine falls on all three alike.
        let rounds =
            [(); 5].map(|()| tasks.each_ref().map(|task| ask(task).0.parse::<f32>().unwrap()));
        let median = |column: usize| {
            let mut rates = rounds.map(|round| round[column]);
            rates.sort_by(f32::total_cmp);
            format!("{:.1}", rates[2])
        };
        row(name, &[0, 1, 2].map(median));
    }
}

pub fn launch() {
    heading("from launch to the first level on screen", &["median", "worst"]);
    let mut times = [(); 9].map(|()| ask("launch").1);
    times.sort();
    row("nine launches", &[shown(times[4]), shown(times[8])]);
}

/// Linux only: it reads `/proc`.
pub fn idle() {
    heading("a level left alone for 5 s", &["of a core"]);
    for (scene, (name, _)) in SCENES.into_iter().enumerate() {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("scene.txt"), scenes::text(scene)).unwrap();
        let mut game = process::Command::new(env!("CARGO_BIN_EXE_lodestone"));
        game.arg("play").arg(home.path().join("scene.txt")).env("LODESTONE_HOME", home.path());
        let mut game = game.env("RUST_LOG", "error").spawn().unwrap();
        let hundredths = || -> f32 {
            let stat = fs::read_to_string(format!("/proc/{}/stat", game.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<f32>().unwrap()).sum()
        };
        sleep(SPELL);
        let before = hundredths();
        sleep(4 * SPELL);
        row(
            &format!("before {name}"),
            &[format!("{:.1}%", (hundredths() - before) / (4 * SPELL).as_secs_f32())],
        );
        game.kill().and_then(|()| game.wait()).unwrap();
    }
}

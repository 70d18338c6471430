//! Frames with no renderer: the game's systems, Bevy's bookkeeping for them, and the panels.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::{EguiPrimaryContextPass, egui};
use lodestone::{
    game::{
        app::headless_app,
        base::Jobs,
        navigation::{Go, Source, ToOpen},
        playback::{Command, Playback, Timeline, Way},
        profile::Home,
        scene::tiles::Tile,
        view::Stage,
        widgets::{Pane, WholeScreen},
    },
    level,
};
use tempfile::TempDir;

use crate::{
    inputs,
    measure::{heading, once, row, shown},
    runaways,
    scenes::{self, SCENES},
};

struct Game {
    app: App,
    panels: egui::Context,
    _home: TempDir,
}

impl Game {
    fn playing(text: &str) -> Self {
        Self::at(scenes::open(text))
    }

    fn at(start: Go) -> Self {
        let _home = TempDir::new().unwrap();
        let mut app = headless_app(Home::at(_home.path()));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
        let mut game = Self { app, panels: default(), _home };
        game.open(start);
        game
    }

    fn open(&mut self, go: Go) {
        self.app.world_mut().write_message(go);
        for _ in 0..5 {
            self.frame();
            while self.app.world().resource::<Jobs>().has_errands() {
                std::thread::yield_now();
            }
        }
    }

    fn frame(&mut self) -> Duration {
        self.frame_with(Vec::new())
    }

    fn frame_with(&mut self, events: Vec<egui::Event>) -> Duration {
        let screen_rect =
            Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
        once(|| {
            self.app.update();
            let mut drawn =
                self.panels.run_ui(egui::RawInput { screen_rect, events, ..default() }, |root| {
                    self.app.world_mut().spawn((Pane::whole(root.ctx()), WholeScreen));
                    self.app.world_mut().run_schedule(EguiPrimaryContextPass);
                });
            drawn.textures_delta.clear();
        })
    }

    fn obey(&mut self, command: Command) -> Duration {
        self.app.world_mut().write_message(command);
        self.frame()
    }
}

const SPREAD: [&str; 3] = ["median", "99th", "worst"];

fn spread(name: &str, mut times: Vec<Duration>) {
    times.sort();
    row(name, &[50, 99, 100].map(|percent| shown(times[(times.len() - 1) * percent / 100])));
}

pub fn systems() {
    heading("a frame's systems and panels, at 60 frames a second", &SPREAD);
    for (scene, (name, _)) in SCENES.into_iter().enumerate() {
        let (mut game, mut times) = (Game::playing(&scenes::text(scene)), Vec::new());
        while times.len() < 5000 {
            game.obey(Command::Timeline(Timeline::Seek(0)));
            times.push(game.obey(Command::Timeline(Timeline::Step(Way::Forward))));
            while game.app.world().resource::<Playback>().is_running() {
                times.push(game.frame());
            }
        }
        spread(name, times);
    }
}

/// What the process grows by when a cave is filled. Linux only: it reads `/proc`.
pub fn entities() {
    heading("a solid 500 × 500 cave, against one of air", &["tiles", "memory"]);
    let cave =
        |symbol: &str| format!("500 500\n{}0\n", format!("{}\n", symbol.repeat(500)).repeat(500));
    let mut game = Game::playing(&cave("."));
    let before = runaways::megabytes(std::process::id(), "VmRSS");
    game.open(scenes::open(&cave("x")));
    let grown = runaways::megabytes(std::process::id(), "VmRSS") - before;
    let tiles = game.app.world_mut().query::<&Tile>().iter(game.app.world()).count();
    row("the entities, with their meshes", &[tiles.to_string(), format!("{grown} MB")]);
}

/// The frame that takes the press, and the next, which shows it.
pub fn strokes() {
    heading("from a press in the editor to its tile", &SPREAD);
    for (name, text) in
        [("a 1 MB note", runaways::huge_note()), ("a 500 × 500 cave", runaways::huge_level())]
    {
        let mut game =
            Game::at(Go::Open(ToOpen::Edit(Source::Copy(level::read("bench", &text).into()))));
        let pos = game.app.world().resource::<Stage>().screen_from_world(vec2(0.5, 0.5));
        game.frame_with(vec![egui::Event::PointerMoved(pos)]);
        // The secondary button erases what the primary one paints.
        let buttons = [egui::PointerButton::Primary, egui::PointerButton::Secondary];
        let click = |button| {
            let event = |pressed| {
                vec![egui::Event::PointerButton { pos, button, pressed, modifiers: default() }]
            };
            let before = game.app.world().resource::<Playback>().level().clone();
            let took = game.frame_with(event(true)) + game.frame_with(event(false));
            (before != *game.app.world().resource::<Playback>().level()).then_some(took)
        };
        spread(name, buttons.into_iter().cycle().take(40).filter_map(click).collect());
    }
}

pub fn jumps() {
    const MOVES: usize = 10_000;
    heading("the frame of a jump in 10,000 moves", &SPREAD);
    let caves = inputs::CAVES
        .map(|(name, pattern)| (format!("{name}, 100 × 100"), inputs::cave(pattern, 100, MOVES)));
    for (name, text) in
        caves.into_iter().chain([("1,000 wheels".into(), inputs::gears(1000, MOVES))])
    {
        let (mut game, mut rng) = (Game::playing(&text), fastrand::Rng::with_seed(1));
        // Every other jump is to near the start, where a cave has the most tiles to put back.
        let targets = [MOVES, 100].into_iter().cycle().take(400);
        spread(
            &name,
            targets
                .map(|most| game.obey(Command::Timeline(Timeline::Seek(rng.usize(..=most)))))
                .collect(),
        );
    }
}

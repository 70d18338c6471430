//! Frames with no renderer: the game's systems, Bevy's bookkeeping for them, and the panels.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui;
use lodestone::{
    game::{
        app::headless_app,
        base::Jobs,
        playback::{Command, Playback, Way},
        profile::Home,
        screens::{Go, editor::Source, root_ui},
        view::Stage,
        widgets::whole_screen,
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
        app.world_mut().write_message(start);
        let mut game = Self { app, panels: default(), _home };
        for _ in 0..5 {
            game.frame();
            while game.app.world().resource::<Jobs>().has_errands() {
                std::thread::yield_now();
            }
        }
        game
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
                    root_ui(&mut whole_screen(root.ctx()), self.app.world_mut());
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
            game.obey(Command::Seek(0));
            times.push(game.obey(Command::Step(Way::Forward)));
            while game.app.world().resource::<Playback>().is_running() {
                times.push(game.frame());
            }
        }
        spread(name, times);
    }
}

/// The frame that takes the press, and the next, which shows it.
pub fn strokes() {
    heading("from a press in the editor to its tile", &SPREAD);
    for (name, text) in
        [("a 1 MB note", runaways::huge_note()), ("a 500 × 500 cave", runaways::huge_level())]
    {
        let mut game = Game::at(Go::Edit(Source::Copy(level::read("bench", &text).into())));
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
        spread(&name, targets.map(|most| game.obey(Command::Seek(rng.usize(..=most)))).collect());
    }
}

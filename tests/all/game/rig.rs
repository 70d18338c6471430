//! The app with no window, and a clock that moves only when told.

use std::{
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::{resource::IsResource, system::SystemIdMarker},
    mesh::VertexAttributeValues,
    prelude::*,
    time::TimeUpdateStrategy,
};
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui_kittest::{Harness, kittest::Queryable};
use lodestone::{
    game::{
        app::headless_app,
        attempt::Par,
        base::{Action, Dialog, Jobs, Language, Notices, Screen},
        export::frame_plugin,
        navigation::{Go, OpenLevel, ToOpen},
        playback::{Command, Play, Playback, Speed},
        profile::{Home, Records, Settings},
        scene::{
            Particle,
            tiles::{Figure, Patch, Stick},
        },
        view::Stage,
        widgets::{Pane, WholeScreen},
    },
    level,
    sim::{tiles::Tile, wheel::Pole},
};

use crate::common::command::Desk;

pub const FRAME: Duration = Duration::from_micros(16_667);

/// Waits for another thread or process. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(90), "this never happened: {what}");
        thread::sleep((began.elapsed() / 4).min(Duration::from_millis(20)));
    }
}

/// Runs egui's pass on a context of the test's own, as bevy_egui does on the window's.
pub fn draw_panels(world: &mut World, context: &egui::Context, marker: impl Component) {
    world.spawn((Pane::whole(context), marker));
    world.run_schedule(EguiPrimaryContextPass);
}

pub struct Rig {
    pub app: App,
    pub desk: Arc<Desk>,
}

impl Rig {
    pub fn new() -> Self {
        Self::at(Desk::with(&[]).into())
    }

    /// A game whose saves are in `desk`, as those of the commands run there are.
    pub fn at(desk: Arc<Desk>) -> Self {
        let mut app = headless_app(Home::at(desk.path(".home")));
        app.add_plugins(frame_plugin);
        app.world_mut().resource_mut::<Settings>().language.get_or_insert(Language::English);
        let mut rig = Self { app, desk };
        rig.send(Go::Title);
        rig
    }

    pub fn playing(text: &str) -> Self {
        let mut rig = Self::new();
        rig.open(text);
        rig
    }

    pub fn open(&mut self, text: &str) {
        let reading = level::read("test", text);
        assert!(reading.level().is_some(), "{reading}");
        self.send(Go::Open(ToOpen::Read(reading.into(), None, None)));
    }

    /// The same player starts the game again.
    pub fn restarted(self) -> Self {
        drop(self.app);
        Self::at(self.desk)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn playback(&self) -> &Playback {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The moves made, as they are typed.
    pub fn made(&self) -> String {
        level::write_moves(self.playback().history().made())
    }

    /// The position on screen, with a space between rows or wheels.
    pub fn board(&self) -> String {
        self.playback().board().to_string().trim_end().replace('\n', " ")
    }

    /// The stars on record for the open level.
    pub fn stars(&self) -> u8 {
        self.get::<Records>().stars(&self.get::<OpenLevel>().key)
    }

    pub fn notices(&self) -> String {
        self.get::<Notices>().0.iter().map(|notice| notice.text.as_str()).collect()
    }

    /// Runs a frame, and waits for the reads and writes that it started.
    pub fn frame(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        eventually("the errands are done", || !self.get::<Jobs>().has_errands());
    }

    /// Sends a message, and lets it take effect with no time passing.
    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        (0..6).for_each(|_| self.frame(Duration::ZERO));
    }

    /// Starts a move, cutting short the one under way.
    pub fn begin(&mut self, mv: &str) {
        self.send(Command::Play(Play::Move(
            level::read_moves(self.playback().board(), mv).unwrap()[0],
        )));
    }

    /// Makes each move, and watches it to its end.
    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.begin(mv);
            self.settle();
        }
    }

    /// Plays the level's own solution at once.
    pub fn win(&mut self) {
        self.app.insert_resource(Speed::Instant);
        self.send(Command::Play(Play::Queue(self.playback().level().moves.clone())));
    }

    /// Lets time pass until playback stops.
    pub fn settle(&mut self) {
        while self.playback().is_running() {
            self.frame(3 * FRAME);
        }
    }

    /// Runs frames until background work has had the wanted effect.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        eventually(what, || {
            self.frame(FRAME);
            holds(self)
        });
        self.frame(Duration::ZERO);
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// How many entities and how many meshes there are.
    pub fn census(&mut self) -> [usize; 2] {
        // A mesh is freed a few frames after its last handle.
        (0..3).for_each(|_| self.frame(Duration::ZERO));
        let world = self.app.world_mut();
        // A system that is run on demand becomes an entity at its first use.
        let entities = world
            .query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>()
            .iter(world)
            .count();
        [entities, world.resource::<Assets<Mesh>>().len()]
    }

    pub fn has_effects(&mut self) -> bool {
        self.count::<Particle>() + self.count::<Stick>() > 0
    }

    /// Each tile that the meshes draw, and where its middle is.
    pub fn drawn_tiles(&mut self) -> Vec<(Tile, Vec2)> {
        let (world, mut tiles, mut gems) = (self.app.world_mut(), Vec::new(), Vec::new());
        for (patch, mesh, transform) in world.query::<(&Patch, &Mesh2d, &Transform)>().iter(world) {
            let mesh = world.resource::<Assets<Mesh>>().get(mesh).unwrap();
            let Some(VertexAttributeValues::Uint32(tags)) = mesh.attribute(Patch::TAG) else {
                panic!("a patch has no tags");
            };
            for tag in tags.iter().step_by(4) {
                let in_patch = uvec2(tag >> 8 & 15, tag >> 12 & 15).as_vec2() + 0.5;
                let (at, is_iron) = (transform.translation.xy() + in_patch, tag & 16 != 0);
                match patch.figure {
                    Figure::Shadow => {}
                    Figure::Gem => gems.push(at),
                    Figure::Magnet if is_iron => tiles.push((Tile::Magnet(Pole::S), at)),
                    Figure::Magnet => tiles.push((Tile::Magnet(Pole::N), at)),
                    Figure::Tile if is_iron => tiles.push((Tile::Iron, at)),
                    Figure::Tile => tiles.push((Tile::Mineral, at)),
                }
            }
        }
        for gem in gems {
            let set_in = tiles.iter_mut().find(|(_, at)| at.abs_diff_eq(gem, 1e-3));
            let (tile @ Tile::Mineral, _) = set_in.expect("a gem is adrift") else {
                panic!("a gem is set in iron, or twice");
            };
            *tile = Tile::Gem;
        }
        tiles
    }

    /// Holds that the board is at rest, and that its entities are the simulation's position, with its
    /// clusters and its contacts.
    #[track_caller]
    pub fn assert_in_step(&mut self) {
        let wheels = self.wheels();
        assert!(
            wheels.iter().all(|(_, turned)| (turned - turned.round()).abs() < 1e-3),
            "a wheel is between teeth"
        );
        self.assert_entities_are_the_board();
        self.assert_clusters_and_contacts();
    }

    pub fn dialog(&self) -> Dialog {
        **self.get::<State<Dialog>>()
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.app.world_mut().resource_mut::<NextState<Dialog>>().set(dialog);
        self.frame(Duration::ZERO);
    }

    /// The same, with the side panel and the timeline.
    pub fn with_tools(mut self) -> Panels {
        self.send(Action::Tools);
        self.with_panels()
    }

    /// Puts the real panels in front of the app, at the size that the window opens with.
    pub fn with_panels(mut self) -> Panels {
        self.until("par is known", |rig| !rig.get::<Par>().is_pending());
        let panels = |ui: &mut egui::Ui, rig: &mut Self| {
            rig.frame(6 * FRAME);
            draw_panels(rig.app.world_mut(), ui.ctx(), WholeScreen);
        };
        let mut harness =
            Harness::builder().with_size([1280.0, 720.0]).build_ui_state(panels, self);
        harness.run_steps(4);
        Panels(harness)
    }
}

#[derive(Deref, DerefMut)]
pub struct Panels(Harness<'static, Rig>);

impl Panels {
    /// The middle of the last widget with this name, which is the one in front.
    #[track_caller]
    pub fn place_of(&self, name: &str) -> egui::Pos2 {
        self.get_all_by_label(name).last().unwrap().rect().center()
    }

    /// Where a button is, whose name may also stand elsewhere as text.
    #[track_caller]
    pub fn button(&self, name: &str) -> egui::Rect {
        self.get_by_role_and_label(egui::accesskit::Role::Button, name).rect()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.place_of(name));
    }

    /// Clicks a button, and gives what that copied.
    #[track_caller]
    pub fn copied_by(&mut self, name: &str) -> String {
        let (pos, modifiers) = (self.place_of(name), egui::Modifiers::NONE);
        self.drag_at(pos);
        self.step();
        let button = egui::PointerButton::Primary;
        self.event(egui::Event::PointerButton { pos, button, pressed: false, modifiers });
        let copied = (0..4).find_map(|_| {
            self.step();
            match &self.output().platform_output.commands[..] {
                [egui::OutputCommand::CopyText(text)] => Some(text.clone()),
                _ => None,
            }
        });
        self.rest();
        copied.expect("nothing was copied")
    }

    pub fn click_at(&mut self, at: egui::Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: egui::Pos2, to: egui::Pos2) {
        self.hover_at(from);
        self.drag_at(from);
        self.hover_at(to);
        self.drop_at(to);
        self.rest();
    }

    /// Types over the text field at `index`, in the order that they are drawn.
    pub fn type_into(&mut self, index: usize, text: &str) {
        use egui::accesskit::Role;
        let fields = self
            .get_all_by(|node| matches!(node.role(), Role::TextInput | Role::MultilineTextInput));
        let at = fields.map(|field| field.rect().center()).nth(index).unwrap();
        self.click_at(at);
        self.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        self.event(egui::Event::Text(text.into()));
        self.rest();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.query_all_by_label_contains(text).next().is_some()
    }

    /// Runs frames until what was asked for is done and drawn.
    pub fn rest(&mut self) {
        self.run_steps(4);
        self.state_mut().settle();
        self.run_steps(3);
    }

    /// Where the middle of a cave's cell is on screen.
    pub fn cell(&self, x: usize, height: usize) -> egui::Pos2 {
        self.on_board(vec2(x as f32 + 0.5, height as f32 - 0.5))
    }

    pub fn on_board(&self, world: Vec2) -> egui::Pos2 {
        self.state().get::<Stage>().screen_from_world(world)
    }
}

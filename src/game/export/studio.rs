//! The scene in an app with no window, whose clock moves only when told.

use std::{
    collections::VecDeque,
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    camera::RenderTarget,
    ecs::message::MessageCursor,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    render::{
        RenderApp,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::{PipelineCache, PollType, TextureFormat},
        renderer::RenderDevice,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::{
    ExportError, FilmStyle,
    figure::{FigureFrame, WholeFigure, frame_plugin},
    film::Encoder,
};
use crate::game::{
    base::breakdown_plugin, prelude::*, puzzles, scene::UnlitWall, widgets::egui_plugin,
};

/// Frames for a change to pass from a command through egui's layout to the camera.
const SETTLING_FRAMES: usize = 3;
/// How long shaders may take to load, or a picture to come back, before the renderer counts as broken.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Studio {
    pub app: App,
    target: Handle<Image>,
    wakes: MessageCursor<KeepAwake>,
    /// Pictures on their way back from the renderer, each with how many frames it is shown for.
    developing: VecDeque<(Receiver<Vec<u8>>, u32)>,
}

impl Studio {
    pub fn new(style: FilmStyle) -> Result<Self, ExportError> {
        let renderer = guarded(|| renderer(None))??;
        let mut app = guarded(|| {
            let plugins = DefaultPlugins
                .set(WindowPlugin {
                    primary_window: None,
                    exit_condition: ExitCondition::DontExit,
                    ..default()
                })
                .set(renderer)
                .set(task_pools())
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>()
                .disable::<PipelinedRenderingPlugin>();
            let mut app = App::new();
            app.add_plugins((
                plugins,
                breakdown_plugin,
                egui_plugin(WholeFigure),
                puzzles::plugin,
                frame_plugin,
            ));
            app.finish();
            app.cleanup();
            app
        })?;
        let [width, height] = style.size;
        let target = app.world_mut().add_asset(Image::new_target_texture(
            width,
            height,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let render_target = RenderTarget::from(target.clone());
        app.add_observer(move |camera: On<Add, Camera2d>, mut commands: Commands| {
            commands.entity(camera.entity).insert(render_target.clone());
        });
        app.insert_resource(style.theme())
            .insert_resource(UnlitWall)
            .insert_resource(Words::new(style.language))
            .insert_resource(FigureFrame { size: style.size, ..default() });

        app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
        Ok(Self { app, target, wakes: default(), developing: VecDeque::new() })
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    /// The pixels of each picture, once the layout has settled.
    pub fn picture_size(&self) -> [u32; 2] {
        self.app.world().resource::<FigureFrame>().used
    }

    /// Runs one frame that lasts `time`, and says whether anything is still moving.
    pub fn run(&mut self, time: Duration) -> Result<bool, ExportError> {
        self.app.world().resource::<Breakdown>().clone().attend(|| {
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
            self.app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).ok();
        })?;
        Ok(self.wakes.read(self.app.world().resource::<Messages<KeepAwake>>()).count() > 0)
    }

    /// Runs with the clock stopped until the layout has settled and every pipeline is compiled.
    pub fn settle(&mut self) -> Result<(), ExportError> {
        let (began, mut ready_for) = (Instant::now(), 0);
        while ready_for < SETTLING_FRAMES {
            self.run(Duration::ZERO)?;
            let pipelines = self.app.sub_app(RenderApp).world().get_resource::<PipelineCache>();
            let ready = pipelines.is_some_and(|cache| {
                cache.pipelines().next().is_some() && cache.waiting_pipelines().next().is_none()
            });
            ready_for = if ready { ready_for + 1 } else { 0 };
            if began.elapsed() > PATIENCE {
                return Err(ExportError::NoPicture);
            }
        }
        Ok(())
    }

    /// Like [`run`](Self::run), and takes a picture to be shown for so many frames.
    pub(super) fn shoot(
        &mut self,
        time: Duration,
        frames: u32,
        encoder: &mut dyn Encoder,
    ) -> Result<bool, ExportError> {
        let (sender, picture) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot::image(self.target.clone())).observe(
            move |mut shot: On<ScreenshotCaptured>| {
                sender.send(shot.event_mut().image.data.take().unwrap_or_default()).ok();
            },
        );
        self.developing.push_back((picture, frames));
        let moving = self.run(time)?;
        self.deliver(encoder)?;
        Ok(moving)
    }

    /// One picture of what is on the board, as rows of RGBA bytes.
    pub(super) fn picture(&mut self) -> Result<Vec<u8>, ExportError> {
        let mut taken = Taken(Vec::new());
        self.shoot(Duration::ZERO, 1, &mut taken)?;
        self.flush(&mut taken).map(|()| taken.0)
    }

    /// Waits for all the pictures taken.
    pub(super) fn flush(&mut self, encoder: &mut dyn Encoder) -> Result<(), ExportError> {
        let began = Instant::now();
        while !self.developing.is_empty() {
            if began.elapsed() > PATIENCE {
                return Err(ExportError::NoPicture);
            }
            self.run(Duration::ZERO)?;
            self.deliver(encoder)?;
        }
        Ok(())
    }

    fn deliver(&mut self, encoder: &mut dyn Encoder) -> Result<(), ExportError> {
        while let Some((Ok(pixels), frames)) =
            self.developing.front().map(|(picture, frames)| (picture.try_recv(), *frames))
        {
            self.developing.pop_front();
            if pixels.is_empty() {
                return Err(ExportError::NoPicture);
            }
            encoder.add(self.cropped(pixels), frames)?;
        }
        Ok(())
    }

    fn cropped(&self, pixels: Vec<u8>) -> Vec<u8> {
        let FigureFrame { size, used, .. } = *self.app.world().resource();
        if used == size {
            return pixels;
        }
        let rows = pixels.chunks(size[0] as usize * 4).take(used[1] as usize);
        rows.flat_map(|row| &row[..used[0] as usize * 4]).copied().collect()
    }
}

struct Taken(Vec<u8>);

impl Encoder for Taken {
    fn add(&mut self, pixels: Vec<u8>, _: u32) -> Result<(), ExportError> {
        self.0 = pixels;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<(), ExportError> {
        Ok(())
    }
}

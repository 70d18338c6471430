//! What every other floor stands on.

mod action;
mod adapter;
mod colours;
mod faults;
mod graphics;
mod jobs;
mod look;
mod markup;
mod notices;
mod place;
mod platform;
mod schedule;
mod states;
mod theme;
mod watch;
mod words;
mod writer;

pub use action::Action;
pub use adapter::{PresentingAdapterPlugin, renderer};
use bevy::prelude::*;
pub use colours::{Colours, Paint};
pub use faults::FaultReport;
pub use graphics::{Breakdown, GraphicsError, breakdown_plugin, guarded};
pub use jobs::{Job, Jobs, Mailbox, finished, task_pools};
pub use look::{Look, WantedLook};
pub use markup::{caption_runs, intro_slides, slide_events, unindented};
pub use notices::{Notices, Notify};
pub use place::{Fixture, Flooring, Hanging, Music, Surroundings};
pub use platform::{INSTALL_FFMPEG, shortcut_label};
pub use schedule::{Draw, KeepAwake, Phase};
pub use states::{
    BoardShown, CurrentScreen, Dialog, EditorMode, PlayMode, Playing, Screen, remove, reset,
};
pub use theme::{ReducedMotion, Theme, ThemeName, Timings};
pub use watch::{Watch, read_level};
pub(crate) use words::say;
pub use words::{Language, Words};
pub use writer::Writer;

pub fn plugin(app: &mut App) {
    app.init_resource::<Jobs>().add_message::<Action>();
    app.init_resource::<Theme>().init_resource::<ReducedMotion>().init_resource::<Words>();
    app.add_plugins((schedule::plugin, states::plugin, notices::plugin));
}

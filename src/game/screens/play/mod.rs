//! The play screen: the board, with a header over it and a footer under it, and on request the tools.

mod advice;
mod footer;
mod header;
mod lesson;
mod menu;
mod moves;
mod open_level;
mod par;
pub mod presenting;
mod record;
mod reload;
mod remarks;
mod report;
mod result;
mod side;
mod timeline;
mod tools;

pub use advice::{Hinting, Ladder};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
pub use footer::Remark;
use footer::{Footer, footer_ui};
pub use header::header_height;
use header::header_ui;
pub use menu::MENU;
pub use open_level::{Attempt, OpenLevel};
pub use par::Par;
use report::report_ui;
use tools::{ToolsShown, tools_ui};

use crate::game::{
    base::{Screen, Whereabouts},
    playback::{Command, Playback},
    scene::{Explain, board_ui, overview_ui},
    screens::{compare::marks_of_answer_ui, screen_plugin},
    view::{Stage, Viewer},
    widgets::{Kit, Panels},
};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Play, play_ui)(app);
    app.add_plugins((
        advice::plugin,
        open_level::plugin,
        par::plugin,
        presenting::plugin,
        record::plugin,
        reload::plugin,
        remarks::plugin,
        tools::plugin,
    ));
}

pub fn play_ui(ui: &mut Ui, world: &mut World) {
    let Some(dress) = world.run(Furnishing::wanted, ()) else { return };
    match dress {
        Furnishing::Plain => {}
        Furnishing::Tools => tools_ui(ui, world),
        Furnishing::Presentation => presenting::code_ui(ui, world),
    }
    let presenting = dress == Furnishing::Presentation;
    if !presenting && world.get_resource::<OpenLevel>().is_some_and(|open| !open.report.is_empty())
    {
        world.show(ui, report_ui);
    }
    let Some(footer) = Footer::lay_out(ui, world, dress) else { return };
    let (mut board, response) = board_ui(ui, world, [header_height(ui), footer.height], true);
    let playing = world.resource::<Stage>().viewer == Viewer::Player;
    if playing {
        let made = world.resource::<Playback>().view().board_ui(&mut board, &response, world);
        world.write_message_batch(made.map(Command::Move));
    }
    world.show(&mut board, marks_of_answer_ui);
    world.show(&mut board, backing_ui);
    world.show(&mut board, overview_ui);
    if presenting {
        world.show(&mut board, presenting::heading_ui);
    } else {
        world.run(header_ui, (&mut board, dress));
    }
    if !playing {
        world.run(presenting::pointer_ui, (&mut board, &response));
    }
    world.run(footer_ui, (&mut board, footer));
}

/// What stands round the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Furnishing {
    /// Only what a player needs.
    Plain,
    /// The side panel and the timeline.
    Tools,
    /// The title, the step and large captions.
    Presentation,
}

impl Furnishing {
    fn wanted(place: Whereabouts, tools: Res<ToolsShown>, explain: Res<Explain>) -> Self {
        match (place.is_presenting(), tools.0 || explain.on) {
            (true, _) => Self::Presentation,
            (_, true) => Self::Tools,
            _ => Self::Plain,
        }
    }
}

/// A board that is not all in frame would run under the words, so then they get a backing.
fn backing_ui(InMut(ui): InMut<Ui>, stage: Res<Stage>, kit: Kit) {
    if stage.is_cropped() {
        for band in
            [stage.free.with_max_y(stage.fit.top()), stage.free.with_min_y(stage.fit.bottom())]
        {
            ui.painter().rect_filled(band.expand2(vec2(1.0, 0.0)), 0.0, kit.colours().night);
        }
    }
}

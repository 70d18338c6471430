//! What a button leads to.

use super::{Go, ToOpen};
use crate::game::{playback::Command, prelude::*};

#[derive(Clone)]
pub enum Link {
    Go(Go),
    Dialog(Dialog),
    /// Closes any dialog, and does this.
    Action(Action),
    Command(Command),
    Run(fn(&mut Commands)),
}

impl Link {
    pub fn follow(self, commands: &mut Commands) {
        match self {
            Self::Go(place) => _ = commands.write_message(place),
            Self::Dialog(dialog) => commands.set_state(dialog),
            Self::Action(action) => commands.write_message(action).set_state(Dialog::None),
            Self::Command(command) => _ = commands.write_message(command),
            Self::Run(run) => run(commands),
        }
    }
}

/// Any folder will do, and the dialog can make one.
pub fn ask_for_pack(picker: &mut FilePicker, words: &Words, commands: &mut Commands) {
    picker.ask(Wanted::Folder, words, commands, |folder, commands| {
        _ = commands.write_message(Go::Open(ToOpen::PackEditor(folder)))
    });
}

//! What a player can ask for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Words;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Up,
    Down,
    Throw,
    Left,
    Right,
    TurnCcw,
    TurnCw,
    Undo,
    Redo,
    Restart,
    Hint,
    Play,
    StepBack,
    StepForward,
    TickBack,
    TickForward,
    Slower,
    Faster,
    ZoomIn,
    ZoomOut,
    Explain,
    Present,
    Mute,
    Fullscreen,
    Help,
    /// Back, or the menu.
    Back,
    /// The obvious next thing: Continue, or Next after a win.
    Confirm,
    /// Between editing and playing.
    Swap,
    Solution,
    /// Shows or hides the side panel and the timeline.
    Tools,
    /// Marks the position, or goes back to the mark.
    Mark,
    /// Points at the next contact or lamp.
    LookAhead,
    /// A digit key, with 0 as 10.
    Number(u8),
}

impl Action {
    pub fn name(self, words: &Words) -> String {
        words.get(&format!("action-{self:?}"))
    }

    /// Whether holding its key repeats it.
    pub fn repeats(self) -> bool {
        use Action::*;
        matches!(
            self,
            Up | Down
                | Left
                | Right
                | Undo
                | Redo
                | StepBack
                | StepForward
                | TickBack
                | TickForward
                | ZoomIn
                | ZoomOut
        )
    }

    /// Whether it means something to the editor's tools.
    pub fn draws(self) -> bool {
        use Action::*;
        matches!(self, Up | Down | Left | Right | Throw | TurnCcw | TurnCw | Number(_))
    }

    /// Whether it goes on or back in an intro.
    pub fn turns_slides(self) -> bool {
        use Action::*;
        matches!(self, StepBack | StepForward | Left | Right | Throw | Confirm)
    }

    /// Whether it works away from the board too.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Mute | Self::Fullscreen | Self::Help | Self::Back)
    }
}

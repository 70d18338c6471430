//! The game, in floors. Each imports only those above it, and only `puzzles` names a puzzle.
//!
//! | floor | holds |
//! | --- | --- |
//! | [`base`] | the order of a frame, states, actions, jobs, themes, words and notices |
//! | [`widgets`] | what panels and dialogs are made of |
//! | [`view`] | what the game asks of a puzzle, and the terms that it asks in |
//! | [`playback`] | the history, and time |
//! | [`scene`] | the camera, art, effects, sound, explain mode, and the pieces that puzzles share |
//! | [`profile`] | settings, records and the library of packs |
//! | [`input`] | keys and gamepads |
//! | [`puzzles`] | each puzzle's view |
//! | [`export`] | films and figures |
//! | [`screens`] | the title, the levels, play, the editor and their dialogs |
//! | [`app`] | all of it together, in a window or with none |

pub mod app;
pub mod base;
pub mod export;
pub mod input;
pub mod playback;
pub mod profile;
pub mod puzzles;
pub mod scene;
pub mod screens;
pub mod view;
pub mod widgets;

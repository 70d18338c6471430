//! The game, in floors. Each imports only those above it, and only `puzzles` names a puzzle.
//!
//! | floor | holds |
//! | --- | --- |
//! | [`base`] | the order of a frame, states, actions, jobs, themes, words and notices |
//! | [`widgets`] | panes, and what panels and dialogs are made of |
//! | [`view`] | what the game asks of a puzzle, and the terms that it asks in |
//! | [`playback`] | the history, and time |
//! | [`scene`] | the board's entities, the camera, art, effects, sound and explain mode |
//! | [`profile`] | settings, records and the library of packs |
//! | [`input`] | keys and gamepads |
//! | [`puzzles`] | a plugin for each puzzle |
//! | [`export`] | films and figures |
//! | [`navigation`] | requests for another screen, and reading what they name |
//! | [`attempt`] | the par, the record and the file of the level being played |
//! | [`dialogs`] | the dialogs that several screens open |
//! | [`mine`] | the picture that the map and the ending share |
//! | [`screens`] | the title, the map, the picker, play and the ending |
//! | [`editor`] | the level editor |
//! | [`pack_editor`] | the editor of a whole pack |
//! | [`app`] | all of it together, in a window or with none |

pub mod app;
pub mod attempt;
pub mod base;
pub mod dialogs;
pub mod editor;
pub mod export;
pub mod input;
pub mod mine;
pub mod navigation;
pub mod pack_editor;
pub mod playback;
mod prelude;
pub mod profile;
pub mod puzzles;
pub mod scene;
pub mod screens;
pub mod view;
pub mod widgets;

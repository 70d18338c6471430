//! The open document, opening one, and keeping the board in step with it.

use std::{fs, mem::discriminant, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{cave_board::Brush, draft::Draft};
use crate::{
    edit::{Document, Edit},
    game::{
        check_size,
        explain::Teach,
        input::Action,
        look::{Words, say},
        playback::{Command, Playback},
        schedule::Phase,
        session::{Dialog, Screen, enter},
        ui::file_name,
    },
    level::{self, Form, Level, Reading},
    sim::{Board, Kind, Move, gears::WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (read_actions, show_level).chain().run_if(resource_exists::<Editor>).in_set(Phase::Decide),
    );
}

/// The least width, in points, that fits the tools, the board and the text.
pub(super) const ROOM_FOR_TEXT: f32 = 800.0;

/// What to open the editor on.
#[derive(Clone, Debug)]
pub enum Source {
    Blank,
    /// A file, which need not exist yet.
    File(PathBuf),
    /// A level that will be saved under another name.
    Copy(Arc<Reading>),
    Draft(Draft),
}

#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    /// The level is being played, not drawn.
    pub testing: bool,
    pub(super) path: Option<PathBuf>,
    /// The file as it was last read or written, or the starting text if there is no file.
    pub(super) saved: Reading,
    pub(super) brush: Brush,
    pub(super) wheel: WheelNumber,
    /// `None` leaves it to the width of the window.
    pub(super) show_text: Option<bool>,
    /// The board and moves of the other puzzle, for switching back to.
    other: Option<(Board, Vec<Move>)>,
}

impl Editor {
    pub fn is_dirty(&self) -> bool {
        self.document.text() != self.saved.text()
    }

    /// The level, if the board can show it and the tools can change it.
    pub(super) fn level(&self) -> Option<&Level> {
        self.document.level().filter(|level| check_size(&level.board).is_ok())
    }

    pub(super) fn can_test(&self) -> bool {
        self.level().is_some() && self.document.reading().level().is_some()
    }

    pub(super) fn shows_text(&self, width: f32) -> bool {
        self.level().is_none() || self.show_text.unwrap_or(width >= ROOM_FOR_TEXT)
    }

    /// Goes from a cave to gears or back, to whatever was last drawn there.
    pub(super) fn switch_puzzle(&mut self) {
        let Some(Level { board, moves, .. }) = self.level().cloned() else { return };
        let blank =
            if matches!(board, Board::Cave(_)) { Kind::Gears.blank() } else { Kind::Cave.blank() };
        let kept = self
            .other
            .replace((board, moves))
            .filter(|(kept, _)| discriminant(kept) == discriminant(&blank));
        let (board, moves) = kept.unwrap_or((blank, Vec::new()));
        self.edit(Edit::Board(board, moves));
    }

    /// Makes an edit as an undo step of its own.
    pub(super) fn edit(&mut self, edit: Edit) {
        self.document.end_stroke();
        self.document.apply(&edit);
        self.document.end_stroke();
    }

    fn new(reading: &Reading, path: Option<PathBuf>) -> Self {
        let document = Document::new(reading);
        let is_its_own_file =
            path.is_some() && (reading.form() == Form::Ron || reading.draft().is_none());
        Self {
            saved: if is_its_own_file { reading } else { document.reading() }.clone(),
            path: path.filter(|_| is_its_own_file),
            document,
            testing: false,
            brush: default(),
            wheel: WheelNumber::new(1),
            show_text: None,
            other: None,
        }
    }
}

/// Text with no level in it opens to be mended, unless it is longer than the largest level.
const LONGEST_TO_MEND: usize = 4 << 20;

/// The words for why the editor will not take a text.
pub fn check_editable(reading: &Reading) -> Result<(), String> {
    let (name, text) = (reading.name().escape_debug(), reading.text());
    let meant_as_level =
        reading.draft().is_some() || reading.form() == Form::Ron && text.contains("puzzle:");
    match text.len() {
        _ if !reading.is_whole() => Err(reading.to_string()),
        bytes if bytes > LONGEST_TO_MEND && !meant_as_level => Err(format!(
            "{name}: error: this is {} MB of text with no level in it; check that it is the right file",
            bytes / 1_000_000
        )),
        _ => Ok(()),
    }
}

pub(in crate::game) fn open(In(source): In<Source>, words: Res<Words>, mut commands: Commands) {
    let blank = |name: &str| {
        level::read(name, &level::to_ron(&Level::new(say!(words, "untitled"), Kind::Cave.blank())))
    };
    let editor = match source {
        Source::Blank => Editor::new(&blank("level.ron"), None),
        Source::Copy(reading) => Editor::new(&reading, None),
        Source::File(path) => {
            let name = file_name(&path);
            match fs::File::open(&path).and_then(|file| level::read_from(&name, file)) {
                Ok(reading) if reading.text().trim().is_empty() => {
                    Editor { saved: reading, ..Editor::new(&blank(&name), Some(path)) }
                }
                Ok(reading) if let Err(why) = check_editable(&reading) => {
                    return commands.insert_resource(Dialog::Faults(why));
                }
                Ok(reading) => Editor::new(&reading, Some(path)),
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                    Editor::new(&blank(&name), Some(path))
                }
                Err(error) => {
                    return commands.insert_resource(Dialog::Faults(
                        Reading::failed(&name, &error).to_string(),
                    ));
                }
            }
        }
        Source::Draft(draft) => {
            let name = draft.path.as_deref().map_or("level.ron".into(), file_name);
            let mut editor = Editor::new(&level::read(&name, &draft.saved), draft.path);
            editor.document.set_text(&draft.text);
            editor
        }
    };
    let shown = editor.level().cloned().unwrap_or_else(|| Level::new("", Kind::Cave.blank()));
    commands.run_system_cached_with(enter, Screen::Editor);
    commands.write_message(Command::Open(shown.into(), Vec::new()));
    commands.insert_resource(editor);
}

fn read_actions(mut actions: MessageReader<Action>, mut editor: ResMut<Editor>) {
    for action in actions.read() {
        match action {
            Action::Swap if editor.testing || editor.can_test() => editor.testing ^= true,
            Action::Undo if !editor.testing => editor.document.undo(),
            Action::Redo if !editor.testing => editor.document.redo(),
            _ => {}
        }
    }
}

/// While drawing, the board shows the level's start; the last readable one if the text is not.
fn show_level(
    editor: Res<Editor>,
    playback: Res<Playback>,
    mut was_testing: Local<bool>,
    (mut commands, mut teach): (MessageWriter<Command>, MessageWriter<Teach>),
) {
    let test_ended = std::mem::replace(&mut *was_testing, editor.testing) && !editor.testing;
    if test_ended {
        teach.write(Teach::Enable(false));
    }
    if let Some(level) = editor
        .level()
        .filter(|&level| test_ended || editor.is_changed() && *level != **playback.level())
    {
        commands.write(Command::Swap(level.clone().into()));
    }
}

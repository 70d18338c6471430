//! What the editor asks before anything could be lost.

use bevy::prelude::{Commands, InMut, ResMut};
use bevy_egui::egui::{Button, Ui, vec2};

use super::{Editor, Request, Source, draft::Drafts};
use crate::game::{
    look::{Kit, say},
    session::{Dialog, Go},
};

pub fn question_ui(
    InMut(ui): InMut<Ui>,
    (mut dialog, mut drafts): (ResMut<Dialog>, ResMut<Drafts>),
    editor: Option<ResMut<Editor>>,
    mut commands: Commands,
    kit: Kit,
) {
    let (question, answers) = match &*dialog {
        Dialog::Unsaved(_) => (
            say!(kit, "unsaved-text"),
            [say!(kit, "save"), say!(kit, "discard"), say!(kit, "cancel")],
        ),
        Dialog::Conflict => (
            say!(kit, "conflict-text"),
            [say!(kit, "save-as"), say!(kit, "overwrite"), say!(kit, "take-theirs")],
        ),
        _ => {
            let path = drafts.offered().and_then(|draft| draft.path.as_ref());
            let name =
                path.map_or_else(|| say!(kit, "untitled"), |path| path.display().to_string());
            (
                say!(kit, "draft-text", name = name),
                [say!(kit, "recover"), say!(kit, "discard"), say!(kit, "later")],
            )
        }
    };
    ui.label(question);
    ui.add_space(6.0);
    let size = vec2((ui.available_width() - 16.0) / 3.0, 38.0);
    let button = |(index, text)| if index == 0 { kit.primary(text) } else { Button::new(text) };
    let clicks = ui.horizontal(|ui| {
        answers
            .into_iter()
            .enumerate()
            .map(|answer| ui.add_sized(size, button(answer)).clicked())
            .collect::<Vec<_>>()
    });
    let Some(answer) = clicks.inner.iter().position(|&clicked| clicked) else { return };

    match (std::mem::take(&mut *dialog), answer, editor) {
        (Dialog::Unsaved(go), 0, _) => _ = commands.write_message(Request::Save(Some(*go))),
        (Dialog::Unsaved(go), 1, Some(mut editor)) => {
            let saved = editor.saved.text().to_owned();
            editor.document.set_text(&saved);
            commands.write_message(*go);
        }
        (Dialog::Conflict, ..) => {
            _ = commands.write_message(
                [Request::Choose, Request::Overwrite, Request::TakeTheirs][answer].clone(),
            )
        }
        (Dialog::Draft, 0, _) => {
            if let Some(draft) = drafts.recover() {
                commands.write_message(Go::Edit(Source::Draft(draft)));
            }
        }
        (Dialog::Draft, 1, _) => drafts.discard_offered(),
        _ => {}
    }
}

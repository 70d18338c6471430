//! What the editor asks before anything could be lost.

use super::{Request, draft::Drafts, file::Pending};
use crate::game::{
    navigation::{Go, ToOpen},
    prelude::*,
    view::Workbench,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, guard.run_if(in_state(Screen::Editor)).in_set(Phase::Guard));
    let dialogs = (
        unsaved_ui.run_if(in_state(Dialog::Unsaved)),
        conflict_ui.run_if(in_state(Dialog::Conflict)),
        draft_ui.run_if(in_state(Dialog::Draft)),
    );
    app.add_panels(Draw::Dialogs, dialogs);
}

/// Where the player asked to go while there was unsaved work.
#[derive(Resource)]
struct HeldBack(Go);

fn guard(
    bench: Res<Workbench>,
    mut pending: ResMut<Pending>,
    mut requests: ResMut<Messages<Go>>,
    mut commands: Commands,
) {
    if requests.is_empty() || !bench.is_dirty() && !pending.is_saving() {
        return;
    }
    let Some(go) = requests.drain().last() else { return };
    if pending.is_saving() {
        pending.then = Some(go);
    } else {
        commands.insert_resource(HeldBack(go));
        commands.set_state(Dialog::Unsaved);
    }
}

fn unsaved_ui(
    mut frame: DialogFrame,
    held: Res<HeldBack>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("unsaved", 440.0, |ui| {
        let answers = [say!(kit, "save"), say!(kit, "discard"), say!(kit, "cancel")];
        match question_ui(ui, say!(kit, "unsaved-text"), answers, &mut commands, &kit) {
            Some(0) => _ = commands.write_message(Request::Save(Some(held.0.clone()))),
            Some(1) => {
                let saved = bench.saved.text().to_owned();
                bench.document.set_text(&saved);
                commands.write_message(held.0.clone());
            }
            _ => {}
        }
    });
}

fn conflict_ui(mut frame: DialogFrame, mut commands: Commands, kit: UiKit) {
    frame.show("conflict", 480.0, |ui| {
        let answers = [say!(kit, "save-as"), say!(kit, "overwrite"), say!(kit, "take-theirs")];
        if let Some(answer) =
            question_ui(ui, say!(kit, "conflict-text"), answers, &mut commands, &kit)
        {
            commands.write_message(
                [Request::Choose, Request::Overwrite, Request::TakeTheirs][answer].clone(),
            );
        }
    });
}

fn draft_ui(
    mut frame: DialogFrame,
    mut drafts: ResMut<Drafts>,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("draft", 440.0, |ui| {
        let path = drafts.offered().and_then(|draft| draft.path.as_ref());
        let name = path.map_or_else(|| say!(kit, "untitled"), |path| path.display().to_string());
        let answers = [say!(kit, "recover"), say!(kit, "discard"), say!(kit, "later")];
        match question_ui(ui, say!(kit, "draft-text", name = name), answers, &mut commands, &kit) {
            Some(0) if let Some(draft) = drafts.recover() => {
                _ = commands.write_message(Go::Open(ToOpen::Edit(draft.into())))
            }
            Some(1) => drafts.discard_offered(),
            _ => {}
        }
    });
}

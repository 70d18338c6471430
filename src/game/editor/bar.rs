//! The editor's top bar, and the solver's word under the board.

use bevy::prelude::{Commands, InMut, Res, ResMut};
use bevy_egui::egui::{Align, Button, Key, Label, Layout, Modifiers, RichText, Ui, vec2};
use egui_phosphor::bold as icon;

use super::{Analysis, Editor, Request};
use crate::{
    edit::{Edit, TileEdit},
    game::{
        check_size,
        input::Action,
        look::{Kit, icons, say},
        playback::{Command, Playback},
        session::{Dialog, Go},
        ui::{FilePicker, Purpose, file_name},
    },
    level::write_moves,
    search::Verdict,
    sim::{Board, Puzzle, cave::Gravity},
};

pub fn top_ui(
    InMut(ui): InMut<Ui>,
    (playback, dialog): (Res<Playback>, Res<Dialog>),
    (mut editor, mut picker): (ResMut<Editor>, ResMut<FilePicker>),
    mut commands: Commands,
    kit: Kit,
) {
    let tool_ui = |ui: &mut Ui, glyph, name: String, enabled| {
        ui.add_enabled_ui(enabled, |ui| kit.icon_ui(ui, glyph, &name, false)).inner.clicked()
    };
    ui.spacing_mut().item_spacing.x = 6.0;
    if tool_ui(ui, icon::CARET_LEFT, say!(kit, "back"), true) {
        commands.write_message(Go::Title);
    }
    if editor.testing {
        testing_ui(ui, &mut editor, &playback, &kit);
    } else {
        if tool_ui(ui, icon::FOLDER_OPEN, say!(kit, "open-file"), true) {
            picker.ask(Purpose::EditFile, &kit, &mut commands);
        }
        if tool_ui(ui, icon::ARROW_U_UP_LEFT, Action::Undo.name(&kit), editor.document.can_undo()) {
            editor.document.undo();
        }
        if tool_ui(ui, icon::ARROW_U_UP_RIGHT, Action::Redo.name(&kit), editor.document.can_redo())
        {
            editor.document.redo();
        }
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let swap = if editor.testing { say!(kit, "back-to-editing") } else { say!(kit, "test") };
        if ui
            .add_enabled(
                editor.can_test(),
                kit.choice(swap, editor.can_test()).min_size(vec2(0.0, 34.0)),
            )
            .clicked()
        {
            commands.write_message(Action::Swap);
        }
        let shortcut = matches!(*dialog, Dialog::None)
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        if ui
            .add(Button::new(say!(kit, "save")).min_size(vec2(0.0, 34.0)))
            .on_hover_text("Ctrl+S")
            .clicked()
            || shortcut
        {
            commands.write_message(Request::Save(None));
        }
        if editor.testing {
            return;
        }
        if ui.add(Button::new(say!(kit, "save-as")).min_size(vec2(0.0, 34.0))).clicked() {
            commands.write_message(Request::Choose);
        }
        let shown = editor.shows_text(ui.ctx().viewport_rect().width());
        if kit.icon_ui(ui, icon::CODE, &say!(kit, "show-text"), shown).clicked() {
            editor.show_text = Some(!shown);
        }
        let name = editor.path.as_deref().map_or_else(|| say!(kit, "untitled"), file_name);
        let name = if editor.is_dirty() { say!(kit, "name-unsaved", name = name) } else { name };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(6.0);
            ui.add(Label::new(kit.strong(name, 15.0)).truncate());
        });
    });
}

fn testing_ui(ui: &mut Ui, editor: &mut ResMut<Editor>, playback: &Playback, kit: &Kit) {
    let mut button_ui = |text| {
        ui.add_enabled(playback.made() > 0, Button::new(text).min_size(vec2(0.0, 34.0))).clicked()
    };
    let (as_goal, as_script) =
        (button_ui(say!(kit, "result-as-goal")), button_ui(say!(kit, "moves-as-script")));
    if as_goal || as_script {
        let history = playback.history();
        editor.edit(if as_goal {
            Edit::GoalFrom(history.position().clone())
        } else {
            Edit::Script(history.made().to_vec())
        });
        editor.testing = false;
    }
}

pub fn status_ui(
    InMut(ui): InMut<Ui>,
    analysis: Res<Analysis>,
    mut editor: ResMut<Editor>,
    mut commands: Commands,
    kit: Kit,
) {
    let (level, colours) = (editor.document.level(), kit.colours());
    let cave = level
        .and_then(|level| if let Board::Cave(cave) = &level.board { Some(cave) } else { None });
    let loose = cave.is_some_and(|cave| {
        cave.gravity() == Gravity::Together && cave.first_loose_tile().is_some()
    });
    let error = editor.document.reading().faults().iter().find(|fault| fault.severity.is_error());
    let grade = level.and_then(|level| analysis.grade_of(&level.board));
    let warn = |headline, detail| (icon::WARNING, colours.danger, headline, detail);
    let note = |glyph, headline, detail| (glyph, colours.accent, headline, detail);
    let (glyph, paint, headline, detail) = match (level, error, &analysis.verdict) {
        _ if loose => warn(say!(kit, "status-loose"), say!(kit, "status-loose-detail")),
        (Some(level), ..) if let Err(why) = check_size(&level.board) => {
            warn(say!(kit, "status-unplayable"), why.to_string())
        }
        (Some(level), ..) if level.board.progress().is_some_and(|progress| progress.gap() == 0) => {
            note(icon::PENCIL_SIMPLE, say!(kit, "status-holds"), say!(kit, "status-holds-detail"))
        }
        (_, Some(fault), _) => warn(say!(kit, "status-unplayable"), fault.message.clone()),
        (_, _, Some(Verdict::Solved(grade))) => {
            let random = format!(
                "{:.*}",
                if grade.random_wins < 0.01 { 3 } else { 1 },
                grade.random_wins * 100.0
            );
            let detail = say!(
                kit,
                "status-solved-detail",
                count = grade.solutions,
                random = random,
                moves = write_moves(&grade.solution).replace(' ', ", ")
            );
            note(icon::CHECK_CIRCLE, say!(kit, "status-solved", par = grade.solution.len()), detail)
        }
        (_, _, Some(Verdict::Unsolvable)) => {
            warn(say!(kit, "status-unsolvable"), say!(kit, "status-unsolvable-detail"))
        }
        (_, _, Some(Verdict::GaveUp(_))) => {
            warn(say!(kit, "status-gave-up"), say!(kit, "status-gave-up-detail"))
        }
        _ if analysis.is_pending() => {
            note(icon::HOURGLASS, say!(kit, "status-solving"), String::new())
        }
        _ => note(icon::PLAY, say!(kit, "sandbox"), say!(kit, "status-sandbox-detail")),
    };
    let solution = grade.map(|grade| grade.solution.clone());

    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.label(RichText::new(glyph).font(icons(18.0)).color(paint));
        ui.label(kit.strong(headline, 15.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if loose && ui.add(kit.primary(say!(kit, "settle"))).clicked() {
                editor.edit(Edit::Tiles(TileEdit::Settle));
            }
            if let Some(solution) =
                solution.filter(|_| ui.button(say!(kit, "step-through")).clicked())
            {
                editor.testing = true;
                commands.write_message(Command::Show(solution)).write_message(Command::Seek(0));
            }
        });
    });
    ui.label(kit.dim(detail));
}

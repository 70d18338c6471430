//! The editor's top bar.

use bevy_egui::egui::{self, Align, Button, Key, Label, Layout, Modifiers, Popup, vec2};
use egui_phosphor::bold as icon;

use super::{Request, Study, modes::leave_editor, panes::TopBar, text::TextShown};
use crate::{
    edit::Edit,
    game::{
        navigation::{Go, Source, ToOpen, ask_for_pack},
        playback::Playback,
        prelude::*,
        view::Workbench,
    },
    sim::{Puzzle, Status},
};

const BUTTON: egui::Vec2 = vec2(0.0, 34.0);

/// The way out, and to another file or a pack.
pub fn file_ui(
    mut pane: PaneOf<TopBar>,
    (bench, place): (Res<Workbench>, CurrentScreen),
    mut picker: ResMut<FilePicker>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    ui.spacing_mut().item_spacing.x = 6.0;
    if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "back"), false).clicked() {
        commands.run_system_cached(leave_editor);
    }
    if place.is_playing() {
        return;
    }
    Popup::menu(&kit.icon_ui(ui, icon::FOLDER_OPEN, &say!(kit, "file-menu"), false)).show(|ui| {
        let mut item_ui = |glyph, name, enabled| {
            ui.add_enabled_ui(enabled, |ui| kit.labelled_ui(ui, glyph, name, vec2(200.0, 32.0)))
                .inner
                .clicked()
        };
        if item_ui(icon::FILE_PLUS, say!(kit, "new-level"), true) {
            commands.write_message(Go::Open(ToOpen::Edit(Source::Blank)));
        }
        if item_ui(icon::FILE, say!(kit, "open-file"), true) {
            picker.ask(Wanted::File, &kit, &mut commands, |path, commands| {
                _ = commands.write_message(Go::Open(ToOpen::Edit(Source::File(path))))
            });
        }
        let in_pack = bench.path.as_ref().or(bench.chapter.as_ref());
        if item_ui(icon::STACK, say!(kit, "this-pack"), in_pack.is_some()) {
            in_pack.into_iter().for_each(|path| {
                _ = commands.write_message(Go::Open(ToOpen::PackEditor(path.clone())))
            });
        }
        if item_ui(icon::STACK_PLUS, say!(kit, "new-pack"), true) {
            ask_for_pack(&mut picker, &kit, &mut commands);
        }
    });
}

pub fn undo_ui(
    mut pane: PaneOf<TopBar>,
    bench: Res<Workbench>,
    mut actions: MessageWriter<Action>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    for (glyph, action, enabled) in [
        (icon::ARROW_U_UP_LEFT, Action::Undo, bench.document.can_undo()),
        (icon::ARROW_U_UP_RIGHT, Action::Redo, bench.document.can_redo()),
    ] {
        if ui
            .add_enabled_ui(enabled, |ui| kit.icon_ui(ui, glyph, &action.name(&kit), false))
            .inner
            .clicked()
        {
            actions.write(action);
        }
    }
}

/// Keeps what a test has reached.
pub fn testing_ui(
    mut pane: PaneOf<TopBar>,
    playback: Res<Playback>,
    mut bench: ResMut<Workbench>,
    mut mode: ResMut<NextState<EditorMode>>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let mut button_ui =
        |text| ui.add_enabled(playback.made() > 0, Button::new(text).min_size(BUTTON)).clicked();
    let (as_goal, as_script) =
        (button_ui(say!(kit, "result-as-goal")), button_ui(say!(kit, "moves-as-script")));
    let history = playback.history();
    let is_won = history.position().status() == Status::Won && playback.made() > 0;
    let as_intended =
        is_won && kit.icon_ui(ui, icon::FLAG, &say!(kit, "mark-intended"), false).clicked();
    if as_goal || as_script || as_intended {
        bench.edit(match (as_goal, as_script) {
            (true, _) => Edit::GoalFrom(history.position().clone()),
            (_, true) => Edit::Script(history.made().to_vec()),
            _ => Edit::Intend(Some(history.made().to_vec())),
        });
        mode.set(EditorMode::Drawing);
    }
}

/// The right of the bar, and the file's name in what is left.
pub fn saving_ui(
    mut pane: PaneOf<TopBar>,
    (bench, place): (Res<Workbench>, CurrentScreen),
    dialog: Res<State<Dialog>>,
    mut text: ResMut<TextShown>,
    mut study: ResMut<Study>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let swap =
            if place.is_playing() { say!(kit, "back-to-editing") } else { say!(kit, "test") };
        if ui
            .add_enabled(bench.can_test(), kit.choice(swap, bench.can_test()).min_size(BUTTON))
            .clicked()
        {
            commands.write_message(Action::Swap);
        }
        let shortcut = !dialog.is_open()
            && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        if ui
            .add(Button::new(say!(kit, "save")).min_size(BUTTON))
            .on_hover_text(shortcut_label('S'))
            .clicked()
            || shortcut
        {
            commands.write_message(Request::Save(None));
        }
        if place.is_playing() {
            return;
        }
        if ui.add(Button::new(say!(kit, "save-as")).min_size(BUTTON)).clicked() {
            commands.write_message(Request::Choose);
        }
        let shown = text.at(ui.ctx().viewport_rect().width(), &bench) && !study.shown;
        if kit.icon_ui(ui, icon::CODE, &say!(kit, "show-text"), shown).clicked() {
            (text.0, study.shown) = (Some(!shown), false);
        }
        if kit.icon_ui(ui, icon::MAGIC_WAND, &say!(kit, "design"), study.shown).clicked() {
            study.shown = !study.shown;
        }
        let name = bench.path.as_deref().map_or_else(|| say!(kit, "untitled"), file_name);
        let name = if bench.is_dirty() { say!(kit, "name-unsaved", name = name) } else { name };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(6.0);
            ui.add(Label::new(kit.strong(name, 15.0)).truncate());
        });
    });
}

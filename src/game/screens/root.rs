//! Draws whichever screen is up, and what is in front of it.

use bevy::prelude::{
    App, Commands, DetectChangesMut, InMut, Local, MessageWriter, OnEnter, Res, ResMut, Resource,
    State, World,
};
use bevy_egui::egui::{CursorIcon, Key, Modifiers, Ui};

use super::{Go, opening::Opening};
use crate::game::{
    base::Screen,
    input::UiFocus,
    profile::Settings,
    screens::dialogs::{OPEN, export_progress_ui},
    widgets::{OpenDialog, PanelFn, Panels, dialog_ui, dress, pasted_text, toasts_ui},
};

/// The smallest screen, in points, that the layouts fit. The UI scale stops short of going below it.
const LEAST_SCREEN: [f32; 2] = [640.0, 400.0];
/// A screen larger than this scales the UI up by itself.
const USUAL_SCREEN: [f32; 2] = [1600.0, 900.0];

/// The panels of the screen that is up.
#[derive(Resource)]
struct ScreenPanels(PanelFn);

/// A plugin that draws `panels` for as long as `screen` is up.
pub fn screen_plugin(screen: Screen, panels: PanelFn) -> impl Fn(&mut App) {
    move |app| {
        app.add_systems(OnEnter(screen), move |mut commands: Commands| {
            commands.insert_resource(ScreenPanels(panels))
        });
    }
}

pub fn root_ui(ui: &mut Ui, world: &mut World) {
    if world.run(dress, ui.ctx()) != Some(true) {
        return;
    }
    world.show(ui, scale_ui);
    if let Some(&ScreenPanels(panels)) = world.get_resource() {
        panels(ui, world);
    }
    dialog_ui(ui, world);
    world.show(ui, export_progress_ui);
    world.show(ui, toasts_ui);
    if world.resource::<Opening>().is_busy() {
        ui.ctx().set_cursor_icon(CursorIcon::Progress);
    }
    world.show(ui, shortcuts_ui);
}

fn scale_ui(InMut(ui): InMut<Ui>, settings: Res<Settings>, mut last: Local<f32>) {
    let context = ui.ctx();
    // For a frame after a change of zoom the screen's size is stale, and would flip the zoom back.
    if std::mem::replace(&mut *last, context.zoom_factor()) != context.zoom_factor() {
        return context.request_repaint();
    }
    let window = context.viewport_rect().size() * context.zoom_factor();
    let times = |[width, height]: [f32; 2]| {
        ((window.x / width).min(window.y / height) * 8.0 + 0.02).floor() / 8.0
    };
    let chosen = f32::from(settings.ui_scale.clamp(75, 200)) / 100.0;
    context.set_zoom_factor(
        (chosen * times(USUAL_SCREEN).max(1.0)).min(times(LEAST_SCREEN).max(0.75)),
    );
}

/// Ctrl+V and Ctrl+O work wherever nothing else wants them. Also tells the input systems who has the focus.
fn shortcuts_ui(
    InMut(ui): InMut<Ui>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<UiFocus>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
) {
    let context = ui.ctx();
    let widget = context.memory(|memory| memory.focused().is_some());
    focus.set_if_neq(UiFocus {
        typing: context.text_edit_focused(),
        widget,
        popup: context.any_popup_open(),
    });
    if focus.typing || *screen == Screen::Editor || dialog.is_open() {
        return;
    }
    if context.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::O)) {
        *dialog = OpenDialog::Framed(OPEN);
    }
    go.write_batch(pasted_text(context).map(Go::Paste));
}

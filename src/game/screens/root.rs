//! What holds on every screen: the scale of the panels, shortcuts, and the sign that a level is being made.

use bevy_egui::egui::{Align2, CursorIcon, Id, Key, Modifiers, Spinner};

use crate::game::{
    input::UiFocus,
    navigation::{Go, Opening, ToOpen},
    prelude::*,
    profile::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Front, (scale_ui, shortcuts_ui, generating_ui));
}

/// The smallest screen, in points, that the layouts fit. The UI scale stops short of going below it.
const LEAST_SCREEN: [f32; 2] = [640.0, 400.0];
/// A screen larger than this scales the UI up by itself.
const USUAL_SCREEN: [f32; 2] = [1600.0, 900.0];

fn scale_ui(pane: PaneOf<WholeScreen>, settings: Res<Settings>, mut last: Local<f32>) {
    let context = pane.ctx();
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
    pane: PaneOf<WholeScreen>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    opening: Res<Opening>,
    mut focus: ResMut<UiFocus>,
    mut commands: Commands,
) {
    let context = pane.ctx();
    if opening.is_busy() {
        context.set_cursor_icon(CursorIcon::Progress);
    }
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
        commands.set_state(Dialog::Open);
    }
    pasted_text(context).map(|text| commands.write_message(Go::Open(ToOpen::Paste(text))));
}

/// It fades in, so a level that is ready at once makes no flash.
fn generating_ui(
    pane: PaneOf<WholeScreen>,
    opening: Res<Opening>,
    mut awake: MessageWriter<KeepAwake>,
    kit: UiKit,
) {
    let context = pane.ctx();
    let shown = context.animate_bool_with_time(Id::new("generating"), opening.is_generating(), 0.2);
    if !opening.is_generating() {
        return;
    }
    floating("generating", Align2::CENTER_CENTER, context.viewport_rect().center()).show(
        context,
        |ui| {
            ui.set_opacity(shown * shown);
            kit.floating_frame().show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.add(Spinner::new().size(20.0).color(kit.colours().accent));
                    ui.label(kit.strong(say!(kit, "generating"), 16.0));
                })
            });
        },
    );
    awake.write_default();
}

//! What opens in front of a screen. Each screen declares its own dialogs, and this is their frame.

use bevy::prelude::{
    App, DetectChanges, In, InMut, IntoScheduleConfigs, MessageWriter, Res, ResMut, Resource,
    Update, World,
};
use bevy_egui::egui::{Align, Color32, Frame, Id, Layout, Modal, ScrollArea, Sense, Ui, Vec2};
use egui_phosphor::bold as icon;

use super::{Kit, PanelFn, Panels, files::file_ui, named, scroll_ui};
use crate::game::base::{KeepAwake, Phase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>();
    app.add_systems(Update, stay_awake.in_set(Phase::Animate));
}

#[derive(Clone, Copy)]
pub struct Dialog {
    /// The message that heads it, which also tells it from the others.
    title: &'static str,
    /// In points, where the screen has room.
    width: f32,
    contents: PanelFn,
}

impl Dialog {
    pub const fn new(title: &'static str, width: f32, contents: PanelFn) -> Self {
        Self { title, width, contents }
    }
}

#[derive(Resource, Clone, Copy, Default)]
pub enum OpenDialog {
    #[default]
    None,
    Framed(Dialog),
    /// The file picker, which has a frame of its own.
    Files,
}

impl OpenDialog {
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub fn is(&self, dialog: Dialog) -> bool {
        matches!(self, Self::Framed(open) if open.title == dialog.title)
    }
}

fn stay_awake(dialog: Res<OpenDialog>, mut awake: MessageWriter<KeepAwake>) {
    if dialog.is_changed() {
        awake.write_default();
    }
}

pub fn dialog_ui(ui: &mut Ui, world: &mut World) {
    world.show(ui, file_ui);
    let OpenDialog::Framed(dialog) = *world.resource::<OpenDialog>() else { return };
    let screen = ui.ctx().viewport_rect();
    let modal = Modal::new(Id::new(dialog.title)).backdrop_color(Color32::from_black_alpha(140));
    let shown = modal.frame(Frame::window(ui.style()).inner_margin(20)).show(ui.ctx(), |ui| {
        ui.set_width((screen.width() - 60.0).min(dialog.width));
        world.run(heading_ui, (ui, dialog.title));
        let height = screen.height() - 110.0;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        scroll_ui(ui, area, |ui| (dialog.contents)(ui, world));
    });
    if shown.backdrop_response.clicked() {
        world.insert_resource(OpenDialog::None);
    }
}

fn heading_ui(
    (InMut(ui), In(title)): (InMut<Ui>, In<&'static str>),
    mut dialog: ResMut<OpenDialog>,
    kit: Kit,
) {
    ui.horizontal(|ui| {
        ui.label(kit.strong(kit.get(title), 22.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // Escape closes a dialog too, so the focus passes over this and starts on what is in it.
            let (rect, close) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::CLICK);
            kit.paint_icon_button(ui, rect, &close, icon::X, false);
            if named(close, &say!(kit, "close")).clicked() {
                *dialog = OpenDialog::None;
            }
        });
    });
    ui.add_space(4.0);
}

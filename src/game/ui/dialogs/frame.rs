//! The frame that all dialogs share, and which one goes in it.

use bevy::prelude::{In, InMut, ResMut, World};
use bevy_egui::egui::{Align, Color32, Frame, Id, Layout, Modal, ScrollArea, Sense, Ui, Vec2};
use egui_phosphor::bold as icon;

use super::{endless, export, help, menu, open, settings};
use crate::game::{
    compare, editor,
    input::Rebinding,
    look::{Kit, Words, named, say},
    session::Dialog,
    ui::{Panels, faults_ui, files::file_ui, scroll_ui},
};

pub fn dialog_ui(ui: &mut Ui, world: &mut World) {
    world.show(ui, file_ui);
    world.show(ui, export::progress_ui);
    let (dialog, words) = (world.resource::<Dialog>().clone(), world.resource::<Words>());
    let (title, width) = match dialog {
        Dialog::None | Dialog::File => return,
        Dialog::Menu => (say!(words, "menu"), 440.0),
        Dialog::Help => (say!(words, "help"), 820.0),
        Dialog::Settings => (say!(words, "settings"), 640.0),
        Dialog::Open => (say!(words, "open"), 560.0),
        Dialog::Endless => (say!(words, "endless"), 400.0),
        Dialog::Export => (say!(words, "export"), 560.0),
        Dialog::Compare => (say!(words, "compare"), 680.0),
        Dialog::Mistakes => (say!(words, "mistakes"), 860.0),
        Dialog::Faults(_) => (say!(words, "cannot-open"), 720.0),
        Dialog::Unsaved(_) => (say!(words, "unsaved"), 440.0),
        Dialog::Conflict => (say!(words, "conflict"), 480.0),
        Dialog::Draft => (say!(words, "draft"), 440.0),
    };
    let screen = ui.ctx().viewport_rect();
    let modal = Modal::new(Id::new(std::mem::discriminant(&dialog)))
        .backdrop_color(Color32::from_black_alpha(140));
    let shown = modal.frame(Frame::window(ui.style()).inner_margin(20)).show(ui.ctx(), |ui| {
        ui.set_width((screen.width() - 60.0).min(width));
        world.run(title_ui, (ui, title));
        let height = screen.height() - 110.0;
        scroll_ui(
            ui,
            ScrollArea::vertical().max_height(height).min_scrolled_height(height),
            |ui| match &dialog {
                Dialog::None | Dialog::File => {}
                Dialog::Menu => world.show(ui, menu::menu_ui),
                Dialog::Help => world.show(ui, help::help_ui),
                Dialog::Settings => world.show(ui, settings::settings_ui),
                Dialog::Open => world.show(ui, open::open_ui),
                Dialog::Endless => world.show(ui, endless::endless_ui),
                Dialog::Export => world.show(ui, export::export_ui),
                Dialog::Compare => world.show(ui, compare::form_ui),
                Dialog::Mistakes => world.show(ui, compare::mistakes_ui),
                Dialog::Faults(report) => faults_ui(ui, report, height),
                Dialog::Unsaved(_) | Dialog::Conflict | Dialog::Draft => {
                    world.show(ui, editor::question_ui)
                }
            },
        );
    });
    if shown.backdrop_response.clicked() {
        world.insert_resource(Dialog::None);
    }
    if !matches!(world.resource::<Dialog>(), Dialog::Settings)
        && world.resource::<Rebinding>().0.is_some()
    {
        world.insert_resource(Rebinding(None));
    }
}

fn title_ui((InMut(ui), In(title)): (InMut<Ui>, In<String>), mut dialog: ResMut<Dialog>, kit: Kit) {
    ui.horizontal(|ui| {
        ui.label(kit.strong(title, 22.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            // Escape closes a dialog too, so the focus passes over this and starts on what is in it.
            let (rect, close) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::CLICK);
            kit.paint_icon_button(ui, rect, &close, icon::X, false);
            if named(close, &say!(kit, "close")).clicked() {
                *dialog = Dialog::None;
            }
        });
    });
    ui.add_space(4.0);
}

//! The frame of a dialog. Each dialog is a system that runs while its [`Dialog`] state is up.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align, Color32, Frame, Id, Layout, Modal, ScrollArea, Sense, Ui};
use egui_phosphor::bold as icon;

use super::{PaneOf, UiKit, WholeScreen, named, scroll_ui};
use crate::game::base::{Dialog, say};

#[derive(SystemParam)]
pub struct DialogFrame<'w, 's> {
    screen: PaneOf<'w, 's, WholeScreen>,
    next: ResMut<'w, NextState<Dialog>>,
    kit: UiKit<'w>,
}

impl DialogFrame<'_, '_> {
    /// `title` is a message's id. `width` is in points, where the screen has room.
    pub fn show(&mut self, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
        let (context, screen) = (self.screen.ctx(), self.screen.ctx().viewport_rect());
        let modal = Modal::new(Id::new(title)).backdrop_color(Color32::from_black_alpha(140));
        let frame = Frame::window(self.screen.style()).inner_margin(20);
        let shown = modal.frame(frame).show(context, |ui| {
            ui.set_width((screen.width() - 60.0).min(width));
            let closed = ui.horizontal(|ui| heading_ui(ui, title, &self.kit)).inner;
            ui.add_space(4.0);
            let height = screen.height() - 110.0;
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll_ui(ui, area, contents);
            closed
        });
        if shown.inner || shown.backdrop_response.clicked() {
            self.next.set(Dialog::None);
        }
    }
}

/// Returns whether its cross was clicked.
fn heading_ui(ui: &mut Ui, title: &str, kit: &UiKit) -> bool {
    ui.label(kit.strong(kit.get(title), 22.0));
    let cross = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        // Escape closes a dialog too, so the focus passes over this and starts on what is in it.
        let (rect, close) = ui.allocate_exact_size(egui::Vec2::splat(34.0), Sense::CLICK);
        kit.paint_icon_button(ui, rect, &close, icon::X, false);
        named(close, &say!(kit, "close"))
    });
    cross.inner.clicked()
}

/// Returns the place of the answer that was clicked, which also closes the dialog.
pub fn question_ui<const N: usize>(
    ui: &mut Ui,
    question: String,
    answers: [String; N],
    commands: &mut Commands,
    kit: &UiKit,
) -> Option<usize> {
    ui.label(question);
    ui.add_space(6.0);
    let (size, mut chosen) =
        (egui::vec2((ui.available_width() + 8.0) / N as f32 - 8.0, 38.0), None);
    ui.horizontal(|ui| {
        for (index, text) in answers.into_iter().enumerate() {
            let button = kit.choice(text, index == 0);
            chosen = chosen.or(ui.add_sized(size, button).clicked().then_some(index));
        }
    });
    chosen.inspect(|_| commands.set_state(Dialog::None))
}

//! Ways to place widgets.

use bevy_egui::egui::{
    self, Align, Align2, Frame, Id, Layout, Panel, Pos2, ScrollArea, Ui, UiBuilder,
};

use super::UiKit;

/// Something that floats over the board, with its `pivot` at `at`, and takes the pointer from it.
pub fn floating(name: &str, pivot: Align2, at: Pos2) -> egui::Area {
    egui::Area::new(Id::new(name))
        .pivot(pivot)
        .fixed_pos(at)
        .sense(egui::Sense::CLICK | egui::Sense::DRAG)
}

/// A scrolling column that keeps the focused widget in view, for keyboards and gamepads.
pub fn scroll_ui<R>(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        let focused = ui.memory(|memory| memory.focused());
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
        if let Some(widget) =
            focused.filter(|_| before != focused).and_then(|id| ui.ctx().read_response(id))
            && widget.layer_id == ui.layer_id()
            && ui.min_rect().intersects(widget.rect)
        {
            ui.scroll_to_rect(widget.rect.expand(24.0), None);
        }
        result
    });
    shown.inner
}

/// A setting's name, and its control beside it.
pub fn row_ui<R>(ui: &mut Ui, name: String, contents: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal_top(|ui| {
        let size = egui::vec2(124.0, if name.is_empty() { 22.0 } else { 32.0 });
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(name);
        });
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = size.y;
            contents(ui)
        });
    });
}

/// A heading in a panel of tools.
pub fn section_ui(ui: &mut Ui, name: String, kit: &UiKit) -> Id {
    ui.add_space(3.0);
    ui.label(kit.kicker(name)).id
}

/// A panel of a set size, with no line round it.
pub fn fixed_panel(panel: Panel, size: f32, frame: Frame) -> Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}

/// The inside of a panel of a set size, to be drawn in later.
pub fn column_in(ui: &mut Ui, panel: Panel) -> Ui {
    let shown = panel.show(ui, |ui| {
        let column = ui.new_child(UiBuilder::new());
        ui.take_available_space();
        column
    });
    shown.inner
}

/// The same as a row that is centred in the panel's height.
pub fn bar_in(ui: &mut Ui, panel: Panel) -> Ui {
    column_in(ui, panel).new_child(UiBuilder::new().layout(Layout::left_to_right(Align::Center)))
}

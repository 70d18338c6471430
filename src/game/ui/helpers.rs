//! Running panels, and a few pieces of layout that several share.

use bevy::prelude::{Commands, InMut, IntoSystem, SystemInput, World, error};
use bevy_egui::egui::{self, Align2, Id, Pos2, ScrollArea, TextWrapMode, Ui};

use crate::game::{
    input::Action,
    session::{Dialog, Go},
};

/// What a menu's button leads to.
#[derive(Clone)]
pub enum Entry {
    Go(Go),
    Dialog(Dialog),
    /// Closes any dialog, and does this.
    Action(Action),
}

impl Entry {
    pub fn follow(self, commands: &mut Commands) {
        match self {
            Self::Go(place) => _ = commands.write_message(place),
            Self::Dialog(dialog) => commands.insert_resource(dialog),
            Self::Action(action) => commands.write_message(action).insert_resource(Dialog::None),
        }
    }
}

pub trait Panels {
    /// Runs a system with the given input.
    fn run<I: SystemInput + 'static, O: 'static, M>(
        &mut self,
        system: impl IntoSystem<I, O, M> + 'static,
        input: I::Inner<'_>,
    ) -> Option<O>;

    /// Runs a panel that needs only its `Ui`.
    fn show<M>(
        &mut self,
        ui: &mut Ui,
        panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        self.run(panel, ui);
    }
}

impl Panels for World {
    fn run<I: SystemInput + 'static, O: 'static, M>(
        &mut self,
        system: impl IntoSystem<I, O, M> + 'static,
        input: I::Inner<'_>,
    ) -> Option<O> {
        self.run_system_cached_with(system, input)
            .inspect_err(|why| error!("a panel did not run: {why}"))
            .ok()
    }
}

/// Something that floats over the board, with its `pivot` at `at`, and takes the pointer from it.
pub fn floating(name: &str, pivot: Align2, at: Pos2) -> egui::Area {
    egui::Area::new(Id::new(name))
        .pivot(pivot)
        .fixed_pos(at)
        .sense(egui::Sense::CLICK | egui::Sense::DRAG)
}

/// A scrolling column that keeps the focused widget in view, for keyboards and gamepads.
pub fn scroll_ui(ui: &mut Ui, area: ScrollArea, contents: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| {
        contents(ui);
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
    });
}

const MOST_LINES: usize = 400;
const LONGEST_LINE: usize = 400;

/// Faults exactly as the command line prints them.
pub fn faults_ui(ui: &mut Ui, report: &str, most_height: f32) {
    ScrollArea::both().id_salt("faults").max_height(most_height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for line in report.lines().take(MOST_LINES) {
            let text =
                egui::RichText::new(super::clipped(line, LONGEST_LINE)).monospace().size(12.0);
            // The source line and its underline must stay aligned; the prose may wrap.
            let quoted =
                line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|');
            let text = match line {
                _ if quoted => text,
                _ if line.contains(": error: ") => text.color(ui.visuals().error_fg_color),
                _ if line.contains(": warning: ") => text.color(ui.visuals().warn_fg_color),
                _ => text,
            };
            let mode = if quoted { TextWrapMode::Extend } else { TextWrapMode::Wrap };
            ui.add(egui::Label::new(text).wrap_mode(mode).selectable(true));
        }
    });
}

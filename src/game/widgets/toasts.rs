//! Notices, stacked at the bottom left.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Label, Order, RichText, vec2};
use egui_phosphor::bold as icon;

use super::{PaneOf, UiKit, WholeScreen, floating, icons};
use crate::game::base::{Notices, say};

pub fn toasts_ui(mut pane: PaneOf<WholeScreen>, mut notices: ResMut<Notices>, kit: UiKit) {
    let ui = &mut pane.0;
    if notices.0.is_empty() {
        return;
    }
    let (corner, mut dismissed) =
        (ui.ctx().viewport_rect().left_bottom() + vec2(16.0, -84.0), None);
    floating("toasts", Align2::LEFT_BOTTOM, corner).order(Order::Tooltip).show(ui.ctx(), |ui| {
        for (index, notice) in notices.0.iter().enumerate() {
            let is_problem = notice.until.is_none();
            let (glyph, paint) = if is_problem {
                (icon::WARNING, kit.colours().danger)
            } else {
                (icon::CHECK, kit.colours().accent)
            };
            kit.floating_frame().show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(RichText::new(glyph).font(icons(18.0)).color(paint));
                    ui.vertical(|ui| {
                        ui.set_max_width(420.0);
                        ui.add(Label::new(&notice.text).wrap());
                    });
                    if is_problem
                        && kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked()
                    {
                        dismissed = Some(index);
                    }
                });
            });
        }
    });
    if let Some(index) = dismissed {
        notices.0.remove(index);
    }
}

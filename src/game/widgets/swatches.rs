//! The choice of a look, from small pictures in its colours.

use bevy_egui::egui::{
    Align2, Button, CornerRadius, Popup, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use egui_phosphor::bold as icon;

use super::{UiKit, icons, named};
use crate::game::base::{Look, Theme, say};

const SWATCH: Vec2 = vec2(42.0, 32.0);
const GAP: f32 = 5.0;
const MENU_COLUMNS: f32 = 5.0;

/// A swatch for each look, after one for having none of its `own` and so the `inherited` one.
/// Returns the name to write when another is chosen.
pub fn swatches_ui(ui: &mut Ui, own: &str, inherited: &str, kit: &UiKit) -> Option<String> {
    let (names, mut chosen) = (Look::all().iter().map(|look| &*look.name), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for name in [""].into_iter().chain(names) {
            let (rect, swatch) = ui.allocate_exact_size(SWATCH, Sense::click());
            paint_swatch(ui, rect, name, inherited, kit);
            let is_own = name.eq_ignore_ascii_case(own);
            if is_own || swatch.hovered() || swatch.has_focus() {
                let paint = if is_own { kit.colours().accent } else { kit.colours().text };
                ui.painter().rect_stroke(rect, 6.0, Stroke::new(2.5, paint), StrokeKind::Inside);
            }
            if named(swatch, &title(name, inherited, kit)).clicked() && !is_own {
                chosen = Some(name.into());
            }
        }
    });
    ui.label(kit.dim(title(own, inherited, kit)));
    chosen
}

/// The same in a menu, under a button that shows the look as it is.
pub fn look_menu_ui(ui: &mut Ui, own: &str, inherited: &str, kit: &UiKit) -> Option<String> {
    let button = ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(SWATCH);
        paint_swatch(ui, rect, own, inherited, kit);
        ui.add(Button::new(title(own, inherited, kit)).truncate())
    });
    let menu = Popup::menu(&button.inner).show(|ui| {
        ui.set_width(MENU_COLUMNS * (SWATCH.x + GAP));
        swatches_ui(ui, own, inherited, kit)
    });
    menu?.inner
}

fn title(name: &str, inherited: &str, kit: &UiKit) -> String {
    match (Look::named(name), Look::named(inherited)) {
        (Some(look), _) => look.title(kit),
        (None, Some(look)) if name.is_empty() => {
            say!(kit, "look-inherited", look = look.title(kit))
        }
        (None, _) => say!(kit, "look-usual"),
    }
}

/// A tile and a wheel on the floor, before the far wall.
fn paint_swatch(ui: &Ui, rect: Rect, name: &str, inherited: &str, kit: &UiKit) {
    let look = Look::named(if name.is_empty() { inherited } else { name });
    let (painter, colours) = (ui.painter(), Theme::named(kit.theme().name).wearing(look).colours);
    let floor = rect.with_min_y(rect.bottom() - 7.0);
    painter.rect_filled(rect, 6.0, colours.halo);
    painter.rect_filled(
        floor,
        CornerRadius { sw: 6, se: 6, ..CornerRadius::ZERO },
        colours.ground_edge,
    );
    let tile =
        Align2::LEFT_BOTTOM.anchor_size(floor.left_top() + vec2(6.0, 0.0), Vec2::splat(17.0));
    painter.rect_filled(tile, 2.0, colours.mineral);
    let axle = floor.right_top() + vec2(-11.0, -6.0);
    if name.is_empty() {
        painter.text(axle, Align2::CENTER_CENTER, icon::STACK, icons(12.0), colours.text.into());
    } else {
        painter.circle_filled(axle, 6.0, colours.brass);
    }
}

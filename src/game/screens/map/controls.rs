//! Choosing on the map, by keys and by the pointer.

use bevy::math::Vec2;
use bevy_egui::egui::{
    self, CursorIcon, FocusDirection, Key, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};

use super::visit::Visit;
use crate::game::{
    mine::{Mine, MinePlan, Spot, vault_wall},
    scene::art::Sketcher,
};

const WAYS: [(Key, Vec2); 4] = [
    (Key::ArrowLeft, Vec2::NEG_X),
    (Key::ArrowRight, Vec2::X),
    (Key::ArrowUp, Vec2::Y),
    (Key::ArrowDown, Vec2::NEG_Y),
];

/// The whole mine is one widget, which has the focus unless a button does. Its arrows move the
/// choice, and leave it only at the top. Returns whether Enter was pressed on it.
pub fn steer_ui(ui: &Ui, plan: &MinePlan, visit: &mut Visit) -> bool {
    let mine = ui.interact(ui.max_rect(), ui.id().with("keys"), Sense::focusable_noninteractive());
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    let focus = |direction| ui.memory_mut(|memory| memory.move_focus(direction));
    let way = WAYS.into_iter().find(|&(key, _)| pressed(key)).map(|(_, way)| way);
    if !mine.has_focus() {
        if way.is_some_and(|way| way.y != 0.0) || ui.memory(|memory| memory.focused().is_none()) {
            mine.request_focus();
            focus(FocusDirection::None);
        }
        return false;
    }
    match way.map(|way| (way, plan.beyond(visit.shown(), way))) {
        Some((Vec2::Y, None)) => ui.memory_mut(|memory| {
            memory.surrender_focus(mine.id);
            memory.move_focus(FocusDirection::Next);
        }),
        Some((_, next)) => {
            focus(FocusDirection::None);
            visit.choose(next.unwrap_or(visit.shown()));
        }
        None => {}
    }
    pressed(Key::Enter) || pressed(Key::Space)
}

/// Rings the chosen spot and the one pointed at. Returns the one clicked.
pub fn spots_ui(ui: &Ui, sketcher: Sketcher, mine: &Mine, visit: &mut Visit) -> Option<Spot> {
    let (colours, mut clicked) = (mine.kit.colours(), None);
    // A spot that scrolls under a resting pointer is not being pointed at.
    let moved = ui.input(|input| {
        input.events.iter().any(|event| matches!(event, egui::Event::PointerMoved(_)))
    });
    let follows = visit.pointed.take().is_some() || moved;
    for spot in mine.plan.spots() {
        let place = sketcher.rect(mine.plan.place(spot));
        let response = ui
            .interact(place, ui.id().with(spot), Sense::CLICK)
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, mine.name_of(spot)));
        if follows && response.hovered() {
            visit.pointed = Some(spot);
        }
        let ring = match spot {
            _ if spot == visit.chosen => Stroke::new(3.0, colours.accent),
            _ if Some(spot) == visit.pointed => Stroke::new(2.0, colours.text),
            _ => Stroke::NONE,
        };
        match spot {
            Spot::Stop(_) => {
                _ = sketcher.painter.rect_stroke(
                    place,
                    sketcher.unit() * 0.13,
                    ring,
                    StrokeKind::Middle,
                )
            }
            Spot::Vault => {
                let wall =
                    vault_wall(mine.plan.vault).into_iter().map(|corner| sketcher.point(corner));
                sketcher.painter.line(wall.collect(), ring);
            }
        }
        if matches!(spot, Spot::Stop(stop) if mine.records.moves_made(&mine.journey.stops[stop].key).is_some())
        {
            mine.kit.paint_begun(
                sketcher.painter,
                place.right_top() + egui::vec2(-3.0, 3.0),
                (sketcher.unit() * 0.13).max(7.5),
            );
        }
        clicked = clicked.or(response.clicked().then_some(spot));
    }
    clicked
}

//! One offer: what it changes and what that does, in words, beside the board that it gives.

use bevy_egui::egui::{
    CursorIcon, Frame, Response, RichText, Sense, Stroke, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use crate::{
    game::{
        editor::wording::percent,
        prelude::*,
        view::{Marks, Pictured},
    },
    search::{Aim, Merit, Suggestion},
    sim::{
        Tweak,
        tiles::{Height, Tile},
    },
};

const PICTURE: Vec2 = vec2(64.0, 52.0);

/// `before` is the level as it is, if that can be won.
pub fn card_ui(
    ui: &mut Ui,
    offer: &Suggestion,
    before: Option<Merit>,
    aim: Aim,
    kit: &UiKit,
) -> Response {
    let changes =
        Vec::from_iter(offer.changes().map(|change| describe_change(change, kit))).join("\n");
    let (effect, colours) = (describe_effect(before, offer.merit, aim, kit), kit.colours());
    let card = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let response = ui.response();
        let edge = if response.hovered() || response.has_focus() {
            colours.accent
        } else {
            colours.outline
        };
        let frame = Frame::new().fill(colours.card.into()).stroke(Stroke::new(1.5, edge));
        frame.corner_radius(8).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let (_, picture) = ui.allocate_space(PICTURE);
                offer.board.paint_thumbnail(ui.painter(), picture, &Marks::default(), colours);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    ui.label(RichText::new(&changes).size(13.0).color(colours.text));
                    ui.label(kit.strong(&effect, 13.0).color(colours.accent));
                });
            });
        });
    });
    card.response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{changes}: {effect}"))
    });
    card.response.on_hover_cursor(CursorIcon::PointingHand)
}

fn describe_change(change: Tweak, words: &Words) -> String {
    match change {
        Tweak::Cell(cell, tile) => {
            let tile = match tile {
                None => "air",
                Some(Tile::Mineral) => "mineral",
                Some(Tile::Gem) => "gem",
                Some(Tile::Iron) => "iron",
                Some(Tile::Magnet(pole)) => &pole.letter().to_string(),
            };
            say!(
                words,
                "change-cell",
                tile = tile,
                column = cell.x + 1,
                height = Height::from_y(cell.y).number()
            )
        }
        Tweak::Socket(from, to) => say!(
            words,
            "change-socket",
            column = from.x + 1,
            height = Height::from_y(from.y).number(),
            to_column = to.x + 1,
            to_height = Height::from_y(to.y).number()
        ),
        Tweak::Tooth(wheel, tooth, pole) => {
            say!(
                words,
                "change-tooth",
                wheel = wheel.number(),
                tooth = tooth + 1,
                pole = pole.letter().to_string()
            )
        }
    }
}

/// Each figure, with what it was if that differs. Those that say nothing here are left out.
fn describe_effect(before: Option<Merit>, after: Merit, aim: Aim, words: &Words) -> String {
    let figure = |of: fn(Merit) -> String| match (before.map(of), of(after)) {
        (Some(was), is) if was != is => format!("{was}\u{a0}→\u{a0}{is}"),
        (_, is) => is,
    };
    let is_ever = |holds: fn(Merit) -> bool| holds(after) || before.is_some_and(holds);
    let parts = [
        (true, say!(words, "effect-par", figure = figure(|it| it.par.to_string()))),
        (true, say!(words, "effect-solutions", figure = figure(|it| it.solutions.to_string()))),
        (
            is_ever(|it| it.ideas > 1),
            say!(words, "effect-ideas", figure = figure(|it| it.ideas.to_string())),
        ),
        (
            is_ever(|it| it.idle > 0),
            say!(words, "effect-idle", figure = figure(|it| it.idle.to_string())),
        ),
        (
            aim == Aim::Easier,
            say!(words, "effect-random", figure = figure(|it| percent(it.random_wins) + "%")),
        ),
    ];
    let told = parts
        .into_iter()
        .filter(|(is_told, _)| *is_told)
        .map(|(_, part)| part.replace(' ', "\u{a0}"));
    Vec::from_iter(told).join(", ")
}

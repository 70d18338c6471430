//! Aiming and throwing, by key, on the board and from the panel.

use bevy::prelude::{DetectChangesMut, In, InMut, InRef, MessageWriter, Rect, Res, ResMut, vec2};
use bevy_egui::egui::{self, Response, Stroke, StrokeKind, Ui};
use egui_phosphor::bold as icon;

use super::Ghosts;
use crate::{
    game::{
        base::{Action, say},
        playback::Playback,
        profile::Settings,
        scene::tiles::{Aim, GridLayout, cell_at, cell_rect, heading, paint_height},
        view::{Canvas, Stage, Tiled},
        widgets::Kit,
    },
    sim::{
        Status,
        tiles::{Height, Tile},
    },
};

pub fn aim_or_throw(
    In(action): In<Action>,
    playback: Res<Playback>,
    mut aim: ResMut<Aim>,
    mut stage: ResMut<Stage>,
) -> Option<Height> {
    let y = match action {
        Action::Throw => return Some(aim.0),
        Action::Up => (aim.0.y() + 1).min(playback.tiles()?.grid.height() - 1),
        Action::Number(number) if usize::from(number) <= playback.tiles()?.grid.height() => {
            Height::new(number.into()).y()
        }
        Action::Down => aim.0.y().saturating_sub(1),
        Action::Left | Action::Right => {
            stage.pan_by(egui::Vec2::X * if action == Action::Left { 80.0 } else { -80.0 });
            return None;
        }
        _ => return None,
    };
    aim.0 = Height::from_y(y);
    let middle = stage.world_from_screen(stage.fit.center());
    stage.reveal(Rect::from_center_size(vec2(middle.x, y as f32 + 0.5), vec2(0.0, 2.0)));
    None
}

/// Pointing at a row aims at it, and a click throws.
pub fn aim_ui(
    (InMut(ui), InRef(board)): (InMut<Ui>, InRef<Response>),
    playback: Res<Playback>,
    stage: Res<Stage>,
    ghosts: Res<Ghosts>,
    mut aim: ResMut<Aim>,
    kit: Kit,
) -> Option<Height> {
    let tiled = playback.tiles()?;
    let row = board.hover_pos().map(|at| cell_at(stage.world_from_screen(at)).y);
    let pointed = row.filter(|&y| y < tiled.grid.height()).map(Height::from_y);
    // A pointer that merely rests on the board must not take the aim from the keys.
    let moved = board.clicked() || ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    if let Some(height) = pointed.filter(|_| moved) {
        aim.set_if_neq(Aim(height));
    }
    if playback.awaits_move() {
        let canvas = Canvas::new(ui, &stage, &kit);
        ghosts.paint(&canvas, tiled);
        paint_aim(&canvas, tiled, aim.0);
    }
    pointed.filter(|_| board.clicked())
}

fn paint_aim(canvas: &Canvas, tiled: Tiled, height: Height) {
    let Tiled { grid, side, .. } = tiled;
    let (&Canvas { painter, stage, colours }, layout) = (canvas, GridLayout::of(grid));
    let (y, view) = (height.y() as f32, stage.visible());
    painter.rect_filled(
        stage.screen_rect(Rect::new(view.min.x, y, view.max.x, y + 1.0)),
        0.0,
        colours.accent.faded(0.07),
    );

    let hit = grid.first_tile(height.y(), side);
    let end = hit.map_or(layout.outside(side.opposite(), 0.0), |cell| {
        cell.x as f32 + 0.5 - heading(side) * 0.6
    });
    let start = layout.outside(side, 0.1);
    let path = [start, end]
        .map(|x| stage.screen_from_world(vec2(x.clamp(view.min.x, view.max.x), y + 0.5)));
    let width = (stage.scale() * 0.05).clamp(1.5, 3.5);
    if (end - start) * heading(side) > 0.0 {
        painter.extend(egui::Shape::dashed_line(
            &path,
            Stroke::new(width, colours.accent),
            width * 2.0,
            width * 2.5,
        ));
    }
    if let Some((cell, tile)) = hit.and_then(|cell| Some((cell, tiled.tile(cell)?))) {
        let paint = if tile == Tile::Iron { colours.text } else { colours.accent };
        let rect = stage.screen_rect(cell_rect(cell));
        painter.rect_stroke(rect, width * 1.5, Stroke::new(width * 1.2, paint), StrokeKind::Middle);
    }
    paint_height(canvas, layout, height, true);
}

pub fn throw_buttons_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    for (glyph, action) in [(icon::CARET_DOWN, Action::Down), (icon::CARET_UP, Action::Up)] {
        if kit
            .icon_ui(ui, glyph, &action.name(&kit), false)
            .on_hover_text(settings.key_label(action))
            .clicked()
        {
            actions.write(action);
        }
    }
    let open = playback.status() == Status::Open;
    let ink = if open { kit.colours().on_accent } else { kit.colours().dim };
    let key = kit.dim(settings.key_label(Action::Throw)).size(12.0).color(ink);
    let throw =
        kit.choice(say!(kit, "throw-at", height = aim.0.number()), open).right_text(key).truncate();
    if ui.add_enabled(open, throw.min_size(egui::vec2(ui.available_width(), 34.0))).clicked() {
        actions.write(Action::Throw);
    }
}

//! Aiming and throwing, by key, on the board and from the panel.

use bevy::prelude::{DetectChangesMut, In, InMut, InRef, MessageWriter, Rect, Res, ResMut, vec2};
use bevy_egui::egui::{self, Response, Stroke, StrokeKind, Ui};
use egui_phosphor::bold as icon;

use super::{
    Aim,
    layout::{Layout, cell_at, cell_rect, heading},
    overlay::paint_height,
};
use crate::{
    game::{
        input::Action,
        look::{Kit, say},
        playback::{Command, Playback},
        save::Settings,
        stage::Stage,
    },
    sim::{
        Board, Move, Puzzle, Status,
        cave::{Cave, Height, Tile},
    },
};

/// Carries out an action, if it is one of a cave's.
pub fn act(action: Action, cave: &Cave, aim: &mut Aim, stage: &mut Stage) -> Option<Move> {
    let y = match action {
        Action::Throw => return Some(Move::Cave(aim.0)),
        Action::Up => (aim.0.y() + 1).min(cave.grid().height() - 1),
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
pub fn board_ui(
    (InMut(ui), InRef(board)): (InMut<Ui>, InRef<Response>),
    (playback, stage): (Res<Playback>, Res<Stage>),
    mut aim: ResMut<Aim>,
    mut commands: MessageWriter<Command>,
    kit: Kit,
) {
    let Board::Cave(cave) = playback.board() else { return };
    let pointed = board
        .hover_pos()
        .map(|at| Height::from_y(cell_at(stage.world_from_screen(at)).y.min(usize::MAX - 1)));
    if let Some(height) = pointed.filter(|&height| cave.check(height).is_ok()) {
        // A pointer that merely rests on the board must not take the aim from the keys.
        if board.clicked() || ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) {
            aim.set_if_neq(Aim(height));
        }
        if board.clicked() {
            commands.write(Command::Move(Move::Cave(height)));
        }
    }
    if playback.awaits_move() {
        paint_aim(ui.painter(), &stage, cave, aim.0, &kit);
    }
}

fn paint_aim(painter: &egui::Painter, stage: &Stage, cave: &Cave, height: Height, kit: &Kit) {
    let (colours, layout, side) = (kit.colours(), Layout::of(cave.grid()), cave.side());
    let (y, view) = (height.y() as f32, stage.visible());
    painter.rect_filled(
        stage.screen_rect(Rect::new(view.min.x, y, view.max.x, y + 1.0)),
        0.0,
        colours.accent.faded(0.07),
    );

    let hit = cave.grid().first_tile(height.y(), side);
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
    if let Some(cell) = hit {
        let paint =
            if cave.grid().get(cell) == Some(Tile::Iron) { colours.text } else { colours.accent };
        let rect = stage.screen_rect(cell_rect(cell));
        painter.rect_stroke(rect, width * 1.5, Stroke::new(width * 1.2, paint), StrokeKind::Middle);
    }
    paint_height(painter, stage, cave, height, colours, true);
}

pub fn controls_ui(
    (InMut(ui), In(width)): (InMut<Ui>, In<f32>),
    (playback, aim, settings): (Res<Playback>, Res<Aim>, Res<Settings>),
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    if !matches!(playback.board(), Board::Cave(_)) {
        return;
    }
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
    if ui.add_enabled(open, throw.min_size(egui::vec2(width - 84.0, 34.0))).clicked() {
        actions.write(Action::Throw);
    }
}

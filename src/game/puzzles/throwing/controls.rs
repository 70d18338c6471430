//! Aiming and throwing, by key, on the board and from the panel.

use bevy_egui::egui::{self, Stroke, StrokeKind};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        input::Asked,
        playback::{Command, Play, Playback, on_board},
        prelude::*,
        profile::Settings,
        scene::tiles::{
            AimedHeight, GridLayout, TileBoard, Tiled, cell_at, cell_rect, heading, paint_height,
        },
        view::{Aiming, Canvas, PlayTools, Stage},
    },
    sim::{Status, tiles::Height},
};

pub fn plugin(app: &mut App) {
    app.add_observer(aim_by_keys.run_if(in_state(Playing)));
    app.add_panels(Draw::PuzzleSide, throw_buttons_ui.run_if(any_with_component::<TileBoard>));
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_observer(throw::<P>.run_if(in_state(Playing).and_then(on_board::<P>)));
    app.add_panels(Draw::Controls, aim_ui::<P>.run_if(on_board::<P>));
}

fn throw<P: Tiled>(asked: On<Asked>, aim: Res<AimedHeight>, mut commands: MessageWriter<Command>) {
    commands.write_batch(
        (**asked == Action::Throw).then_some(Command::Play(Play::Move(P::wrap(aim.0)))),
    );
}

fn aim_by_keys(
    asked: On<Asked>,
    board: Single<&TileBoard>,
    mut aim: ResMut<AimedHeight>,
    mut stage: ResMut<Stage>,
) {
    let rows = board.grid.height();
    let y = match **asked {
        Action::Up => (aim.0.y() + 1).min(rows - 1),
        Action::Number(number) if usize::from(number) <= rows => Height::new(number.into()).y(),
        Action::Down => aim.0.y().saturating_sub(1),
        Action::Left => return stage.pan_by(egui::vec2(80.0, 0.0)),
        Action::Right => return stage.pan_by(egui::vec2(-80.0, 0.0)),
        _ => return,
    };
    aim.0 = Height::from_y(y);
    let middle = stage.world_from_screen(stage.fit.center());
    stage.reveal(Rect::from_center_size(vec2(middle.x, y as f32 + 0.5), vec2(0.0, 2.0)));
}

/// Pointing at a row aims at it, and a click throws.
pub fn aim_ui<P: Tiled>(
    pane: Single<(&Pane, &Aiming)>,
    board: Single<&TileBoard>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut aim: ResMut<AimedHeight>,
    mut commands: MessageWriter<Command>,
    kit: UiKit,
) {
    let (ui, pointer) = *pane;
    let row = pointer.hover_pos().map(|at| cell_at(stage.world_from_screen(at)).y);
    let pointed = row.filter(|&y| y < board.grid.height()).map(Height::from_y);
    // A pointer that merely rests on the board must not take the aim from the keys.
    let moved = pointer.clicked() || ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    if let Some(height) = pointed.filter(|_| moved) {
        aim.set_if_neq(AimedHeight(height));
    }
    if playback.awaits_move() {
        paint_aim(&Canvas::new(ui, &stage, &kit), &board, aim.0);
    }
    commands.write_batch(
        pointed.filter(|_| pointer.clicked()).map(P::wrap).map(|it| Command::Play(Play::Move(it))),
    );
}

fn paint_aim(canvas: &Canvas, board: &TileBoard, height: Height) {
    let &TileBoard { ref grid, ref tiles, side, .. } = board;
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
    if let Some((cell, tile)) = hit.and_then(|cell| Some((cell, tiles.get(cell)?))) {
        let paint = if tile.breaks() { colours.accent } else { colours.text };
        let rect = stage.screen_rect(cell_rect(cell));
        painter.rect_stroke(rect, width * 1.5, Stroke::new(width * 1.2, paint), StrokeKind::Middle);
    }
    paint_height(canvas, layout, height, true);
}

fn throw_buttons_ui(
    mut pane: PaneOf<PlayTools>,
    playback: Res<Playback>,
    aim: Res<AimedHeight>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: UiKit,
) {
    pane.horizontal(|ui| {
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
        let name = say!(kit, "throw-at", height = aim.0.number());
        let key = kit.key_beside(ui, &name, settings.key_label(Action::Throw)).color(ink);
        ui.spacing_mut().button_padding.x =
            if key.is_empty() { 2.0 } else { ui.spacing().button_padding.x };
        let throw = kit.choice(name, open).right_text(key).truncate();
        if ui.add_enabled(open, throw.min_size(egui::vec2(ui.available_width(), 34.0))).clicked() {
            actions.write(Action::Throw);
        }
    });
}

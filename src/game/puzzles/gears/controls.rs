//! Picking and turning, by key, on the board and from the panel.

use bevy_egui::egui::{self, Align2, Painter, Sense, Stroke, Ui};
use egui_phosphor::bold as icon;

use super::{hand::wheel_ui, layout::TrainLayout, overlay::paint_forecast, pick::Pick};
use crate::{
    game::{
        input::Asked,
        playback::{Command, Play, Playback, Suggested, on_board},
        prelude::*,
        profile::Settings,
        puzzles::turning::describe_turn,
        scene::Explain,
        view::{Aiming, Canvas, Member, PlayTools, Stage},
    },
    sim::{
        Puzzle, Status,
        gears::{Chain, Direction, Gears, Turn, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(pick_or_turn.run_if(in_state(Playing)));
    app.add_panels(Draw::PuzzleSide, turn_buttons_ui.run_if(on_board::<Gears>));
    app.add_panels(Draw::Controls, cranks_ui.pipe(forecast_ui));
}

const WAYS: [(Direction, &str, Action); 2] = [
    (Direction::Ccw, icon::ARROW_COUNTER_CLOCKWISE, Action::TurnCcw),
    (Direction::Cw, icon::ARROW_CLOCKWISE, Action::TurnCw),
];

fn pick_or_turn(
    asked: On<Asked>,
    playback: Res<Playback>,
    mut pick: ResMut<Pick>,
    mut stage: ResMut<Stage>,
    mut commands: MessageWriter<Command>,
) {
    let Some(gears) = Gears::within(playback.board()) else { return };
    let (action, layout, here) = (**asked, TrainLayout::of(gears), pick.wheel.index());
    let mut turn = |way: Option<Direction>| {
        commands.write_batch(
            way.map(|way| Command::Play(Play::Move(Gears::wrap(Turn::new(pick.wheel, way))))),
        );
    };
    let wheel = match action {
        Action::TurnCcw => return turn(Some(Direction::Ccw)),
        Action::TurnCw => return turn(Some(Direction::Cw)),
        Action::Throw => return turn(pick.way),
        Action::Up | Action::Down if layout.is_one_row() => {
            pick.way = Some(if action == Action::Up { Direction::Cw } else { Direction::Ccw });
            return;
        }
        Action::Left => gears.cranks().rfind(|crank| crank.index() < here),
        Action::Right => gears.cranks().find(|crank| crank.index() > here),
        Action::Up => gears.cranks().rfind(|crank| crank.index() + layout.per_row <= here),
        Action::Down => gears.cranks().find(|crank| crank.index() >= here + layout.per_row),
        Action::Number(number) => {
            gears.cranks().find(|crank| crank.number() == usize::from(number))
        }
        _ => return,
    };
    *pick = Pick { wheel: wheel.unwrap_or(pick.wheel), way: pick.way.or(Some(Direction::Cw)) };
    stage.reveal(layout.bay(pick.wheel.index()));
}

/// Each crank has two buttons. The halves of its wheel act as them too, and it can be dragged round.
/// Returns the turn that is pointed at.
fn cranks_ui(
    pane: PaneOf<Aiming>,
    (playback, explain, suggested): (Res<Playback>, Res<Explain>, Res<Suggested>),
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut pick: ResMut<Pick>,
    mut commands: MessageWriter<Command>,
    kit: UiKit,
) -> Option<Turn> {
    let ui = &pane.0;
    // A lesson writes where the buttons are.
    let gears =
        Gears::within(playback.history().position()).filter(|_| explain.lesson.is_none())?;
    let hinted = suggested.0.and_then(Gears::move_within);
    let (layout, mut pointed, mut made) = (TrainLayout::of(gears), None, None);
    let cranks = layout
        .within(stage.visible())
        .map(WheelNumber::from_index)
        .filter(|&wheel| gears.has_crank(wheel));
    for wheel in cranks {
        let axle = layout.axle(wheel.index());
        let hand = wheel_ui(ui, &stage, wheel, axle);
        for (way, glyph, action) in WAYS {
            let turn = Turn::new(wheel, way);
            let size = egui::vec2(1.2, 1.0) * (stage.scale() * 0.38).clamp(24.0, 44.0);
            let top = stage.screen_from_world(axle - vec2(0.0, 1.5));
            let rect = egui::Rect::from_center_size(
                top + egui::vec2(way.sign() as f32 * (size.x / 2.0 + 3.0), size.y / 2.0),
                size,
            );
            // The keys pick cranks, so these buttons stay out of the Tab order.
            let button = ui.interact(rect.intersect(stage.fit), ui.id().with(turn), Sense::CLICK);
            let under_pointer = button.hovered() || hand.pointing == Some(way);
            let lit = hinted.map_or(under_pointer || pick.turn() == Some(turn), |it| it == turn);
            // In a long train, only the buttons in use stand out.
            if lit || wheel == pick.wheel || layout.is_one_row() {
                kit.paint_icon_button(ui, rect, &button, glyph, lit);
            } else {
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    glyph,
                    icons(size.y * 0.6),
                    kit.colours().dim.into(),
                );
            }
            if wheel == pick.wheel && (lit || hinted.is_none()) {
                paint_key(ui.painter(), rect, settings.key_label(action), kit.colours().accent);
            }
            pointed = pointed.or(under_pointer.then_some(turn));
            if named(button, &describe_turn(wheel, way, &kit)).clicked() || hand.turned == Some(way)
            {
                made = Some(turn);
            }
        }
    }
    // A pointer that merely rests on the board must not take over from the keys.
    let moved = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    if made.is_some() || pointed.is_some() && moved {
        *pick = Pick { wheel: made.map_or(pick.wheel, |turn| turn.wheel), way: None };
    }
    commands.write_batch(made.map(Gears::wrap).map(|it| Command::Play(Play::Move(it))));
    pick.turn().or(pointed).filter(|_| playback.awaits_move())
}

/// What a turn would do is asked of the simulation only when the turn or the position changes.
fn forecast_ui(
    In(turn): In<Option<Turn>>,
    pane: PaneOf<Aiming>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut foreseen: Local<Option<(Chain, Gears)>>,
    kit: UiKit,
) {
    let Some(gears) = Gears::within(playback.board()) else { return };
    if playback.is_changed() || foreseen.as_ref().map(|(chain, _)| chain.turn) != turn {
        let mut after = gears.clone();
        *foreseen = turn.and_then(|turn| Some((after.apply(turn).ok()?, after)));
    }
    if let Some((chain, after)) = &*foreseen {
        paint_forecast(&Canvas::new(&pane, &stage, &kit), [gears, after], *chain, &kit);
    }
}

/// Underlines a button of the picked crank, with its key.
fn paint_key(painter: &Painter, button: egui::Rect, key: String, paint: Paint) {
    let below = button.center_bottom() + egui::vec2(0.0, 4.0);
    painter.hline(button.x_range().shrink(4.0), below.y, Stroke::new(3.0, paint));
    painter.text(below + egui::vec2(0.0, 2.0), Align2::CENTER_TOP, key, bold(12.0), paint.into());
}

fn turn_buttons_ui(
    mut pane: PaneOf<PlayTools>,
    (playback, suggested): (Res<Playback>, Res<Suggested>),
    pick: Res<Pick>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: UiKit,
) {
    let width = pane.available_width();
    let mut button_ui = |ui: &mut Ui, glyph, action: Action, lit| {
        if kit
            .icon_ui(ui, glyph, &action.name(&kit), lit)
            .on_hover_text(settings.key_label(action))
            .clicked()
        {
            actions.write(action);
        }
    };
    pane.horizontal(|ui| {
        button_ui(ui, icon::CARET_LEFT, Action::Left, false);
        let number = pick.wheel.number();
        let name = kit.strong(
            if width < 240.0 { number.to_string() } else { say!(kit, "wheel", number = number) },
            14.0,
        );
        ui.add_sized([(width - 4.0 * 42.0).max(0.0), 34.0], egui::Label::new(name).truncate());
        button_ui(ui, icon::CARET_RIGHT, Action::Right, false);
        let hinted = suggested.0.and_then(Gears::move_within);
        for (way, glyph, action) in WAYS {
            let is_wanted = hinted.is_none_or(|turn| turn == Turn::new(pick.wheel, way));
            button_ui(ui, glyph, action, playback.status() == Status::Open && is_wanted);
        }
    });
}

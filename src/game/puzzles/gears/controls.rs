//! Picking and turning, by key, on the board and from the panel.

use bevy::{
    ecs::system::SystemParam,
    prelude::{In, InMut, InRef, MessageWriter, Res, ResMut, vec2},
};
use bevy_egui::egui::{self, Align2, Response, Sense, Ui};
use egui_phosphor::bold as icon;

use super::{layout::TrainLayout, overlay::paint_arrows, pick::Pick, wording::describe_turn};
use crate::{
    game::{
        base::{Action, say},
        playback::{Playback, Suggested},
        profile::Settings,
        scene::Explain,
        view::{Canvas, Member, Stage},
        widgets::{Kit, bold, icons, named},
    },
    sim::{
        Status,
        gears::{Direction, Gears, Turn, WheelNumber},
    },
};

const WAYS: [(Direction, &str, Action); 2] = [
    (Direction::Ccw, icon::ARROW_COUNTER_CLOCKWISE, Action::TurnCcw),
    (Direction::Cw, icon::ARROW_CLOCKWISE, Action::TurnCw),
];

pub fn pick_or_turn(
    In(action): In<Action>,
    playback: Res<Playback>,
    mut pick: ResMut<Pick>,
    mut stage: ResMut<Stage>,
) -> Option<Turn> {
    let gears = Gears::within(playback.board())?;
    let (layout, here) = (TrainLayout::of(gears), pick.0.index());
    let picked = match action {
        Action::TurnCcw => return Some(Turn::new(pick.0, Direction::Ccw)),
        Action::TurnCw => return Some(Turn::new(pick.0, Direction::Cw)),
        Action::Left => gears.cranks().rfind(|crank| crank.index() < here),
        Action::Right => gears.cranks().find(|crank| crank.index() > here),
        Action::Up => gears.cranks().rfind(|crank| crank.index() + layout.per_row <= here),
        Action::Down => gears.cranks().find(|crank| crank.index() >= here + layout.per_row),
        _ => None,
    }?;
    *pick = Pick(picked);
    stage.reveal(layout.bay(picked.index()));
    None
}

/// What else may be pointing at the train.
#[derive(SystemParam)]
pub struct Pointers<'w> {
    suggested: Res<'w, Suggested>,
    explain: Res<'w, Explain>,
}

/// Each crank has two buttons, and the halves of its wheel act as them too.
pub fn cranks_ui(
    (InMut(ui), InRef(board)): (InMut<Ui>, InRef<Response>),
    playback: Res<Playback>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    cues: Pointers,
    mut pick: ResMut<Pick>,
    kit: Kit,
) -> Option<Turn> {
    let Pointers { suggested, explain } = cues;
    // A lesson writes where the buttons are.
    let gears =
        Gears::within(playback.history().position()).filter(|_| explain.lesson.is_none())?;
    let layout = TrainLayout::of(gears);
    let pointer = board.hover_pos().map(|at| stage.world_from_screen(at));
    let (mut previewed, mut made) = (suggested.0.and_then(Gears::move_within), None);
    for wheel in layout
        .within(stage.visible())
        .map(WheelNumber::from_index)
        .filter(|&wheel| gears.has_crank(wheel))
    {
        let axle = layout.axle(wheel.index());
        for (way, glyph, action) in WAYS {
            let (turn, side) = (Turn::new(wheel, way), way.sign() as f32);
            let size = egui::vec2(1.2, 1.0) * (stage.scale() * 0.38).clamp(24.0, 44.0);
            let top = stage.screen_from_world(axle - vec2(0.0, 1.5));
            let rect = egui::Rect::from_center_size(
                top + egui::vec2(side * (size.x / 2.0 + 3.0), size.y / 2.0),
                size,
            );
            // The keys pick cranks, so these buttons stay out of the Tab order.
            let button = ui.interact(rect, board.id.with(turn), Sense::CLICK);
            let on_wheel =
                pointer.is_some_and(|at| at.distance(axle) < 1.0 && (at.x - axle.x) * side > 0.0);
            let pointed = button.hovered() || on_wheel;
            let lit = pointed || previewed == Some(turn);
            // In a long train, only the buttons in use stand out.
            if lit || wheel == pick.0 || layout.is_one_row() {
                kit.paint_icon_button(ui, rect, &button, glyph, lit);
            } else {
                let (font, ink) = (icons(size.y * 0.6), kit.colours().dim.into());
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, glyph, font, ink);
            }
            if wheel == pick.0 {
                let below = rect.center_bottom() + egui::vec2(0.0, 6.0);
                ui.painter().hline(
                    rect.x_range().shrink(4.0),
                    below.y,
                    egui::Stroke::new(3.0, kit.colours().accent),
                );
                let key = settings.key_label(action);
                ui.painter().text(
                    below + egui::vec2(0.0, 4.0),
                    Align2::CENTER_TOP,
                    key,
                    bold(12.0),
                    kit.colours().accent.into(),
                );
            }
            if pointed {
                previewed = Some(turn);
            }
            if named(button, &describe_turn(wheel, way, &kit)).clicked()
                || on_wheel && board.clicked()
            {
                (pick.0, made) = (wheel, Some(turn));
            }
        }
    }
    if let Some(chain) =
        previewed.filter(|_| playback.awaits_move()).and_then(|turn| gears.chain(turn).ok())
    {
        paint_arrows(&Canvas::new(ui, &stage, &kit), layout, chain);
    }
    made
}

pub fn turn_buttons_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    pick: Res<Pick>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    let width = ui.available_width();
    let mut button_ui = |ui: &mut Ui, glyph, action: Action, lit| {
        if kit
            .icon_ui(ui, glyph, &action.name(&kit), lit)
            .on_hover_text(settings.key_label(action))
            .clicked()
        {
            actions.write(action);
        }
    };
    button_ui(ui, icon::CARET_LEFT, Action::Left, false);
    let name = kit.strong(say!(kit, "wheel", number = pick.0.number()), 14.0);
    ui.add_sized([(width - 4.0 * 42.0).max(0.0), 34.0], egui::Label::new(name).truncate());
    button_ui(ui, icon::CARET_RIGHT, Action::Right, false);
    for (_, glyph, action) in WAYS {
        button_ui(ui, glyph, action, playback.status() == Status::Open);
    }
}

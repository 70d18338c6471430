//! A strip over the board: whose throw is being aimed, and whose come after it, up to par.

use bevy_egui::egui::{self, Align2, Sense, Stroke, StrokeKind, WidgetInfo, WidgetType};

use crate::{
    game::{
        attempt::Attempt,
        prelude::*,
        profile::Settings,
        puzzles::throwing::Forecast,
        scene::tiles::TileBoard,
        view::{Aiming, Stage},
    },
    sim::tiles::Side,
};

pub fn plugin(app: &mut App) {
    let is_wanted = |forecast: Res<Forecast>, settings: Res<Settings>| {
        forecast.0.is_some() && settings.throwers
    };
    app.add_panels(Draw::Overview, throwers_ui.run_if(is_wanted));
}

/// In points.
const CHIP: f32 = 20.0;
const MOST_SHOWN: usize = 16;

fn throwers_ui(
    pane: PaneOf<Aiming>,
    board: Single<&TileBoard>,
    attempt: Attempt,
    stage: Res<Stage>,
    kit: UiKit,
) {
    // A level of one throw has no order to show.
    let Some(par) = attempt.par.to_match().filter(|&par| par > 1) else { return };
    let count = par.saturating_sub(attempt.playback.made()).clamp(1, MOST_SHOWN);
    let sides: Vec<_> = board.side.in_turn().take(count).collect();
    let (colours, pitch) = (kit.colours(), CHIP + 3.0);
    let top =
        stage.screen_from_world(stage.framing.bounds.center().with_y(stage.framing.bounds.max.y));
    let strip = Align2::CENTER_TOP
        .anchor_size(stage.fit.clamp(top), egui::vec2(sides.len() as f32 * pitch, CHIP));
    let letters = sides.iter().map(|&side| initial(side, &kit)).collect::<Vec<_>>();
    let name = say!(kit, "throwers-to-par", sides = letters.join(" "));
    let response = pane.interact(strip, pane.id().with("throwers"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &name));
    response.on_hover_text(&name);
    for (index, (side, letter)) in sides.into_iter().zip(letters).enumerate() {
        let at = strip.left_center() + egui::vec2((index as f32 + 0.5) * pitch, 0.0);
        let coat = if side == Side::Left { colours.left } else { colours.right };
        let edge = if index == 0 { Stroke::new(2.0, colours.text) } else { Stroke::NONE };
        let chip = egui::Rect::from_center_size(at, egui::Vec2::splat(CHIP));
        pane.painter().rect(chip, 5.0, coat.mix(colours.panel, 0.55), edge, StrokeKind::Inside);
        pane.painter().text(at, Align2::CENTER_CENTER, letter, bold(11.5), colours.text.into());
    }
}

fn initial(side: Side, words: &Words) -> String {
    match side {
        Side::Left => say!(words, "left-initial"),
        Side::Right => say!(words, "right-initial"),
    }
}

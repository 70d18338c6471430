//! The card that tells of a win or a loss.

use bevy::prelude::{Commands, InMut, Res};
use bevy_egui::egui::{Align2, Button, Ui, vec2};

use super::{Advice, open_level::Attempt};
use crate::{
    game::{
        base::{Action, say},
        scene::Explain,
        screens::Go,
        view::Stage,
        widgets::{Kit, floating},
    },
    sim::{Aid, Loss, Puzzle, Status},
};

pub fn result_ui(
    InMut(ui): InMut<Ui>,
    Attempt { playback, par, open, library, records }: Attempt,
    stage: Res<Stage>,
    explain: Res<Explain>,
    advice: Res<Advice>,
    mut commands: Commands,
    kit: Kit,
) {
    if playback.status() == Status::Open
        || explain.lesson.is_some()
        || !matches!(*advice, Advice::None)
    {
        return;
    }
    let (made, aid) = (playback.made(), playback.history().line().aid);
    let stars = aid.stars(made, par.moves());
    let best = open.as_ref().and_then(|open| records.best(&open.key)).filter(|&best| best < made);
    let (title, detail) = match (playback.board().loss(), aid, par.moves()) {
        (Some(Loss::GemBroken), ..) => (say!(kit, "lost"), say!(kit, "lost-detail")),
        (_, Aid::Solution, _) => (say!(kit, "won-shown"), say!(kit, "won-shown-detail")),
        (_, Aid::Hint, _) => (say!(kit, "won"), say!(kit, "won-with-hint", count = made)),
        (.., Some(par)) if made <= par => {
            (say!(kit, "won-perfect"), say!(kit, "won-in-par", count = made))
        }
        (.., Some(par)) => (say!(kit, "won"), say!(kit, "won-over-par", count = made, par = par)),
        (.., None) => (say!(kit, "won"), say!(kit, "move-count", count = made)),
    };

    let top = stage.free.center_top() + vec2(0.0, (stage.free.height() * 0.16).max(80.0));
    floating("result", Align2::CENTER_TOP, top).show(ui.ctx(), |ui| {
        kit.floating_frame().inner_margin(18).show(ui, |ui| {
            ui.set_width(280.0);
            ui.vertical_centered(|ui| {
                if playback.status() == Status::Won {
                    kit.stars_ui(ui, stars, 40.0);
                }
                ui.label(kit.strong(title, 24.0));
                ui.label(kit.dim(detail).size(14.5));
                best.map(|best| ui.label(kit.dim(say!(kit, "best", count = best))));
            });
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                let mut button_ui = |button| ui.add_sized([136.0, 40.0], button).clicked();
                let again = if playback.status() == Status::Won {
                    say!(kit, "replay")
                } else {
                    Action::Restart.name(&kit)
                };
                if button_ui(Button::new(again)) {
                    commands.write_message(Action::Restart);
                }
                let won = open.as_ref().filter(|_| playback.status() == Status::Won);
                let onward = match won {
                    Some(open) if library.has_next(&open.origin) => say!(kit, "next"),
                    Some(_) => say!(kit, "more-levels"),
                    None => say!(kit, "take-back"),
                };
                if button_ui(kit.primary(onward)) {
                    match won {
                        Some(_) => commands.write_message(Go::Next),
                        None => commands.write_message(Action::Undo),
                    };
                }
            });
        });
    });
}

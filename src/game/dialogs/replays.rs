//! Watching and sharing the player's best win, and watching the replay that came with a level.

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        attempt::Attempt,
        playback::{Command, Play, Playback},
        prelude::*,
    },
    level::{self, Level},
    sim::{Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    let offer_ui = offer_ui.run_if(in_state(Dialog::ReplayOffer));
    app.add_panels(Draw::Dialogs, (offer_ui, replays_ui.run_if(in_state(Dialog::Replays))));
}

const BUTTON_HEIGHT: f32 = 40.0;

fn offer_ui(mut frame: DialogFrame, playback: Res<Playback>, mut commands: Commands, kit: UiKit) {
    frame.show("replay-offer", 440.0, |ui| {
        let level = playback.level();
        ui.label(about_attempt(level, &kit));
        let size = [ui.available_width(), BUTTON_HEIGHT];
        if ui.add_sized(size, kit.primary(say!(kit, "replay-play-first"))).clicked() {
            commands.set_state(Dialog::None);
        }
        if ui.add_sized(size, kit.choice(say!(kit, "replay-watch-theirs"), false)).clicked() {
            watch(&level.attempt, &mut commands);
        }
        ui.label(kit.dim(say!(kit, "replay-later")));
    });
}

fn replays_ui(
    mut frame: DialogFrame,
    attempt: Attempt,
    mut copier: Copier,
    mut commands: Commands,
    kit: UiKit,
) {
    frame.show("replays", 440.0, |ui| {
        let level = attempt.playback.level();
        if let Some(best) = attempt.best_win() {
            section_ui(ui, say!(kit, "replay-best", count = best.len()), &kit);
            watch_ui(ui, say!(kit, "replay-watch-best"), &best, &mut commands, &kit);
            let size = vec2(ui.available_width(), BUTTON_HEIGHT);
            if kit
                .labelled_ui(ui, icon::SHARE_NETWORK, say!(kit, "replay-copy-code"), size)
                .clicked()
            {
                let code = level::to_code(&Level::clone(level).with_attempt(best.clone()));
                copier.copy(code, say!(kit, "code-copied"));
            }
            ui.label(kit.dim(say!(kit, "replay-code-tip")));
            if kit
                .labelled_ui(ui, icon::LIST_NUMBERS, say!(kit, "replay-copy-moves"), size)
                .clicked()
            {
                copier.copy(level::write_moves(&best), say!(kit, "replay-moves-copied"));
            }
            if kit.labelled_ui(ui, icon::FILM_STRIP, say!(kit, "replay-gif"), size).clicked() {
                commands.set_state(Dialog::Export);
            }
        }
        if !level.attempt.is_empty() {
            section_ui(ui, say!(kit, "replay-theirs"), &kit);
            ui.label(about_attempt(level, &kit));
            watch_ui(ui, say!(kit, "replay-watch-theirs"), &level.attempt, &mut commands, &kit);
        }
    });
}

/// It tells how the attempt ends, and none of its moves.
fn about_attempt(level: &Level, words: &Words) -> String {
    let count = level.attempt.len();
    if level.board.is_solved_by(&level.attempt) {
        say!(words, "replay-wins", count = count)
    } else {
        say!(words, "replay-tries", count = count)
    }
}

fn watch_ui(ui: &mut Ui, name: String, moves: &[Move], commands: &mut Commands, kit: &UiKit) {
    if kit.labelled_ui(ui, icon::PLAY, name, vec2(ui.available_width(), BUTTON_HEIGHT)).clicked() {
        watch(moves, commands);
    }
}

fn watch(moves: &[Move], commands: &mut Commands) {
    commands.write_message(Command::Play(Play::Watch(moves.into())));
    commands.set_state(Dialog::None);
}

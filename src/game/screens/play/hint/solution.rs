//! Shows a win from the start. That costs the stars, so it asks first.

use crate::game::{
    attempt::Attempt,
    input::Asked,
    playback::{Command, Play},
    prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_observer(ask.run_if(in_state(Playing)));
    app.add_panels(Draw::Dialogs, solution_ui.run_if(in_state(Dialog::Solution)));
}

fn show(attempt: &Attempt) -> Option<Command> {
    Some(Command::Play(Play::Show(attempt.par.solution()?.to_vec())))
}

fn ask(asked: On<Asked>, attempt: Attempt, mut commands: Commands) {
    let Some(show) = show(&attempt).filter(|_| **asked == Action::Solution) else { return };
    // The editor's test has no stars, and an attempt that has seen the solution has none left.
    if attempt.open.is_none() || attempt.playback.history().line().aid.most_stars() == 0 {
        commands.write_message(show);
    } else {
        commands.set_state(Dialog::Solution);
    }
}

fn solution_ui(mut frame: DialogFrame, attempt: Attempt, mut commands: Commands, kit: UiKit) {
    frame.show("solution-question", 440.0, |ui| {
        let answers = [say!(kit, "solution-no"), say!(kit, "solution-yes")];
        if question_ui(ui, say!(kit, "solution-text"), answers, &mut commands, &kit) == Some(1) {
            show(&attempt).into_iter().for_each(|show| _ = commands.write_message(show));
        }
    });
}

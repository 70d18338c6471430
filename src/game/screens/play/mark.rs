//! A marked position, from which a plan can be tried and then taken back in one step.

use egui_phosphor::bold as icon;

use crate::{
    game::{
        input::Asked,
        navigation::Link,
        playback::{Command, Play, Playback, Timeline, level_opened},
        prelude::*,
        profile::Settings,
    },
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Mark>().add_observer(answer.run_if(in_state(Playing)));
    app.add_systems(Update, reset::<Mark>.run_if(level_opened).in_set(Phase::React));
}

/// The moves that lead to it.
#[derive(Resource, Default)]
pub struct Mark(Option<Vec<Move>>);

impl Mark {
    /// There is none before the first move, since Restart goes back there.
    pub fn pill(
        &self,
        playback: &Playback,
        settings: &Settings,
        words: &Words,
    ) -> Option<(Pill, Link)> {
        let named = |glyph, name| Pill { bare: false, ..Pill::icon(glyph, name) };
        let pill = match self.0.as_deref() {
            _ if !settings.planning => return None,
            None if playback.committed().is_empty() => return None,
            None => Pill::icon(icon::BOOKMARK_SIMPLE, Action::Mark.name(words)),
            Some(moves) if moves == playback.committed() => {
                named(icon::BOOKMARK_SIMPLE, say!(words, "mark-clear"))
            }
            Some(moves) => {
                named(icon::ARROW_U_UP_LEFT, say!(words, "mark-back", made = moves.len()))
            }
        };
        Some((pill.aside(settings.key_label(Action::Mark)), Link::Action(Action::Mark)))
    }
}

/// One key sets it, goes back to it, and there takes it away.
fn answer(
    asked: On<Asked>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut mark: ResMut<Mark>,
    mut commands: MessageWriter<Command>,
) {
    if **asked != Action::Mark || !settings.planning {
        return;
    }
    match &mark.0 {
        None => mark.0 = Some(playback.committed().to_vec()),
        Some(moves) if moves == playback.committed() => mark.0 = None,
        Some(moves) => {
            // A plan that was tried from the mark stays on the timeline, for Redo.
            if !playback.history().line().moves.starts_with(moves) {
                commands.write(Command::Play(Play::Rejoin(moves.clone())));
            }
            commands.write(Command::Timeline(Timeline::Seek(moves.len())));
        }
    }
}

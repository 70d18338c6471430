//! Undo that is held only peeks: the move comes back when it is let go.

use std::time::Duration;

use super::remark::Remark;
use crate::game::{
    input::{Asked, Held},
    playback::{Command, Playback, Timeline},
    prelude::*,
    profile::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_observer(begin.run_if(in_state(Playing)));
    app.add_systems(Update, hold.in_set(Phase::Decide));
    app.add_systems(OnExit(Playing), remove::<Peek>);
}

/// A shorter press is an undo, and stays.
const LEAST_HOLD: Duration = Duration::from_millis(500);

/// It exists from an undo until its key or button is let go.
#[derive(Resource)]
pub struct Peek {
    /// How many moves had been made.
    made: usize,
    began: Duration,
    is_held: bool,
}

/// Any other action ends it, and leaves the move undone.
fn begin(
    asked: On<Asked>,
    playback: Res<Playback>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let made = playback.committed().len();
    if **asked == Action::Undo && settings.planning && made > 0 && !playback.history().line().shown
    {
        commands.insert_resource(Peek { made, began: time.elapsed(), is_held: false });
    } else {
        commands.remove_resource::<Peek>();
    }
}

fn hold(mut peek: If<ResMut<Peek>>, held: Held, time: Res<Time<Real>>, mut commands: Commands) {
    commands.write_message(KeepAwake);
    if held.any() {
        peek.is_held = time.elapsed() - peek.began >= LEAST_HOLD;
        return;
    }
    commands.remove_resource::<Peek>();
    if peek.is_held {
        commands.write_message(Command::Timeline(Timeline::Seek(peek.made)));
    }
}

pub fn peek_remark(peek: Option<Res<Peek>>, words: Res<Words>) -> Option<Remark> {
    peek.filter(|peek| peek.is_held)
        .map(|peek| Remark::saying(say!(words, "peeking", made = peek.made)))
}

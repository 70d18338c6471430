//! Stepping from one level's script into the next, and keeping to a script whatever is tried.

use std::sync::Arc;

use crate::{
    game::{
        input::Asked,
        navigation::{Go, OpenLevel, ToOpen},
        playback::{Command, Cue, Play, Playback, Timeline, Way},
        prelude::*,
        profile::{Library, Origin},
        scene::{Explain, Teach},
        view::{Stage, Viewer},
    },
    level::Level,
    sim::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Deck>();
    app.add_systems(OnEnter(PlayMode::Presenting), take_up);
    app.add_systems(OnExit(PlayMode::Presenting), |mut stage: ResMut<Stage>| {
        stage.viewer = Viewer::Player
    });
    let presenting = || in_state(PlayMode::Presenting);
    app.add_systems(
        Update,
        (list_slides, turn_page, rejoin).chain().run_if(presenting()).in_set(Phase::React),
    );
    app.add_observer(answer.run_if(presenting()));
}

#[derive(Resource, Default)]
pub struct Deck {
    /// The moves that were on the timeline when the view or the level was opened.
    script: Vec<Move>,
    /// The level that they are for.
    level: Option<Arc<Level>>,
    /// The level that is being stepped back into, and so is to open at its end.
    going_back_to: Option<Origin>,
    /// The levels of the deck, and the open one's place among them.
    pub slides: Vec<Origin>,
    pub slide: Option<usize>,
    pub pseudocode: bool,
}

impl Deck {
    pub fn script(&self) -> &[Move] {
        &self.script
    }

    /// Whether a move has been tried that is not the script's.
    pub fn is_off_script(&self, playback: &Playback) -> bool {
        !self.script.starts_with(playback.committed())
    }
}

fn take_up(playback: Res<Playback>, mut deck: ResMut<Deck>, mut stage: ResMut<Stage>) {
    deck.script.clone_from(&playback.history().line().moves);
    deck.level = Some(playback.level().clone());
    stage.viewer = Viewer::Audience;
}

fn list_slides(open: If<Res<OpenLevel>>, library: Res<Library>, mut deck: ResMut<Deck>) {
    if open.is_changed() || library.is_changed() {
        deck.slides = library.run_of(&open.origin).collect();
        deck.slide = deck.slides.iter().position(|slide| *slide == open.origin);
    }
}

/// Takes up a level that has been opened, or whose file has changed.
fn turn_page(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    open: If<Res<OpenLevel>>,
    mut deck: ResMut<Deck>,
    mut commands: Commands,
) {
    let Some((_, opened)) = Cue::last_cut(cues.read()) else { return };
    if opened && deck.going_back_to.take().as_ref() == Some(&open.origin) {
        commands.write_message(Command::Timeline(Timeline::Seek(usize::MAX)));
    }
    let reloaded = deck.level.as_ref().is_none_or(|level| !Arc::ptr_eq(level, playback.level()));
    if reloaded && !opened && deck.is_off_script(&playback) {
        (deck.script, deck.level) =
            (playback.level().script().into(), Some(playback.level().clone()));
    } else if reloaded {
        commands.run_system_cached(take_up);
    }
}

/// Once all that was tried has been taken back, the rest of the script lies ahead again.
fn rejoin(playback: Res<Playback>, deck: Res<Deck>, mut commands: MessageWriter<Command>) {
    let at_rest = playback.is_changed() && playback.under_way().is_none();
    if at_rest && !deck.is_off_script(&playback) && playback.history().line().moves != deck.script {
        commands.write(Command::Play(Play::Rejoin(deck.script.clone())));
    }
}

fn answer(
    asked: On<Asked>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    mut deck: ResMut<Deck>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let lesson = explain.lesson.as_ref();
    let at_start = playback.committed().is_empty() && lesson.is_none();
    let at_end =
        playback.history().upcoming().is_none() && lesson.is_none_or(|lesson| lesson.is_at_end());
    match **asked {
        Action::StepForward
            if at_end && deck.is_off_script(&playback) && !deck.script.is_empty() =>
        {
            commands.write_message(Command::Play(Play::Rejoin(deck.script.clone())));
            if !explain.on {
                commands.write_message(Command::Timeline(Timeline::Step(Way::Forward)));
            }
        }
        Action::StepForward
            if at_end && let Some(next) = deck.slide.and_then(|at| deck.slides.get(at + 1)) =>
        {
            commands.write_message(Go::Open(ToOpen::Level(next.clone())));
        }
        Action::StepBack if at_start && let Some(place @ 1..) = deck.slide => {
            deck.going_back_to = Some(deck.slides[place - 1].clone());
            commands.write_message(Go::Open(ToOpen::Level(deck.slides[place - 1].clone())));
        }
        Action::Tools => {
            deck.pseudocode = !deck.pseudocode;
            if deck.pseudocode && !explain.on {
                commands.write_message(Teach::Enable(true));
            }
        }
        _ => {}
    }
    // Aiming is the start of trying a move, and stepping is the end of it.
    match **asked {
        Action::StepForward | Action::StepBack | Action::Play => stage.viewer = Viewer::Audience,
        action if action.draws() && action != Action::Throw => stage.viewer = Viewer::Player,
        _ => {}
    }
}

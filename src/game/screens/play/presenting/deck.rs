//! Stepping from one level's script into the next.

use super::script::{KeepScript, Script};
use crate::game::{
    input::Asked,
    navigation::{Go, OpenLevel, ToOpen},
    playback::{Command, Cue, Play, Playback, Timeline, Way},
    prelude::*,
    profile::{Library, Origin},
    scene::{Explain, Teach},
    view::{Stage, Viewer},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Deck>();
    let seat = |viewer| move |mut stage: ResMut<Stage>| stage.viewer = viewer;
    app.add_systems(OnEnter(PlayMode::Presenting), seat(Viewer::Audience));
    app.add_systems(OnExit(PlayMode::Presenting), seat(Viewer::Player));
    let presenting = || in_state(PlayMode::Presenting);
    app.add_systems(
        Update,
        (list_slides, turn_page)
            .chain()
            .run_if(presenting())
            .after(KeepScript)
            .in_set(Phase::React),
    );
    app.add_observer(answer.run_if(presenting()));
}

#[derive(Resource, Default)]
pub struct Deck {
    /// The level that is being stepped back into, and so is to open at its end.
    pub going_back_to: Option<Origin>,
    /// The levels of the deck, and the open one's place among them.
    pub slides: Vec<Origin>,
    pub slide: Option<usize>,
    pub pseudocode: bool,
}

impl Deck {
    /// To the end of the level before this one, if there is one.
    pub fn go_back(&mut self, commands: &mut Commands) {
        self.going_back_to = self.slide.and_then(|at| self.slides.get(at.checked_sub(1)?)).cloned();
        if let Some(before) = self.going_back_to.clone() {
            commands.write_message(Go::Open(ToOpen::Level(before)));
        }
    }
}

fn list_slides(open: If<Res<OpenLevel>>, library: Res<Library>, mut deck: ResMut<Deck>) {
    if open.is_changed() || library.is_changed() {
        deck.slides = library.run_of(&open.origin).collect();
        deck.slide = deck.slides.iter().position(|slide| *slide == open.origin);
    }
}

pub fn turn_page(
    mut cues: MessageReader<Cue>,
    open: If<Res<OpenLevel>>,
    mut deck: ResMut<Deck>,
    mut stage: ResMut<Stage>,
    mut commands: MessageWriter<Command>,
) {
    if Cue::last_cut(cues.read()).is_some_and(|(_, opened)| opened) {
        stage.viewer = Viewer::Audience;
        if deck.going_back_to.take().as_ref() == Some(&open.origin) {
            commands.write(Command::Timeline(Timeline::Seek(usize::MAX)));
        }
    }
}

fn answer(
    asked: On<Asked>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    script: Res<Script>,
    mut deck: ResMut<Deck>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    // The last move counts as made while it is still moving.
    let at_end = playback.committed().len() == playback.history().line().moves.len()
        && explain.lesson.as_ref().is_none_or(|lesson| lesson.is_at_end());
    match **asked {
        Action::StepForward
            if at_end && script.is_left_by(&playback) && !script.moves().is_empty() =>
        {
            commands.write_message(Command::Play(Play::Rejoin(script.moves().into())));
            if !explain.on {
                commands.write_message(Command::Timeline(Timeline::Step(Way::Forward)));
            }
        }
        Action::StepForward
            if at_end && let Some(next) = deck.slide.and_then(|at| deck.slides.get(at + 1)) =>
        {
            commands.write_message(Go::Open(ToOpen::Level(next.clone())));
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

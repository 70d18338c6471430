//! Which screen is up, and in which mode. Whoever owns a state cleans up as it is left.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{KeepAwake, Phase};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<PlayMode>().add_sub_state::<EditorMode>();
    app.init_state::<Dialog>().add_computed_state::<Playing>().add_computed_state::<BoardShown>();
    app.add_systems(
        Update,
        stay_awake
            .run_if(state_changed::<Screen>.or_eager(state_changed::<Dialog>))
            .in_set(Phase::Animate),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Nothing is shown until the first place has been opened.
    #[default]
    Starting,
    Title,
    Map,
    /// The cards of a pack that is not on the map.
    Levels,
    Play,
    Ending,
    Editor,
    /// The editor's view of a whole pack.
    PackEditor,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum PlayMode {
    #[default]
    Normal,
    /// The panels are hidden and the captions large.
    Presenting,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Editor)]
pub enum EditorMode {
    #[default]
    Drawing,
    Testing,
}

/// A level takes moves: on the play screen, or in the editor's test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playing;

impl ComputedStates for Playing {
    type SourceStates = (Screen, Option<EditorMode>);

    fn compute((screen, mode): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Play || mode == Some(EditorMode::Testing)).then_some(Self)
    }
}

/// The screen has a board in the world. An export, which never leaves `Starting`, has one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardShown;

impl ComputedStates for BoardShown {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        use Screen::*;
        matches!(screen, Starting | Title | Play | Editor).then_some(Self)
    }
}

/// What is open in front of the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Files,
    CannotOpen,
    Menu,
    Solution,
    Help,
    Credits,
    Settings,
    Learn,
    Open,
    Packs,
    Endless,
    Daily,
    Replays,
    /// Asks whether to play a level or to watch the replay that came with it.
    ReplayOffer,
    Export,
    Compare,
    Mistakes,
    /// The slides that come before a level.
    Intro,
    LevelWords,
    Unsaved,
    Conflict,
    Draft,
}

impl Dialog {
    pub fn is_open(self) -> bool {
        self != Self::None
    }
}

/// The states, for a system that only reads them.
#[derive(SystemParam)]
pub struct CurrentScreen<'w> {
    screen: Res<'w, State<Screen>>,
    play: Option<Res<'w, State<PlayMode>>>,
    playing: Option<Res<'w, State<Playing>>>,
}

impl CurrentScreen<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_drawing(&self) -> bool {
        self.screen() == Screen::Editor && !self.is_playing()
    }

    pub fn is_presenting(&self) -> bool {
        self.play.as_ref().is_some_and(|mode| **mode == PlayMode::Presenting)
    }
}

fn stay_awake(mut awake: MessageWriter<KeepAwake>) {
    awake.write_default();
}

/// A system for leaving a state that a resource belongs to.
pub fn reset<R: Resource<Mutability = bevy::ecs::component::Mutable> + Default>(
    mut resource: ResMut<R>,
) {
    *resource = default();
}

/// The same for a resource that exists only in that state.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

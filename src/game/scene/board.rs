//! The root of the board's entities, and the events that keep them in step with the simulation.
//!
//! Playback's cues are of any puzzle. Each is passed on here as an event of its own puzzle's type,
//! and all that its observers ask for is done before the next, however many come in one frame.

use crate::{
    game::{playback::Cue, prelude::*, view::Member},
    sim::{Kind, with_kind, with_puzzle},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, pass_on_cues.run_if(in_state(BoardShown)).in_set(Phase::Follow));
}

/// It is replaced for each level, puzzle and theme.
#[derive(Component)]
#[require(Transform, Visibility, DespawnOnExit<BoardShown> = DespawnOnExit(BoardShown))]
pub struct BoardRoot(Kind);

/// Show this position at once. [`Rested`] follows.
#[derive(Event)]
pub struct Cut<P: Member> {
    pub root: Entity,
    pub position: P,
    /// It is the first of its level.
    pub opened: bool,
}

/// The simulation did this.
#[derive(Event)]
pub struct Ticked<P: Member> {
    pub event: P::Event,
    /// Otherwise it is being hurried through, and makes no fuss.
    pub live: bool,
}

/// Nothing more will move, and the entities are in this position.
#[derive(Event)]
pub struct Rested<P: Member>(pub P);

fn pass_on_cues(
    mut cues: MessageReader<Cue>,
    root: Option<Single<(Entity, &BoardRoot)>>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let mut shown = root.map(|root| (root.0, root.1.0));
    let (mut opened, mut restyled) = (false, theme.is_changed());
    for cue in cues.read() {
        match (cue, shown) {
            (Cue::Opened, _) => opened = true,
            (Cue::Cut(board), _) => {
                let kind = board.kind();
                if let Some((old, _)) = shown.take_if(|(_, was)| opened || restyled || *was != kind)
                {
                    commands.entity(old).despawn();
                }
                let (root, _) =
                    *shown.get_or_insert_with(|| (commands.spawn(BoardRoot(kind)).id(), kind));
                with_puzzle!(&**board, own => {
                    commands.trigger(Cut { root, position: own.clone(), opened });
                    commands.trigger(Rested(own.clone()));
                });
                (opened, restyled) = (false, false);
            }
            (&Cue::Ticked { ref event, live }, Some((_, kind))) => with_kind!(kind, P => {
                if let Some(event) = P::event_within(event).cloned() {
                    commands.trigger(Ticked::<P> { event, live });
                }
            }),
            (Cue::Rested(board), Some(_)) => {
                with_puzzle!(&**board, own => commands.trigger(Rested(own.clone())))
            }
            (Cue::Ticked { .. } | Cue::Rested(_), None)
            | (Cue::Began(_) | Cue::Won | Cue::Lost, _) => {}
        }
    }
}

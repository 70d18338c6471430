//! How far the player has asked to be helped, and what the solver found.

use bevy::ecs::system::SystemParam;

use crate::{
    game::{
        attempt::Par,
        navigation::Link,
        playback::{Command, Cue, Play, Playback, Suggested, Timeline},
        prelude::*,
        profile::Settings,
        view::Drawable,
    },
    search::Advice,
    sim::{Aid, Milestone, Move, Puzzle, Status},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hinting>();
    app.add_systems(Update, (forget, climb, receive, give_move).chain().in_set(Phase::React));
    app.add_systems(OnExit(Playing), |mut hinting: ResMut<Hinting>| hinting.close());
}

/// The first two are free.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Rung {
    Sentence,
    Milestone,
    Move,
    Play,
}

#[derive(Resource, Default)]
pub struct Hinting {
    /// The level's `hint` sentence has been asked for. It then stands in place of the note.
    pub has_sentence: bool,
    /// How far the player has asked, in this position.
    pub rung: Option<Rung>,
    /// What the solver says of this position, once it has finished.
    pub advice: Option<Advice>,
    milestone: Option<Milestone>,
    search: Option<Job<(Advice, Option<Milestone>)>>,
}

impl Hinting {
    pub fn close(&mut self) {
        *self = Self { has_sentence: self.has_sentence, ..default() };
    }

    /// The milestone that is being shown.
    pub fn milestone(&self) -> Option<&Milestone> {
        self.milestone.as_ref().filter(|_| self.rung >= Some(Rung::Milestone))
    }

    /// The move that is being shown.
    pub fn next_move(&self) -> Option<Move> {
        let Some(Advice::Play { moves, .. }) = &self.advice else { return None };
        moves.first().copied().filter(|_| self.rung >= Some(Rung::Move))
    }

    fn next_rung(&self, playback: &Playback) -> Option<Rung> {
        let has_more_to_say = !self.has_sentence && !playback.level().hint.is_empty();
        Some(match (self.rung, playback.status()) {
            _ if playback.board().is_sandbox() => return None,
            (_, Status::Won) => return None,
            (None, Status::Open) if has_more_to_say => Rung::Sentence,
            (None | Some(Rung::Sentence), _) => Rung::Milestone,
            (Some(Rung::Milestone), _) => Rung::Move,
            (Some(Rung::Move | Rung::Play), _) => Rung::Play,
        })
    }
}

/// Knows what the hint button would do now.
#[derive(SystemParam)]
pub struct Ladder<'w> {
    playback: Res<'w, Playback>,
    hinting: Res<'w, Hinting>,
    settings: Res<'w, Settings>,
    words: Res<'w, Words>,
}

impl Ladder<'_> {
    /// The button, which says what it will cost.
    pub fn pill(&self) -> Option<(Pill, Link)> {
        let (words, key) = (&self.words, self.settings.key_label(Action::Hint));
        let rung = self.hinting.next_rung(&self.playback)?;
        let name = match rung {
            Rung::Milestone if self.hinting.rung.is_some() => say!(words, "hint-next-milestone"),
            Rung::Sentence | Rung::Milestone => Action::Hint.name(words),
            Rung::Move => say!(words, "hint-next-move"),
            Rung::Play => say!(words, "hint-play"),
        };
        let aside = match rung {
            Rung::Sentence | Rung::Milestone => say!(words, "hint-free", key = key),
            _ if self.playback.history().line().aid >= Aid::Hint => key,
            _ => say!(words, "hint-cost", key = key, stars = Aid::Hint.most_stars()),
        };
        Some((Pill::new(name).aside(aside).lit(rung == Rung::Play), Link::Action(Action::Hint)))
    }
}

fn forget(mut cues: MessageReader<Cue>, playback: Res<Playback>, mut hinting: ResMut<Hinting>) {
    for cue in cues.read().filter(|cue| matches!(cue, Cue::Opened | Cue::Began(_) | Cue::Cut(_))) {
        hinting.close();
        hinting.has_sentence &= !matches!(cue, Cue::Opened) && !playback.level().hint.is_empty();
    }
}

fn climb(
    mut actions: MessageReader<Action>,
    playback: Res<Playback>,
    par: Res<Par>,
    jobs: Res<Jobs>,
    mut hinting: ResMut<Hinting>,
    mut commands: MessageWriter<Command>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Hint) {
        // Going back throws moves away, so only a press after it has been offered does it.
        if let Some(Advice::GoBack { to, .. }) = hinting.advice {
            commands.write(Command::Timeline(Timeline::Seek(to)));
            continue;
        }
        let Some(rung) = hinting.next_rung(&playback) else { continue };
        hinting.has_sentence |= rung == Rung::Sentence;
        if hinting.rung.replace(rung).is_none() {
            let (history, guide, par) = (playback.history().clone(), par.guide(), par.moves());
            hinting.search = Some(jobs.search(history.start().search_limits(), move |limits| {
                let advice = guide.advise(&history, par, limits);
                let milestone = match &advice {
                    Advice::Play { moves, .. } => history.position().next_milestone(moves),
                    _ => None,
                };
                (advice, milestone)
            }));
        }
    }
}

fn receive(mut hinting: ResMut<Hinting>, mut awake: MessageWriter<KeepAwake>) {
    if let Some((advice, milestone)) = finished(&mut hinting.bypass_change_detection().search) {
        (hinting.advice, hinting.milestone) = (Some(advice), milestone);
        awake.write_default();
    }
}

/// A star is lost only once a move is really shown.
fn give_move(
    mut hinting: ResMut<Hinting>,
    mut suggested: ResMut<Suggested>,
    mut commands: MessageWriter<Command>,
) {
    let is_news = suggested.set_if_neq(Suggested(hinting.next_move()));
    let Some(mv) = suggested.0 else { return };
    commands.write_batch(is_news.then_some(Command::Play(Play::NoteAid(Aid::Hint))));
    if hinting.rung == Some(Rung::Play) {
        commands.write(Command::Play(Play::Move(mv)));
        hinting.close();
    }
}

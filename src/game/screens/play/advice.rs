//! Hints, as a ladder: the level's own sentence, which is free; the next move; and playing it.

use bevy::ecs::system::SystemParam;
use egui_phosphor::bold as icon;

use super::remark::Remark;
use crate::{
    game::{
        attempt::Par,
        navigation::Link,
        playback::{Command, Cue, Play, Playback, Suggested, Timeline},
        prelude::*,
        profile::Settings,
        view::{Described, Drawable},
    },
    search::{Advice, Guide, Reach},
    sim::{Aid, Move, Puzzle, Status},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hinting>().init_resource::<Nudged>();
    app.add_systems(Update, (forget, climb, receive, suggest).chain().in_set(Phase::React));
    app.add_systems(OnExit(Playing), |mut hinting: ResMut<Hinting>| *hinting = Hinting::None);
}

/// Whether the level's `hint` sentence has been asked for.
#[derive(Resource, Default)]
pub struct Nudged {
    pub given: bool,
    /// No move has been made since, so it comes before a caption or a warning.
    pub just_now: bool,
}

#[derive(Resource, Default)]
pub enum Hinting {
    #[default]
    None,
    Thinking {
        job: Job<Advice>,
        /// The player has pressed again already.
        then_play: bool,
    },
    Given(Advice),
}

impl Hinting {
    /// The move that a hint is showing.
    pub fn next_move(&self) -> Option<Move> {
        if let Self::Given(Advice::Play { moves, .. }) = self {
            moves.first().copied()
        } else {
            None
        }
    }
}

/// What the first rungs have to offer.
#[derive(Clone, Copy, PartialEq)]
enum Rung {
    Sentence,
    NextMove,
}

fn first_rung(playback: &Playback, nudged: &Nudged) -> Option<Rung> {
    match playback.status() {
        _ if playback.board().is_sandbox() => None,
        Status::Won => None,
        Status::Open if !nudged.given && !playback.level().hint.is_empty() => Some(Rung::Sentence),
        Status::Open | Status::Lost => Some(Rung::NextMove),
    }
}

/// Knows what the hint button would do now.
#[derive(SystemParam)]
pub struct Ladder<'w> {
    playback: Res<'w, Playback>,
    nudged: Res<'w, Nudged>,
    settings: Res<'w, Settings>,
    words: Res<'w, Words>,
}

impl Ladder<'_> {
    /// The button, which says what it will cost.
    pub fn pill(&self) -> Option<(Pill, Link)> {
        let (words, key) = (&self.words, self.settings.key_label(Action::Hint));
        let rung = first_rung(&self.playback, &self.nudged)?;
        let name = if self.nudged.given {
            say!(words, "hint-next-move")
        } else {
            Action::Hint.name(words)
        };
        let aside = match rung {
            Rung::Sentence => say!(words, "hint-free", key = key),
            Rung::NextMove if self.playback.history().line().aid >= Aid::Hint => key,
            Rung::NextMove => say!(words, "hint-cost", key = key, stars = Aid::Hint.most_stars()),
        };
        Some((Pill::new(name).aside(aside), Link::Action(Action::Hint)))
    }
}

fn forget(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    mut hinting: ResMut<Hinting>,
    mut nudged: ResMut<Nudged>,
) {
    for cue in cues.read().filter(|cue| matches!(cue, Cue::Opened | Cue::Began(_) | Cue::Cut(_))) {
        (*hinting, nudged.just_now) = (Hinting::None, false);
        nudged.given &= !matches!(cue, Cue::Opened) && !playback.level().hint.is_empty();
    }
}

fn climb(
    mut actions: MessageReader<Action>,
    playback: Res<Playback>,
    par: Res<Par>,
    jobs: Res<Jobs>,
    mut nudged: ResMut<Nudged>,
    mut hinting: ResMut<Hinting>,
    mut commands: MessageWriter<Command>,
) {
    for _ in actions.read().filter(|&&action| action == Action::Hint) {
        match (&mut *hinting, first_rung(&playback, &nudged)) {
            (Hinting::None, None) => {}
            (Hinting::None, Some(Rung::Sentence)) => {
                *nudged = Nudged { given: true, just_now: true }
            }
            (Hinting::None, Some(Rung::NextMove)) => {
                let (history, guide, par): (_, Guide, _) =
                    (playback.history().clone(), par.guide(), par.moves());
                let job = jobs.search(history.start().search_limits(), move |limits| {
                    guide.advise(&history, par, limits)
                });
                *hinting = Hinting::Thinking { job, then_play: false };
            }
            (Hinting::Thinking { then_play, .. }, _) => *then_play = true,
            (Hinting::Given(advice), _) => {
                commands.write_batch(follow(advice));
                *hinting = Hinting::None;
            }
        }
    }
}

fn follow(advice: &Advice) -> Option<Command> {
    match advice {
        Advice::Play { moves, .. } => {
            moves.first().copied().map(|it| Command::Play(Play::Move(it)))
        }
        &Advice::GoBack { to, .. } => Some(Command::Timeline(Timeline::Seek(to))),
        Advice::Unsolvable | Advice::GaveUp(_) => None,
    }
}

fn receive(
    mut hinting: ResMut<Hinting>,
    mut commands: MessageWriter<Command>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let Hinting::Thinking { job, then_play } = &*hinting else { return };
    let Some(advice) = job.take() else { return };
    if let Some(command) = follow(&advice) {
        commands.write(Command::Play(Play::NoteAid(Aid::Hint)));
        // Going back is only ever offered, since it throws moves away.
        if *then_play && matches!(command, Command::Play(Play::Move(_))) {
            commands.write(command);
        }
    }
    *hinting = Hinting::Given(advice);
    awake.write_default();
}

fn suggest(hinting: Res<Hinting>, mut suggested: ResMut<Suggested>) {
    suggested.set_if_neq(Suggested(hinting.next_move()));
}

pub fn advice_remark(
    playback: Res<Playback>,
    hinting: Res<Hinting>,
    par: Res<Par>,
    settings: Res<Settings>,
    words: Res<Words>,
) -> Option<Remark> {
    let offer = |name| {
        (
            Pill::new(name).aside(settings.key_label(Action::Hint)).lit(true),
            Link::Action(Action::Hint),
        )
    };
    let go_back = |made: usize| say!(words, "hint-go-back", made = made);
    let mut remark = match &*hinting {
        Hinting::None => return None,
        Hinting::Thinking { .. } => Remark::saying(say!(words, "hint-thinking")),
        &Hinting::Given(Advice::Play { shortest, par, .. }) => {
            let outcome = playback.history().position().clone().apply(hinting.next_move()?).ok()?;
            let [headline, _] = playback.board().describe_move(&outcome, &words);
            let mut remark =
                Remark { headline, pills: vec![offer(say!(words, "hint-play"))], ..default() };
            if let Reach::Missed(made) = par {
                remark.text = say!(words, "hint-par-missed", made = made);
                remark.pills.push((
                    Pill::new(go_back(made)),
                    Link::Command(Command::Timeline(Timeline::Seek(made))),
                ));
            } else if !shortest {
                remark.text = say!(words, "hint-maybe-longer");
            }
            remark
        }
        &Hinting::Given(Advice::GoBack { to, proved }) => {
            let text =
                if proved { say!(words, "hint-hopeless") } else { say!(words, "hint-none-found") };
            Remark { pills: vec![offer(go_back(to))], ..Remark::saying(text) }
        }
        Hinting::Given(Advice::Unsolvable) => Remark::saying(say!(words, "hint-unsolvable")),
        Hinting::Given(Advice::GaveUp(_)) => Remark::saying(say!(words, "hint-gave-up")),
    };
    let solution = Pill { bare: false, ..Pill::icon(icon::KEY, Action::Solution.name(&words)) };
    remark.pills.extend(
        par.solution()
            .map(|_| (solution.aside(say!(words, "no-stars")), Link::Action(Action::Solution))),
    );
    remark.pills.push((
        Pill::icon(icon::X, say!(words, "cancel")),
        Link::Run(|commands| commands.insert_resource(Hinting::None)),
    ));
    Some(remark)
}

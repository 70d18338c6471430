//! Seeded random commands of every kind. `LODESTONE_SOAK=100000` sets how many.

use std::{collections::HashSet, env, fs};

use bevy::prelude::State;
use fastrand::Rng;
use lodestone::{
    game::{
        base::{Action, BoardShown, Dialog, Playing, ThemeName},
        editor::Request,
        navigation::{Go, OpenLevel, Source, ToOpen},
        playback::{Command, Play, SetLevel, Timeline},
        profile::{Bindings, Library, Origin},
        scene::tiles::InCell,
        view::Workbench,
    },
    level::{self, Level, Pack},
    sim::{Kind, Puzzle},
};

use super::{
    ARCH, CARRIED, SCRIPTED, TOWER,
    rig::{FRAME, Rig},
};
use crate::{common::project, edit::random_edit};

const ZIP: &str = "pack.zip";
const TEXTS: [&str; 6] = [super::LETTING_GO, ARCH, CARRIED, SCRIPTED, TOWER, "Level("];
const COMMANDS_A_ROUND: usize = 500;

fn pick<T: Clone>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())].clone()
}

/// Any that a key can be given to, or one of a few others.
fn random_action(rng: &mut Rng) -> Action {
    let others = [Action::Number(2), Action::Swap, Action::Solution];
    pick(rng, &[&Bindings::DEFAULTS.map(|(action, _)| action)[..], &others].concat())
}

fn travel(rig: &mut Rig, go: Go) {
    // Unsaved work is dropped.
    if let Some(mut bench) = rig.app.world_mut().get_resource_mut::<Workbench>() {
        bench.saved = bench.document.reading().clone();
    }
    rig.send(go);
}

fn command(rig: &mut Rig, rng: &mut Rng) {
    let (level, file) = (rig.playback().level().clone(), rig.desk.path("level.ron"));
    let edit = random_edit(&level, rng);
    let testing = rig.app.world().contains_resource::<State<Playing>>();
    let bench = rig.app.world_mut().get_resource_mut::<Workbench>();
    match (rng.u8(..100), bench) {
        (..40, Some(mut bench)) if !testing => {
            bench.document.apply(&edit);
            bench.document.end_stroke();
            rig.frame(FRAME);
        }
        (..28, _) if !level.board.moves().is_empty() => {
            rig.send(Command::Play(Play::Move(pick(rng, &level.board.moves()))))
        }
        (..76, _) => rig.send(random_action(rng)),
        (..84, _) => rig.send(Command::Timeline(Timeline::Seek(rng.usize(..8)))),
        (..88, Some(_)) => rig.send(Request::SaveAs(file)),
        (..86, _) => fs::write(file, pick(rng, &TEXTS)).unwrap(),
        (..88, _) => {
            let changed: Level = edit.apply(&level);
            if level::read("", &level::to_ron(&changed)).level().is_some() {
                rig.send(Command::Level(SetLevel::Reload(changed.into())));
            }
        }
        (..92, _) => {
            let shelf = pick(rng, &rig.get::<Library>().shelves);
            let origins: Vec<_> =
                shelf.pack.all_entries().map(|entry| shelf.origin(entry)).collect();
            travel(rig, Go::Open(ToOpen::Level(pick(rng, &origins))));
        }
        (..93, _) => {
            travel(rig, Go::Open(ToOpen::Path(rig.desk.path(ZIP))));
            rig.send(Go::Open(ToOpen::Continue));
        }
        (..98, _) => {
            let copy = Source::Copy(level::read("", &level::to_ron(&level)).into());
            let (paste, edit) =
                (Go::Open(ToOpen::Paste(pick(rng, &TEXTS).into())), Go::Open(ToOpen::Edit(copy)));
            travel(
                rig,
                pick(
                    rng,
                    &[
                        Go::Open(ToOpen::Path(file)),
                        paste,
                        edit,
                        Go::Open(ToOpen::Edit(Source::Blank)),
                        Go::Levels,
                        Go::Ending,
                    ],
                ),
            );
        }
        _ => rig.settings().theme = pick(rng, &[ThemeName::Dark, ThemeName::Light]),
    }
    rig.open_dialog(Dialog::None);
}

/// The counts on the title screen with its machine stopped, once a change of theme has emptied the store of meshes.
fn census_at_rest(rig: &mut Rig) -> [usize; 2] {
    [Go::Map, Go::Title].into_iter().for_each(|go| travel(rig, go));
    rig.send(Command::Play(Play::Restart));
    (0..40).for_each(|_| rig.frame(15 * FRAME));
    for theme in [ThemeName::Contrast, ThemeName::Dark] {
        rig.settings().theme = theme;
        rig.frame(FRAME);
    }
    rig.census()
}

#[test]
fn no_run_of_commands_panics_puts_the_entities_out_of_step_or_leaks() {
    let commands = env::var("LODESTONE_SOAK").map_or(3000, |count| count.parse().unwrap());
    let (mut rig, mut rng, mut compared) = (Rig::new(), Rng::with_seed(18500), 0);
    Pack::write_zip(&project("tests/fixtures/format-2/pack"), &rig.desk.path(ZIP)).unwrap();
    let (at_rest, mut kinds, mut zipped) = (census_at_rest(&mut rig), HashSet::new(), 0);
    for _ in 0..commands / COMMANDS_A_ROUND {
        for _ in 0..COMMANDS_A_ROUND {
            command(&mut rig, &mut rng);
            (0..rng.u8(..3)).for_each(|_| rig.frame(rng.u32(..20) * FRAME));
            if rng.bool() {
                rig.send(Command::Play(Play::Finish));
            }
            if !rig.app.world().contains_resource::<State<BoardShown>>() {
                let world = rig.app.world_mut();
                assert_eq!(
                    world.query::<&InCell>().iter(world).count(),
                    0,
                    "a board outlived its screen"
                );
            } else if rig.playback().under_way().is_none() {
                rig.assert_in_step();
                compared += 1;
                kinds.insert(rig.playback().board().kind().name());
                let origin = rig.app.world().get_resource::<OpenLevel>().map(|open| &open.origin);
                if let Some(Origin::File(path)) = origin {
                    zipped += usize::from(path.starts_with(rig.desk.path(ZIP)));
                }
            }
        }
        assert_eq!(census_at_rest(&mut rig), at_rest);
    }
    assert!(compared > commands / 2 && zipped > 0 && kinds.len() == Kind::ALL.len());
}

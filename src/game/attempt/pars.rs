//! While a pack is shown, solves its levels in the background, one after another.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    game::{
        prelude::*,
        profile::{LevelKey, Library},
        view::Drawable,
    },
    search::{self, Findings},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pars>();
    for screen in [Screen::Levels, Screen::PackEditor] {
        app.add_systems(Update, solve.run_if(in_state(screen)).in_set(Phase::React));
        app.add_systems(OnExit(screen), |mut pars: ResMut<Pars>| pars.job = None);
    }
}

/// One hard level must not hold up the rest for long.
const SEARCH_TIME: Duration = Duration::from_secs(3);

#[derive(Resource, Default)]
pub struct Pars {
    pub known: BTreeMap<LevelKey, Findings>,
    job: Option<Job<(LevelKey, Findings)>>,
}

fn solve(
    library: Res<Library>,
    jobs: Res<Jobs>,
    mut pars: ResMut<Pars>,
    mut awake: MessageWriter<KeepAwake>,
) {
    if let Some((key, findings)) = finished(&mut pars.job) {
        pars.known.insert(key, findings);
        awake.write_default();
    }
    let Some(shelf) = library.shelves.get(library.shown).filter(|_| pars.job.is_none()) else {
        return;
    };
    let next = shelf.pack.all_entries().find_map(|entry| {
        let key = shelf.key(entry).filter(|&key| !pars.known.contains_key(key))?;
        Some((key.clone(), entry.reading.level()?.board.clone()))
    });
    pars.job = next.map(|(key, board)| {
        let limits = board.search_limits().with_time(SEARCH_TIME);
        jobs.search(limits, move |limits| (key, search::investigate(&board, limits)))
    });
}

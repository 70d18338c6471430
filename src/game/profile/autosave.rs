//! Loads a saved resource at the start, and has it written whenever it changes.

use std::path::PathBuf;

use bevy::ecs::component::Mutable;

use super::{Home, Store, Trouble, store::Saved};
use crate::game::prelude::*;

pub fn plugin<T: Saved + Resource<Mutability = Mutable>>(app: &mut App) {
    let (store, value, troubles) = Store::<T>::open(app.world().resource::<Home>());
    let mut saver = Saver { store, sent: value.clone(), merged: value.clone(), failing: false };
    let writer = Writer::new(move |value| saver.write(value));
    app.insert_resource(value).insert_resource(Autosave { writer, troubles });
    app.add_systems(Last, save::<T>);
}

#[derive(Resource)]
struct Autosave<T: Saved + Resource> {
    writer: Writer<T, Written<T>>,
    /// What the player has yet to be told.
    troubles: Vec<Trouble>,
}

/// A write that the game should hear of.
struct Written<T> {
    sent: T,
    /// What was sent, with all that other copies of the game have written.
    merged: T,
    troubles: Vec<Trouble>,
}

/// The writing thread's side.
struct Saver<T> {
    store: Store<T>,
    /// What the game last sent.
    sent: T,
    /// The same after the merge, which the game may not have heard of yet.
    merged: T,
    /// The last write failed, and the player knows.
    failing: bool,
}

impl<T: Saved> Saver<T> {
    fn write(&mut self, sent: T) -> Option<Written<T>> {
        let mut merged = sent.clone();
        merged.merge(&self.sent, self.merged.clone());
        let mut troubles =
            if self.store.is_saved(&merged) { Vec::new() } else { self.store.save(&mut merged) };
        if std::mem::replace(&mut self.failing, !self.store.is_saved(&merged)) {
            troubles.retain(|trouble| !matches!(trouble, Trouble::Failed(..)));
        }
        (self.sent, self.merged) = (sent.clone(), merged.clone());
        (merged != sent || !troubles.is_empty()).then_some(Written { sent, merged, troubles })
    }
}

/// A failed write is tried again at the next change, and at exit.
fn save<T: Saved + Resource<Mutability = Mutable>>(
    mut value: ResMut<T>,
    mut autosave: ResMut<Autosave<T>>,
    exits: MessageReader<AppExit>,
    jobs: Res<Jobs>,
    mut notify: Notify,
) {
    let Autosave { writer, troubles } = &mut *autosave;
    if value.is_changed() || !exits.is_empty() {
        writer.send(&jobs, value.clone());
    }
    if !exits.is_empty() {
        writer.finish();
    }
    for written in writer.reports() {
        value.merge(&written.sent, written.merged);
        troubles.extend(written.troubles);
    }
    for trouble in troubles.drain(..) {
        notify.problem(describe(trouble, &notify.words));
    }
}

fn describe(trouble: Trouble, words: &Words) -> String {
    let name = |path: PathBuf| path.display().to_string();
    match trouble {
        Trouble::Damaged(aside) => say!(words, "save-damaged", path = name(aside)),
        Trouble::Newer(own) => say!(words, "save-newer", path = name(own)),
        Trouble::Failed(path, why) => {
            say!(words, "save-failed", path = name(path), why = why.to_string())
        }
    }
}

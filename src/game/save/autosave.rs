//! Loads a saved resource at the start, and writes it whenever it changes.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{Home, Saved, Store, Trouble};
use crate::game::{look::say, notices::Notify};

pub fn plugin<T: Saved + Resource<Mutability = Mutable>>(app: &mut App) {
    let (store, value, troubles) = Store::<T>::open(app.world().resource::<Home>());
    app.insert_resource(value).insert_resource(Keeper { store, troubles, failing: false });
    app.add_systems(Last, save::<T>);
}

#[derive(Resource)]
struct Keeper<T: Saved + Resource> {
    store: Store<T>,
    /// What the player has yet to be told.
    troubles: Vec<Trouble>,
    /// The last write failed, and the player knows.
    failing: bool,
}

/// A failed write is tried again at the next change, and at exit.
fn save<T: Saved + Resource<Mutability = Mutable>>(
    mut value: ResMut<T>,
    mut keeper: ResMut<Keeper<T>>,
    (exits, mouse): (MessageReader<AppExit>, Res<ButtonInput<MouseButton>>),
    mut due: Local<bool>,
    mut notify: Notify,
) {
    *due |= value.is_changed();
    // Dragging a slider or the timeline changes things every frame, so that waits for the release.
    let dragging = mouse.pressed(MouseButton::Left) && !mouse.just_pressed(MouseButton::Left);
    if (!exits.is_empty() || !dragging && std::mem::take(&mut *due))
        && !keeper.store.is_saved(&value)
    {
        let troubles = keeper.store.save(&mut value);
        keeper.failing &= !keeper.store.is_saved(&value);
        keeper.troubles.extend(troubles);
    }
    for trouble in std::mem::take(&mut keeper.troubles) {
        let name = |path: std::path::PathBuf| path.display().to_string();
        notify.problem(match trouble {
            Trouble::Damaged(aside) => say!(notify.words, "save-damaged", path = name(aside)),
            Trouble::Newer(aside) => say!(notify.words, "save-newer", path = name(aside)),
            Trouble::Failed(..) if std::mem::replace(&mut keeper.failing, true) => continue,
            Trouble::Failed(path, why) => {
                say!(notify.words, "save-failed", path = name(path), why = why.to_string())
            }
        });
    }
}

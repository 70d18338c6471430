//! What goes on round a level while it is played: its par is worked out, its moves are recorded,
//! and its file is watched.

mod par;
mod pars;
mod record;
mod reload;
mod standing;

use bevy::prelude::*;
pub use par::Par;
pub use pars::Pars;
pub use standing::Attempt;

pub fn plugin(app: &mut App) {
    app.add_plugins((par::plugin, pars::plugin, record::plugin, reload::plugin, standing::plugin));
}

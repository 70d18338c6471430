//! What nearly every system needs: Bevy's own prelude, and the two lowest floors.

pub use bevy::prelude::*;

pub use super::{base::*, widgets::*};

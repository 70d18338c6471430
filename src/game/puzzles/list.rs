//! The one list of views.

use crate::game::{
    puzzles::{cave::CaveView, gears::GearsView},
    view::Views,
};

pub const VIEWS: Views = Views(&[&CaveView, &GearsView]);

//! The one list of views.

use crate::game::{
    puzzles::{cave::CaveView, gears::GearsView, machine::MachineView},
    view::Views,
};

pub const VIEWS: Views = Views(&[&CaveView, &GearsView, &MachineView]);

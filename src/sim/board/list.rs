//! The one list of puzzles.

/// Hands the list to the macro `$then`: each puzzle's type, folder, move and edit.
macro_rules! puzzles {
    ($then:ident) => {
        $then! {
            Cave in cave moves by Height edited by CaveEdit,
            Gears in gears moves by Turn edited by GearsEdit,
            Machine in machine moves by Height edited by MachineEdit,
        }
    };
}

pub(crate) use puzzles;

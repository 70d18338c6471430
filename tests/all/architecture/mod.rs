//! The two rules of the layout: no import runs upward, and a puzzle is named only where it lives.

mod source;

use lodestone::sim::Kind;
use source::{Crate, is_within};

/// Each line may import those above it. Modules on one line may not import each other.
/// A module belongs to the longest name here that it lies within.
const FLOORS: &[&[&str]] = &[
    &["disk", "text"],
    &["sim"],
    &["sim::cave", "sim::gears", "sim::machine"],
    &["sim::board"],
    &["level"],
    &["search"],
    &["edit", "lab"],
    &["game", "game::base"],
    &["game::widgets"],
    &["game::view"],
    &["game::playback"],
    &["game::scene"],
    &["game::profile"],
    &["game::input"],
    &["game::puzzles::clipboard"],
    &["game::puzzles::throwing", "game::puzzles::turning"],
    &["game::puzzles::cave", "game::puzzles::gears", "game::puzzles::machine"],
    &["game::puzzles"],
    &["game::export"],
    &["game::screens"],
    &["game::app"],
    &["cli"],
];

/// The modules that may name a puzzle, besides those that are called after it.
const MAY_NAME_PUZZLES: &[&str] = &[
    // The lists that register them, and their limits.
    "sim::board::list",
    "game::puzzles::list",
    "level::limits",
    // The dictionary of share codes, which can never change.
    "level::code",
    // The judge's code.
    "level::judge",
    "lab",
    "cli::run",
    "cli::stress",
];

/// The line of [`FLOORS`] that `module` is on, and its name there.
fn floor(module: &str) -> Option<(usize, &'static str)> {
    let all =
        FLOORS.iter().enumerate().flat_map(|(line, names)| names.iter().map(move |&n| (line, n)));
    all.filter(|(_, name)| is_within(module, name)).max_by_key(|(_, name)| name.len())
}

#[test]
fn no_import_runs_upward() {
    let (source, mut upward) = (Crate::read(), Vec::new());
    for module in source.modules.iter().filter(|module| !module.path.is_empty()) {
        let own = floor(&module.path).unwrap_or_else(|| panic!("{} has no floor", module.path));
        // A parent lists its children, whichever floors they are on.
        for target in source.imports(module).filter(|target| !is_within(target, &module.path)) {
            if floor(&target).is_some_and(|other| other != own && other.0 >= own.0) {
                upward.push(format!("{} imports {target}", module.path));
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn a_puzzle_is_named_only_in_its_own_folders_the_lists_and_the_judges_code() {
    let mut strays = Vec::new();
    for module in Crate::read().modules {
        if MAY_NAME_PUZZLES.iter().any(|allowed| is_within(&module.path, allowed)) {
            continue;
        }
        let words = module.words();
        for name in Kind::ALL.iter().map(|kind| kind.name()) {
            let is_its_own = module.path.split("::").any(|part| part == name);
            let is_it = |word: &String| word.trim_end_matches('s') == name.trim_end_matches('s');
            if !is_its_own && words.iter().any(is_it) {
                strays.push(format!("{} names {name}", module.path));
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn an_import_is_followed_through_brackets_and_re_exports() {
    let source = Crate::read();
    let module = source.modules.iter().find(|module| module.path == "level::moves").unwrap();
    let imports: Vec<_> = source.imports(module).collect();
    for expected in ["sim::board::forward::Board", "text::fault::Fault", "level::limits"] {
        assert!(imports.iter().any(|import| import == expected), "{imports:#?}");
    }
}

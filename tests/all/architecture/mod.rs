//! The rules of the layout: no import runs upward or in a circle, and a puzzle is named only where
//! it lives.

mod imports;
mod source;

use imports::{Crate, is_within};
use lodestone::sim::Kind;
use source::Source;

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
    &["game::prelude"],
    &["game::view"],
    &["game::playback"],
    &["game::scene"],
    &["game::profile"],
    &["game::input"],
    &["game::puzzles::clipboard", "game::puzzles::goal_tools"],
    &["game::puzzles::throwing", "game::puzzles::turning"],
    &["game::puzzles::cave", "game::puzzles::gears", "game::puzzles::machine"],
    &["game::puzzles"],
    &["game::export"],
    &["game::navigation"],
    &["game::attempt", "game::mine"],
    &["game::dialogs"],
    &[
        "game::screens::ending",
        "game::screens::map",
        "game::screens::picker",
        "game::screens::play",
        "game::screens::title",
    ],
    &["game::screens", "game::editor"],
    &["game::pack_editor"],
    &["game::app"],
    &["cli"],
];

/// The modules that may name a puzzle, besides those that are called after it.
const MAY_NAME_PUZZLES: &[&str] = &[
    // The lists that register them, and their limits.
    "sim::board::list",
    "level::limits",
    // The dictionary of share codes, which can never change.
    "level::code",
    // The daily level is a machine.
    "game::navigation::generated",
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
    let (all, mut upward) = (Crate::read(), Vec::new());
    for (module, source) in all.0.iter().filter(|(module, _)| !module.is_empty()) {
        let own = floor(module).unwrap_or_else(|| panic!("{module} has no floor"));
        let imports = all.imports(module, source.used.iter().chain(&source.exported));
        // A parent lists its children, whichever floors they are on.
        for (home, names) in imports.iter().filter(|(home, _)| !is_within(home, module)) {
            if floor(home).is_some_and(|other| other != own && other.0 >= own.0) {
                upward.push(format!("{module} imports {names:?} from {home}"));
            }
        }
    }
    assert!(upward.is_empty(), "{}", upward.join("\n"));
}

#[test]
fn no_module_of_the_core_is_in_an_import_circle() {
    let circles = Crate::read().circles(|module| !is_within(module, "game"));
    assert!(circles.is_empty(), "{circles}");
}

#[test]
fn no_module_of_the_game_is_in_an_import_circle() {
    let circles = Crate::read().circles(|module| is_within(module, "game"));
    assert!(circles.is_empty(), "{circles}");
}

#[test]
fn a_puzzle_is_named_only_in_its_own_folders_the_lists_and_the_judges_code() {
    let mut strays = Vec::new();
    for (module, source) in Crate::read().0 {
        if MAY_NAME_PUZZLES.iter().any(|allowed| is_within(&module, allowed)) {
            continue;
        }
        let words = source.words();
        for name in Kind::ALL.iter().map(|kind| kind.name()) {
            let is_its_own = module.split("::").any(|part| part == name);
            let is_it = |word: &String| word.trim_end_matches('s') == name.trim_end_matches('s');
            if !is_its_own && words.iter().any(is_it) {
                strays.push(format!("{module} names {name}"));
            }
        }
    }
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn a_circle_is_found_through_re_exports_globs_renames_inline_paths_and_macros() {
    let circles = |last: &str| {
        let files = [
            ("", "mod a; mod d;"),
            ("a", "mod b; mod c; pub use {b::*, c::C as Other};"),
            ("a::b", "use super::{Other as Renamed}; pub struct B(Renamed);"),
            ("a::c", "use crate::d::{self}; pub struct C(d::D);"),
            ("d", last),
        ];
        Crate(files.map(|(path, code)| (path.into(), Source::parse(code))).into()).circles(|_| true)
    };
    for closes in [
        "fn f() { crate::a::B::new(); }",
        "fn f() { vec![(super::a::B::new(), 1)]; }",
        "mod inner { use super::super::a::B; }",
    ] {
        let edges = "  a::b -> a::c: C\n  a::c -> d: D\n  d -> a::b: B\n";
        assert_eq!(circles(closes), format!("a circle of 3 modules:\n{edges}"));
    }
    assert_eq!(circles("/// Like [`crate::a::B`].\npub(in crate::a) struct D(ron::a::B);"), "");
}

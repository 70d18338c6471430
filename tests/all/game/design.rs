//! The solver's help in the editor: ideas, the intended solution, locks and offers.

use egui_kittest::kittest::Queryable;
use lodestone::{
    game::{
        base::Action,
        editor::{Offers, Study, Variety, Wishes},
    },
    sim::{Piece, Puzzle, tiles::Cell},
};

use super::{
    ARCH,
    editor::{editing, text},
    rig::Panels,
};

/// Only the top of the stalk can be broken, until its iron foot is mineral too.
const TWIG: &str = r####"Level(format: 3, title: "Twig", puzzle: Cave(rows: ["xxx", "#.*", "#.."], goal: Deliver))"####;
const SHELF: &str = r#"// Mine.
Level(format: 3, title: "Shelf", puzzle: Cave(rows: ["....", "x*x.", "xx.x"], goal: Deliver))"#;

fn counted(panels: &mut Panels) {
    panels
        .state_mut()
        .until("the ideas are counted", |rig| rig.get::<Variety>().counted.found().is_some());
    panels.rest();
}

fn designing(text: &str) -> Panels {
    let mut panels = editing(text).with_panels();
    panels.click("Design with the solver");
    counted(&mut panels);
    panels
}

fn search(panels: &mut Panels, button: &str) {
    panels.click(button);
    panels.state_mut().until("all are tried", |rig| !rig.get::<Offers>().is_searching());
    panels.rest();
}

#[test]
fn the_panel_lists_ideas_and_solutions_and_marks_idle_tiles() {
    let mut panels = designing(ARCH);
    panels.state_mut().until("it has looked", |rig| {
        let Study { solutions, first_moves, idle, .. } = rig.get();
        solutions.found().is_some() && first_moves.found().is_some() && idle.found().is_some()
    });
    panels.rest();
    assert!(panels.shows("marked on the board"));
    let panels = designing(SHELF);
    assert!(panels.shows("3 shortest solutions and 1 idea, such as 1, (1), 1."));
}

#[test]
fn the_author_is_told_when_another_idea_wins_as_fast_as_the_intended_one() {
    let mut panels = designing(TWIG);
    panels.click("Mark as the intended solution");
    counted(&mut panels);
    assert!(text(panels.state()).contains("intended: true") && !panels.shows("Another idea"));

    panels.click_at(panels.cell(0, 1));
    counted(&mut panels);
    assert!(
        panels.shows("Another idea wins as fast")
            && panels.shows("1 wins as fast as the intended 3.")
    );
    panels.click("Undo");
    counted(&mut panels);
    assert!(!panels.shows("Another idea"));
}

#[test]
fn a_win_that_is_played_can_be_marked_and_the_mark_goes_with_its_moves() {
    let mut rig = editing(SHELF);
    rig.send(Action::Swap);
    rig.play("1 3 1");
    let mut panels = rig.with_panels();
    panels.click("Mark as the intended solution");
    assert!(text(panels.state()).contains("moves: [1, 3, 1]"));
    panels.click("Erase");
    panels.click_at(panels.cell(0, 1));
    counted(&mut panels);
    assert!(panels.shows("The intended solution"));
    panels.click("Use these moves");
    assert!(!text(panels.state()).contains("intended"));
}

#[test]
fn an_offer_says_what_it_does_adds_no_idle_throw_and_leaves_a_locked_cell() {
    let mut panels = designing(SHELF);
    panels.click("Changes");
    panels.click("Tighter");
    search(&mut panels, "Suggest");
    let Piece::Tile(first) = panels.state().get::<Offers>().best[0].change.piece() else {
        panic!()
    };
    assert!(panels.shows(&format!("Column {}, height {} becomes", first.x + 1, first.y + 1)));
    assert!(panels.shows("solutions\u{a0}3\u{a0}→\u{a0}1"));

    panels.click("Lock cells and wheels");
    panels.click_at(panels.cell(first.x, first.y + 1));
    for _on_and_off in 0..2 {
        panels.click_at(panels.cell(3, 3));
    }
    assert_ne!(first, Cell::new(3, 2));
    assert_eq!(
        (&panels.state().get::<Wishes>().locked, text(panels.state())),
        (&vec![Piece::Tile(first)], SHELF)
    );
    panels.click("Harder");
    search(&mut panels, "Improve");
    let offers = panels.state().get::<Offers>().best.clone();
    let changes_it = |change: lodestone::sim::Tweak| change.piece() == Piece::Tile(first);
    assert!(offers.iter().all(|it| it.merit.idle <= 1
        && it.merit.par - it.merit.idle > 2
        && !it.changes().any(changes_it)));

    let card = panels.get_all_by_label_contains("Par\u{a0}3").next().unwrap().rect();
    panels.click_at(card.center());
    assert!(panels.state().playback().board().is_solved_by(&offers[0].solution));
    assert!(
        text(panels.state()).starts_with("// Mine.")
            && panels.state().get::<Offers>().best.is_empty()
    );
}

#[test]
fn the_choice_of_puzzle_stays_where_it_is_when_the_puzzle_changes() {
    let mut panels = editing(SHELF).with_panels();
    let top = panels.button("Cave").min;
    for puzzle in ["Gears", "Machine", "Cave"] {
        panels.click(puzzle);
        assert_eq!(panels.button("Cave").min, top, "{puzzle}");
    }
}

#[test]
fn a_wheel_is_set_in_the_panel_and_the_goals_stay_in_place() {
    let mut panels = editing(SHELF).with_panels();
    panels.click("Wheels");
    let goals = panels.button("Deliver");
    panels.click_at(panels.cell(3, 2));
    panels.click("Flip tooth 1");
    panels.click("Flip every tooth");
    assert!(text(panels.state()).contains("NSNSSSSS") && panels.button("Deliver") == goals);
    panels.click("Undo");
    assert!(text(panels.state()).contains("SNSNNNNN"));

    panels.click("Shape");
    let lamps = panels.button("Lamps").min;
    panels.click("Lamps");
    assert_eq!(panels.button("Lamps").min, lamps);
}

//! Explain mode, stepped forward and back.

use lodestone::game::{
    base::Action,
    scene::{Explain, caption},
};

use super::{CARRIED, SCRIPTED, figure, gripping_train, rig::Rig};

/// The lit line of pseudocode, the caption and the board.
fn step(rig: &mut Rig, action: Action) -> (usize, String, String) {
    rig.send(action);
    rig.settle();
    let lesson = rig.get::<Explain>().lesson.as_ref().unwrap();
    (lesson.line(), lesson.caption(rig.get()), rig.board())
}

#[test]
fn a_throw_goes_through_each_line_with_its_numbers_and_back_again() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.send(Action::Explain);
    let forward = [(); 8].map(|()| step(&mut rig, Action::StepForward));
    let (whole, hit, fallen) = ("xxx x.. x..", "xxx ... x..", "... xxx x..");
    let expected = [
        ("from the left at height 2", whole),
        ("column 1, and breaks it", hit),
        ("reaches 1 tile", hit),
        ("There are 2", hit),
        ("It is loose", hit),
        ("are 1, 2, 2. A cluster is stopped by its smallest: 1", hit),
        ("falls 1 row", fallen),
        ("fuse", fallen),
    ];
    for (index, ((line, caption, board), (words, picture))) in
        forward.iter().zip(expected).enumerate()
    {
        assert_eq!((*line, &**board), (index, picture));
        assert!(caption.contains(words), "{caption}");
    }
    for earlier in forward.iter().rev().skip(1) {
        assert_eq!(&step(&mut rig, Action::StepBack), earlier);
    }
    rig.send(Action::StepBack);
    assert_eq!((&*rig.made(), &*rig.board()), ("", whole));
    rig.assert_in_step();
}

#[test]
fn a_throw_that_drops_nothing_is_under_way_until_its_last_step() {
    let mut rig = Rig::playing("1 2\nxx\n1\n1");
    rig.send(Action::Explain);
    let mut under_way = |action| {
        step(&mut rig, action);
        rig.playback().under_way().is_some()
    };
    assert_eq!([Action::StepForward; 5].map(&mut under_way), [true, true, true, true, false]);
    assert!(under_way(Action::StepBack));
}

#[test]
fn contacts_are_judged_before_any_wheel_turns() {
    let mut rig = Rig::playing(CARRIED);
    let before = rig.board();
    rig.send(Action::Explain);
    let steps = [Action::TurnCcw, Action::StepForward, Action::StepForward, Action::StepForward]
        .map(|action| step(&mut rig, action));
    assert_eq!(
        steps.each_ref().map(|(line, _, board)| (*line, *board == before)),
        [(0, true), (2, true), (3, false), (4, false)]
    );
    assert!(steps[0].1.contains("wheel 1 shows S to wheel 2’s N"));
    assert!(steps[3].1.contains("1 wheel shows S"));
}

#[test]
fn leaving_in_the_middle_of_a_lesson_finishes_its_move() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.send(Action::Explain);
    step(&mut rig, Action::StepForward);
    rig.send(Action::Explain);
    assert_eq!(rig.made(), "2");
    rig.assert_in_step();
}

#[test]
fn a_step_past_the_end_and_back_returns_to_the_last_step() {
    let mut rig = Rig::playing(SCRIPTED);
    rig.send(Action::Explain);
    let forward = [(); 8].map(|()| step(&mut rig, Action::StepForward));
    rig.send(Action::StepForward);
    assert!(rig.get::<Explain>().lesson.is_none());
    assert_eq!(step(&mut rig, Action::StepBack), forward[7]);
}

/// What is said at each step of the first move of a script.
fn captions(text: &str) -> Vec<String> {
    let (mut rig, mut all) = (Rig::playing(text), Vec::new());
    rig.send(Action::Explain);
    while rig.get::<Explain>().lesson.as_ref().is_none_or(|lesson| !lesson.is_at_end()) {
        step(&mut rig, Action::StepForward);
        if rig.get::<Explain>().lesson.as_ref().is_some_and(|lesson| lesson.round.is_none()) {
            all.extend(caption(rig.playback(), rig.get(), rig.get()));
        }
    }
    all
}

#[track_caller]
fn assert_says(caption: &str, words: &str) {
    assert!(caption.contains(words), "{caption}");
}

#[test]
fn the_authors_caption_follows_the_last_step_of_its_move() {
    let all = captions(&figure("long-caption.ron"));
    let told: Vec<_> = (0..all.len()).filter(|&step| all[step].contains("One row only")).collect();
    assert_eq!(told, [7]);
    assert_says(&all[7], "fuse");
}

#[test]
fn gaps_are_listed_from_the_left_or_else_the_smallest_is_placed() {
    // The arm on the right hangs lowest, so it would come first from the floor up.
    let arms = "5 4\nxxxx\nx..x\nx..x\nx...\nx...\n1\n5\n";
    assert_says(&captions(arms)[5], "are 4, 4, 2. A cluster is stopped by its smallest: 2.");
    let many = &captions(&figure("many-gaps.txt"))[5];
    assert_says(many, "15 gaps under exposed tiles, the largest 4");
    assert_says(many, "smallest: 1, as in column 15");
}

#[test]
fn every_loose_cluster_is_accounted_for() {
    let in_turn = captions(&figure("two-loose.txt"));
    assert_says(
        &in_turn[4],
        "Cluster 1 has no tile at height 1, and will fall. Cluster 3 is loose too, but hangs",
    );

    let rows = r#"[".xx....", ".x.....", ".xxxx..", ".x..x..", "....x..", "....x.."]"#;
    let together =
        captions(&format!(r#"(format: 1, title: "A", puzzle: Cave(rows: {rows}, moves: [4]))"#));
    assert_says(&together[4], "Clusters 1, 3 have");
    assert_says(&together[5], "Cluster 1 has 3, 1, so 1. For cluster 3 that is 2.");
    assert_says(&together[6], "Cluster 1 falls 1 row. Cluster 3 falls 2 rows.");
}

#[test]
fn a_run_of_grips_is_one_step_each_way_from_the_crank() {
    let from_the_end = captions(&gripping_train(1000, 1));
    assert_eq!(from_the_end.len(), 4);
    assert_says(
        &from_the_end[0],
        "from wheel 1 to wheel 1000, the poles differ at all 999 contacts",
    );
    let from_within = captions(&gripping_train(10, 3));
    assert_says(&from_within[0], "from wheel 1 to wheel 3");
    assert_says(&from_within[1], "from wheel 3 to wheel 10");

    let machine = r##"(format: 2, title: "A", puzzle: Machine(rows: ["1234", "#..."],
        wheels: ["NNSNNNNN", "NNSNNNNN", "NNSNNNNN", "NNSNNNNN"], moves: [2]))"##;
    assert_says(&captions(machine)[2], "each of these 3 contacts");
}

#[test]
fn the_titles_machine_runs_after_a_level_is_left_in_explain_mode() {
    let mut rig = Rig::playing(super::TOWER);
    rig.send(Action::Explain);
    rig.send(lodestone::game::navigation::Go::Title);
    assert!(rig.playback().is_playing());
}

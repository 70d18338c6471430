//! Explain mode, stepped forward and back.

use lodestone::game::{base::Action, scene::Explain};

use super::{CARRIED, SCRIPTED, rig::Rig};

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

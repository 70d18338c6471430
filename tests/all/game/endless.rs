//! Choosing generated levels, and going on from one to the next.

use lodestone::{
    game::{
        base::{Dialog, Screen},
        navigation::{Go, OpenLevel, ToOpen},
    },
    search::{Difficulty, Kind},
};

use super::rig::Rig;

fn choice(rig: &Rig) -> (Kind, u8) {
    let (kind, difficulty) = rig.get::<OpenLevel>().endless_choice().unwrap();
    (kind, difficulty.number())
}

#[test]
fn the_choice_is_remembered_and_going_back_leads_to_it() {
    let mut panels = Rig::new().with_panels();
    for button in ["Endless", "Gears", "1"] {
        panels.click_at(panels.button(button).center());
    }
    let mut panels = Rig::at(panels.state().desk.clone()).with_panels();
    panels.click("Endless");
    panels.click("New level");
    assert_eq!(choice(panels.state()), (Kind::Gears, 1));

    panels.click("Endless");
    assert_eq!(
        (panels.state().screen(), panels.state().dialog()),
        (Screen::Title, Dialog::Endless)
    );
}

#[test]
fn the_level_that_was_made_ahead_is_used_once_and_only_for_its_own_choice() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Endless(Kind::Cave, Difficulty::ALL[1])));
    let mut titles = vec![rig.playback().level().title.clone()];
    for _ in 0..2 {
        rig.send(Go::Open(ToOpen::Next));
        assert_eq!(choice(&rig), (Kind::Cave, 2));
        titles.push(rig.playback().level().title.clone());
    }
    assert!(titles[0] != titles[1] && titles[1] != titles[2], "{titles:?}");
    rig.send(Go::Open(ToOpen::Endless(Kind::Gears, Difficulty::ALL[0])));
    assert_eq!(choice(&rig), (Kind::Gears, 1));
}

//! Every theme can be read, in every look, and a level wears its pack's.

use std::collections::BTreeSet;

use bevy::color::{Luminance, Oklaba, color_difference::EuclideanDistance as _};
use lodestone::{
    game::{
        base::{Colours, Look, Paint, Theme, ThemeName},
        navigation::{Go, Source, ToOpen},
    },
    level::Pack,
};

use super::{CARRIED, TOWER, rig::Rig};
use crate::common::command::Desk;

const THEMES: [ThemeName; 3] = [ThemeName::Dark, ThemeName::Light, ThemeName::Contrast];

/// Each theme, plain and in each look, with a name for it.
fn every_palette() -> impl Iterator<Item = (String, Colours)> {
    let looks = || Look::all().iter().map(Some).chain([None]);
    THEMES.into_iter().flat_map(move |theme| {
        looks().map(move |look| {
            (
                format!("{theme:?} {:?}", look.map(|look| &look.name)),
                Theme::named(theme).wearing(look).colours,
            )
        })
    })
}

fn contrast(one: Paint, other: Paint) -> f32 {
    let ratio = (one.linear().luminance() + 0.05) / (other.linear().luminance() + 0.05);
    ratio.max(ratio.recip())
}

#[test]
fn text_has_a_contrast_of_4_5_in_every_theme_and_look() {
    for (name, c) in every_palette() {
        let on_panels =
            [c.text, c.dim, c.accent, c.danger].map(|ink| [(ink, c.panel), (ink, c.card)]);
        let on_the_scene =
            [(c.text, c.halo), (c.text, c.ground), (c.text, c.night), (c.dim, c.night)];
        let others = [
            (c.text, c.button),
            (c.on_accent, c.accent),
            (c.on_pole, c.north),
            (c.on_pole, c.south),
        ];
        for (ink, ground) in on_panels.into_iter().flatten().chain(on_the_scene).chain(others) {
            assert!(
                contrast(ink, ground) >= 4.5,
                "{name}: {ink:?} on {ground:?} has {}",
                contrast(ink, ground)
            );
        }
    }
}

#[test]
fn mineral_stands_out_and_a_crank_shows_in_greyscale_in_every_theme_and_look() {
    let apart = |one: Paint, other: Paint| Oklaba::from(one.0).distance(&other.0.into());
    let mut faults = Vec::new();
    for (name, c) in every_palette() {
        let checks = [
            ("mineral and iron", apart(c.mineral, c.iron), 0.09),
            ("mineral and gem", apart(c.mineral, c.gem), 0.12),
            ("mineral and backdrop", contrast(c.mineral, c.halo), 1.7),
            ("crank and none", contrast(c.brass, c.steel), 1.3),
        ];
        faults.extend(
            checks
                .into_iter()
                .filter(|(_, is, least)| is < least)
                .map(|check| format!("{name}: {check:?}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn amber_has_the_hue_of_a_gem_and_so_is_much_darker() {
    for theme in THEMES {
        let colours = Theme::named(theme).wearing(Look::named("amber")).colours;
        assert!(contrast(colours.mineral, colours.gem) >= 2.5, "{theme:?}");
    }
}

#[test]
fn no_look_changes_gems_iron_the_accent_or_the_poles() {
    let fixed = |Theme { colours: c, .. }| [c.gem, c.iron, c.accent, c.north, c.south];
    for (theme, look) in THEMES
        .map(Theme::named)
        .iter()
        .flat_map(|theme| Look::all().iter().map(move |look| (theme, look)))
    {
        assert_eq!(fixed(theme.wearing(Some(look))), fixed(theme.clone()));
    }
}

#[test]
fn every_chapter_has_a_look_of_its_own_and_the_manual_lists_them() {
    let manual = std::fs::read_to_string(crate::common::project("docs/levels.md")).unwrap();
    let (campaign, mut taken) = (Pack::built_in(), BTreeSet::new());
    let on_the_map = campaign.chapters.iter().filter(|shelf| shelf.entries.is_empty());
    for chapter in on_the_map.flat_map(|shelf| &shelf.chapters) {
        assert!(
            Look::named(&chapter.look).is_some() && taken.insert(&chapter.look),
            "{}",
            chapter.title
        );
    }
    Look::all()
        .iter()
        .for_each(|look| assert!(manual.contains(&format!("`{}`", look.name)), "{}", look.name));
}

#[test]
fn a_level_wears_the_look_of_its_pack_and_an_unknown_one_is_the_default() {
    let files = [
        ("pack/pack.ron", r#"Pack(format: 2, title: "P", look: "garnet")"#),
        ("pack/a/1.ron", TOWER),
        ("pack/b/pack.ron", r#"Pack(format: 2, title: "B", look: "cheese")"#),
        ("pack/b/1.ron", CARRIED),
    ];
    let mut rig = Rig::at(Desk::with(&files).into());
    rig.send(Go::Open(ToOpen::Path(rig.desk.path("pack"))));
    rig.send(Go::Open(ToOpen::Continue));
    rig.settings().theme = ThemeName::Light;
    rig.play("2");
    assert_eq!(*rig.get::<Theme>(), Theme::named(ThemeName::Light).wearing(Look::named("garnet")));
    assert_ne!(rig.get::<Theme>().colours.mineral, Theme::named(ThemeName::Light).colours.mineral);
    rig.assert_in_step();
    rig.send(Go::Open(ToOpen::Next));
    assert_eq!(*rig.get::<Theme>(), Theme::named(ThemeName::Light));
}

#[test]
fn a_level_has_its_own_look_before_its_packs_in_play_and_in_the_editor() {
    let own = TOWER.replace("title:", "look: \"ice\", title:");
    let heading = r#"Pack(format: 3, title: "P", look: "garnet")"#;
    let mut rig = Rig::at(
        Desk::with(&[("p/pack.ron", heading), ("p/1.ron", &own), ("p/a/2.ron", TOWER)]).into(),
    );
    for (file, look) in [("p/1.ron", "ice"), ("p/a/2.ron", "garnet")] {
        for open in [ToOpen::Path, |file| ToOpen::Edit(Source::File(file))] {
            rig.send(Go::Title);
            rig.send(Go::Open(open(rig.desk.path(file))));
            assert_eq!(rig.get::<Theme>().look, Look::named(look));
        }
    }
    let mut panels = rig.with_panels();
    panels.click("The pack’s: Garnet");
    panels.click("Jade");
    let rig = panels.state();
    assert_eq!(
        (&*rig.playback().level().look, rig.get::<Theme>().look),
        ("jade", Look::named("jade"))
    );
}

#[test]
fn render_draws_in_the_look_of_the_pack_the_level_or_the_option() {
    let own = TOWER.replace("title:", "look: \"garnet\", title:");
    let heading = r#"Pack(format: 3, title: "P", look: "garnet")"#;
    let desk = Desk::with(&[("p/pack.ron", heading), ("p/1.ron", TOWER), ("own.ron", &own)]);
    let picture = |more: &[&str]| {
        let ran = desk.run(&[&["render", "-o", "a.png", "--size=96x64", "--at=0"], more].concat());
        assert_eq!(ran.status, 0, "{ran:#?}");
        std::fs::read(desk.path("a.png")).unwrap()
    };
    let garnet = picture(&["p/1.ron"]);
    assert!(garnet == picture(&["own.ron"]) && garnet != picture(&["own.ron", "--look=ice"]));
    desk.run(&["render", "own.ron", "-o", "a.png", "--look=jaed"]).assert_refused("jade");
}

#[test]
fn a_pasted_script_plays_although_the_look_changes_as_it_opens() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Continue));
    rig.send(Go::Open(ToOpen::Paste("1 4\nxxxx\n3\n1 1 1".into())));
    rig.settle();
    assert_eq!(rig.made(), "1 1 1");
}

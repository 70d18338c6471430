//! What differs from one desktop to another: screens, fonts and the names of keys. Also the credits.

use std::{fs, sync::Arc};

use bevy::math::uvec2;
use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId};
use egui_kittest::kittest::Queryable;
use lodestone::game::{
    base::{Action, shortcut_label},
    profile::{Settings, WindowSize},
    widgets::HangulFont,
};

use super::{rig::Rig, words::source};
use crate::common::{command::Desk, project};

#[test]
fn the_first_window_leaves_room_for_its_title_and_the_task_bar() {
    for (screen, size) in [
        (uvec2(1920, 1080), uvec2(1280, 720)),
        // The same at 150%.
        (uvec2(1280, 720), uvec2(1264, 600)),
        (uvec2(640, 480), uvec2(640, 400)),
    ] {
        assert_eq!(WindowSize::default().on(Some(screen)), size);
    }
}

#[test]
fn a_saved_size_is_kept_on_its_own_screen_and_fitted_to_a_smaller_one() {
    let fixture = fs::read_to_string(project("tests/fixtures/window-1/window.ron")).unwrap();
    let rig = Rig::at(Desk::with(&[(".home/window.ron", &fixture)]).into());
    let saved = rig.get::<WindowSize>();
    assert!(saved.maximized);
    assert_eq!(saved.on(Some(uvec2(1920, 1080))), uvec2(1500, 1000));
    assert_eq!(saved.on(Some(uvec2(1366, 768))), uvec2(1350, 648));
}

#[test]
fn an_absurd_size_is_brought_within_reason_and_a_damaged_one_costs_no_setting() {
    let open = |window| {
        let settings = (".home/settings.ron", "(format: 1, muted: true)");
        Rig::at(Desk::with(&[(".home/window.ron", window), settings]).into())
    };
    let rig = open("(format: 1, size: (4000000000, 0))");
    assert_eq!(rig.get::<WindowSize>().on(None), uvec2(4096, 400));

    let rig = open("(format: 1, size: (");
    assert!(rig.notices().contains("window.damaged-1.ron") && rig.get::<Settings>().muted);
}

/// The width of a word in one font.
fn width(font: Arc<FontData>) -> f32 {
    let (context, mut fonts) = (egui::Context::default(), FontDefinitions::empty());
    fonts.font_data.insert("only".into(), font);
    fonts.families.insert(FontFamily::Proportional, vec!["only".into()]);
    context.set_fonts(fonts);
    let mut width = 0.0;
    let output = context.run_ui(egui::RawInput::default(), |ui| {
        let font = FontId::proportional(40.0);
        width = ui.painter().layout_no_wrap("mineral".into(), font, Color32::WHITE).size().x;
    });
    output.drop_without_applying_deltas();
    width
}

#[test]
fn a_variable_hangul_font_is_given_a_regular_and_a_bold_weight() {
    // Inter is the variable font at hand, so it goes by another's name.
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(damascene_fonts_inter::INTER_VARIABLE.into());
    let mut face = fonts.faces().next().unwrap().clone();
    face.families[0].0 = "Noto Sans KR".into();
    fonts.push_face_info(face);

    let [regular, bold] = HangulFont::among(&fonts).0.unwrap();
    assert!(!regular.tweak.coords.as_ref().is_empty(), "the default weight may be a hairline");
    assert!(width(bold) > width(regular) + 2.0);
}

#[test]
fn a_shortcut_is_labelled_with_the_key_of_this_system() {
    assert_eq!(shortcut_label('S'), if cfg!(target_os = "macos") { "Cmd+S" } else { "Ctrl+S" });
    let texts = source(&project("assets/locales")) + &source(&project("src/game/screens"));
    let fixed = |line: &&str| line.contains("Ctrl") && !line.trim_start().starts_with("//");
    assert_eq!(texts.lines().find(fixed), None);
}

#[test]
fn the_credits_are_behind_the_help_and_show_each_fonts_licence() {
    let mut rig = Rig::new();
    rig.send(Action::Help);
    let mut panels = rig.with_panels();
    panels.get_by_label("Credits").click_accesskit();
    panels.rest();
    for font in ["Inter", "Phosphor Icons", "Hack", "Noto Emoji", "emoji-icon-font"] {
        assert!(panels.shows(font), "{font}");
    }
    assert!(panels.shows("bevy") && !panels.shows("Canonical"));
    panels.click("Ubuntu Light");
    assert!(panels.shows("Canonical") && panels.shows("UBUNTU FONT LICENCE"));
}

//! The one way in for someone who is here to learn the algorithms.

use bevy_egui::egui::vec2;
use egui_phosphor::bold as icon;

use crate::game::{
    navigation::{Go, Link},
    prelude::*,
    profile::Library,
};

pub fn learn_ui(mut frame: DialogFrame, library: Res<Library>, mut commands: Commands, kit: UiKit) {
    let galleries =
        library.in_the_picker().filter(|(_, shelf)| shelf.built_in).map(|(index, shelf)| {
            (
                icon::IMAGES,
                shelf.pack.title_in(kit.tag()).into(),
                say!(kit, "learn-gallery"),
                Link::Go(Go::Shelf(index)),
            )
        });
    let others = [
        (
            icon::CLIPBOARD_TEXT,
            say!(kit, "learn-paste"),
            say!(kit, "learn-paste-detail"),
            Link::Dialog(Dialog::Open),
        ),
        (
            icon::CHECKS,
            say!(kit, "compare"),
            say!(kit, "learn-compare"),
            Link::Dialog(Dialog::Compare),
        ),
    ];
    frame.show("learn", 440.0, |ui| {
        for (glyph, name, detail, link) in galleries.chain(others) {
            if kit.labelled_ui(ui, glyph, name, vec2(ui.available_width(), 40.0)).clicked() {
                link.follow(&mut commands);
            }
            ui.label(kit.dim(detail));
            ui.add_space(6.0);
        }
    });
}

//! Who made what: the game's licence, and those of the fonts and libraries in it.

use bevy_egui::egui::{CollapsingHeader, RichText, Ui};

use crate::game::prelude::*;

const LICENCE: &str = include_str!("../../../LICENSE");
/// Written by `packaging/notices.sh`. `=== ` starts a part, and `--- ` a notice in it.
const NOTICES: &str = include_str!("../../../assets/notices.txt");

pub fn credits_ui(mut frame: DialogFrame, kit: UiKit) {
    frame.show("credits", 700.0, |ui| {
        ui.label(say!(kit, "credits-text", version = env!("CARGO_PKG_VERSION")));
        ui.label(say!(kit, "credits-problems"));
        notice_ui(ui, "Lodestone", LICENCE, &kit);
        let parts = NOTICES.split("\n=== ").skip(1);
        for (heading, part) in
            [say!(kit, "credits-fonts"), say!(kit, "credits-libraries")].into_iter().zip(parts)
        {
            section_ui(ui, heading, &kit);
            for (index, notice) in part.split("\n--- ").skip(1).enumerate() {
                let (title, text) = notice.split_once('\n').unwrap_or((notice, ""));
                ui.push_id(index, |ui| notice_ui(ui, title, text, &kit));
            }
        }
    });
}

fn notice_ui(ui: &mut Ui, title: &str, text: &str, kit: &UiKit) {
    CollapsingHeader::new(kit.dim(clipped(title, 70)).color(kit.colours().text))
        .show(ui, |ui| ui.label(RichText::new(text.trim()).monospace().size(12.0)));
}

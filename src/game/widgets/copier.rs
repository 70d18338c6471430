//! Copying text, from any system.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{AddPanels, PaneOf, WholeScreen};
use crate::game::base::{Draw, Notify};

pub fn plugin(app: &mut App) {
    app.add_message::<Copied>().add_panels(Draw::Front, hand_to_egui);
}

#[derive(Message)]
struct Copied(String);

#[derive(SystemParam)]
pub struct Copier<'w> {
    copies: MessageWriter<'w, Copied>,
    pub notify: Notify<'w>,
}

impl Copier<'_> {
    /// `news` tells the player what was copied.
    pub fn copy(&mut self, text: String, news: String) {
        self.copies.write(Copied(text));
        self.notify.news(news);
    }
}

fn hand_to_egui(screen: PaneOf<WholeScreen>, mut copies: MessageReader<Copied>) {
    copies.read().for_each(|Copied(text)| screen.ctx().copy_text(text.clone()));
}

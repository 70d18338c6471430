//! Copy, cut and paste in the editor. A clip is plain text, so it goes between levels and programs.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Event, Key, Ui};
use egui_phosphor::bold as icon;

use crate::{
    edit::{self, Clip, Selection},
    game::{prelude::*, view::Workbench},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>();
}

/// What the Paste button pastes, since only the keys can read the system's clipboard.
#[derive(Resource, Default)]
struct Copied(Option<Clip>);

/// What is left for the puzzle's tools to do.
pub enum Clipping {
    Remove,
    Paste(Clip),
}

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    copied: ResMut<'w, Copied>,
    dialog: Res<'w, State<Dialog>>,
    notify: Notify<'w>,
}

impl Clipboard<'_> {
    pub fn keys(
        &mut self,
        ui: &Ui,
        bench: &Workbench,
        selection: Option<Selection>,
    ) -> Option<Clipping> {
        if self.dialog.is_open() || ui.ctx().text_edit_focused() {
            return None;
        }
        if let Some(text) = pasted_text(ui.ctx()) {
            let words = &self.notify.words;
            return (text
                .parse::<Clip>()
                .map_err(|why| say!(words, "not-a-clip", why = words.language().word(why))))
            .map_or_else(
                |why| {
                    self.notify.problem(why);
                    None
                },
                |clip| Some(Clipping::Paste(clip)),
            );
        }
        let [copy, cut] =
            [Event::Copy, Event::Cut].map(|event| ui.input(|input| input.events.contains(&event)));
        if copy || cut {
            self.copy(ui, bench, selection);
        }
        let delete =
            ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace));
        (cut || delete).then_some(Clipping::Remove)
    }

    pub fn buttons_ui(
        &mut self,
        ui: &mut Ui,
        bench: &Workbench,
        selection: Option<Selection>,
        kit: &UiKit,
    ) -> Option<Clipping> {
        let buttons = [
            (icon::COPY, say!(kit, "copy"), selection.is_some()),
            (icon::SCISSORS, say!(kit, "cut"), selection.is_some()),
            (icon::CLIPBOARD, say!(kit, "paste"), self.copied.0.is_some()),
        ];
        let clicked = |ui: &mut Ui| {
            buttons.map(|(glyph, name, enabled)| {
                ui.add_enabled_ui(enabled, |ui| kit.icon_ui(ui, glyph, &name, false))
                    .inner
                    .clicked()
            })
        };
        let [copy, cut, paste] = ui.horizontal(clicked).inner;
        if copy || cut {
            self.copy(ui, bench, selection);
        }
        if paste {
            self.copied.0.clone().map(Clipping::Paste)
        } else {
            cut.then_some(Clipping::Remove)
        }
    }

    fn copy(&mut self, ui: &Ui, bench: &Workbench, selection: Option<Selection>) {
        if let Some(clip) = bench
            .level()
            .zip(selection)
            .and_then(|(level, selection)| edit::copy(&level.board, selection))
        {
            ui.ctx().copy_text(clip.to_string());
            self.copied.0 = Some(clip);
        }
    }
}

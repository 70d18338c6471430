//! The dialogs that can be opened from more than one screen.

mod credits;
mod daily;
mod endless;
mod export;
mod help;
mod learn;
mod mistakes;
mod open;
mod packs;
mod replays;
mod settings;

pub use daily::copy_daily_result;
pub use export::ExportForm;
pub use mistakes::SideBySide;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<SideBySide>().add_observer(help::toggle);
    app.add_plugins((export::plugin, replays::plugin));
    app.add_panels(
        Draw::Dialogs,
        (
            credits::credits_ui.run_if(in_state(Dialog::Credits)),
            daily::daily_ui.run_if(in_state(Dialog::Daily)),
            endless::endless_ui.run_if(in_state(Dialog::Endless)),
            help::help_ui.run_if(in_state(Dialog::Help)),
            learn::learn_ui.run_if(in_state(Dialog::Learn)),
            mistakes::mistakes_ui.run_if(in_state(Dialog::Mistakes)),
            open::open_ui.run_if(in_state(Dialog::Open)),
            packs::packs_ui.run_if(in_state(Dialog::Packs)),
            settings::settings_ui.run_if(in_state(Dialog::Settings)),
        ),
    );
}

//! Running systems as panels.

use bevy::prelude::{InMut, IntoSystem, SystemInput, World, error};
use bevy_egui::egui::Ui;

/// Draws something with whatever it needs of the world.
pub type PanelFn = fn(&mut Ui, &mut World);

pub trait Panels {
    /// Runs a system with the given input.
    fn run<I: SystemInput + 'static, O: 'static, M>(
        &mut self,
        system: impl IntoSystem<I, O, M> + 'static,
        input: I::Inner<'_>,
    ) -> Option<O>;

    /// Runs a panel that needs only its `Ui`.
    fn show<M>(
        &mut self,
        ui: &mut Ui,
        panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        self.run(panel, ui);
    }
}

impl Panels for World {
    fn run<I: SystemInput + 'static, O: 'static, M>(
        &mut self,
        system: impl IntoSystem<I, O, M> + 'static,
        input: I::Inner<'_>,
    ) -> Option<O> {
        self.run_system_cached_with(system, input)
            .inspect_err(|why| error!("a panel did not run: {why}"))
            .ok()
    }
}

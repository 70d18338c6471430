//! How systems share the screen. One system lays out a part of it and spawns that as a [`Pane`]
//! with a marker, and later ones draw in it. A system whose pane is not there is skipped.

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Context, LayerId, ScrollArea, Ui, UiBuilder},
};

use super::scroll_ui;
use crate::game::base::Draw;

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Close, (measure, close).chain());
}

pub trait AddPanels {
    /// Adds systems that draw with egui, at their place in its pass.
    fn add_panels<M>(&mut self, place: Draw, systems: impl IntoScheduleConfigs<ScheduleSystem, M>);
}

impl AddPanels for App {
    fn add_panels<M>(&mut self, place: Draw, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.add_systems(EguiPrimaryContextPass, systems.in_set(place));
    }
}

/// A part of the screen. It lasts for one pass.
#[derive(Component, Deref, DerefMut)]
pub struct Pane(pub Ui);

/// The pane that has the marker `M`.
pub type PaneOf<'w, 's, M> = Single<'w, 's, &'static mut Pane, With<M>>;

/// The pane of the game's window. Each panel takes its room from it.
#[derive(Component, Clone, Copy)]
pub struct WholeScreen;

#[derive(Component)]
struct Scrolling;

impl Pane {
    pub fn whole(context: &Context) -> Self {
        let whole =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
        Self(Ui::new(context.clone(), "root".into(), whole))
    }

    /// A column that fills `ui` and scrolls. It is drawn in only after its scroll area has ended,
    /// so it scrolls as far as its contents reached in the last frame.
    pub fn scrolling(ui: &mut Ui, margin: f32) -> impl Bundle + use<> {
        let column = scroll_ui(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
            let column = ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink(margin)));
            let size: egui::Vec2 = ui.data(|data| data.get_temp(column.id())).unwrap_or_default();
            ui.allocate_space(size + egui::Vec2::splat(2.0 * margin));
            column
        });
        (Self(column), Scrolling)
    }
}

fn measure(columns: Query<&Pane, With<Scrolling>>) {
    for column in columns {
        let size = column.min_size().round();
        let replace = |data: &mut egui::util::IdTypeMap| {
            std::mem::replace(data.get_temp_mut_or_default(column.id()), size)
        };
        if column.data_mut(replace) != size {
            column.ctx().request_repaint();
        }
    }
}

/// A `Ui` must be dropped before its pass ends.
pub(super) fn close(panes: Query<Entity, With<Pane>>, mut commands: Commands) {
    panes.iter().for_each(|pane| commands.entity(pane).despawn());
}

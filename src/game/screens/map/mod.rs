//! The map: a mine in section, with a chamber for each chapter of the journey. None is locked.

mod bars;
mod controls;
mod swoop;
mod visit;

use bars::{chosen_ui, mine_and_bar, top_ui};
use bevy_egui::egui::{self, ScrollArea, UiBuilder, scroll_area::ScrollSource, style::ScrollStyle};
use controls::{spots_ui, steer_ui};
use swoop::{MapView, swoop_ui};
use visit::Visit;

use crate::game::{
    input::Asked,
    mine::{Mine, MinePlan, ROW, unit_for},
    navigation::Go,
    prelude::*,
    profile::{Library, Records},
    scene::art::Sketcher,
};

pub fn plugin(app: &mut App) {
    app.add_panels(
        Draw::Panels,
        (mine_ui, swoop_ui, top_ui, chosen_ui).chain().run_if(in_state(Screen::Map)),
    );
    app.add_plugins((visit::plugin, swoop::plugin));

    app.add_observer(answer.run_if(in_state(Screen::Map)));
}

/// Units of sky over the ground.
const SKY: f32 = 2.1;

fn answer(
    asked: On<Asked>,
    visit: If<Res<Visit>>,
    library: Res<Library>,
    records: Res<Records>,
    mut go: MessageWriter<Go>,
) {
    match **asked {
        Action::Back => _ = go.write(Go::Title),
        Action::Confirm => _ = go.write(visit.chosen.way_in(&library.journey, &records)),
        _ => {}
    }
}

fn mine_ui(
    mut pane: PaneOf<WholeScreen>,
    library: Res<Library>,
    records: Res<Records>,
    dialog: Res<State<Dialog>>,
    mut visit: ResMut<Visit>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ((view, _), journey) = (mine_and_bar(&pane), &*library.journey);
    let ui = &mut pane.new_child(UiBuilder::new().id_salt("mine").max_rect(view));
    let unit = unit_for(ui.ctx().viewport_rect().size());
    let plan = MinePlan::new(journey, view.width() / unit);
    if !dialog.is_open() && steer_ui(ui, &plan, &mut visit) {
        commands.write_message(visit.shown().way_in(journey, &records));
    }

    ui.set_clip_rect(view);
    ui.spacing_mut().scroll = ScrollStyle::floating();
    ui.spacing_mut().scroll.fade.strength = 0.0;
    let height = ((SKY + plan.depth()) * unit).max(view.height());
    let mut area = ScrollArea::vertical().auto_shrink(false).scroll_source(ScrollSource::ALL);
    if let Some(middle) = visit.look_at(&plan, view.size()) {
        // The sky stays in view for as long as the room does too.
        let fits = (SKY - middle + ROW / 2.0) * unit < view.height();
        let offset = if fits { 0.0 } else { (SKY - middle) * unit - view.height() * 0.55 };
        area = area.vertical_scroll_offset(offset.clamp(0.0, height - view.height()));
    }
    area.show(ui, |ui| {
        let (_, sheet) = ui.allocate_space(egui::vec2(view.width(), height));
        let painter = ui.painter().with_clip_rect(view);
        let sketcher =
            Sketcher::new(&painter, sheet.center_top() + egui::vec2(0.0, SKY * unit), unit);
        commands.insert_resource(MapView { frame: view, origin: sketcher.point(Vec2::ZERO), unit });
        let mine = Mine { plan: &plan, journey, records: &records, kit: &kit };
        mine.paint(sketcher, |chapter| visit.light(chapter, journey, &records));
        mine.paint_lodestone_at_rest(sketcher);
        mine.paint_lift(sketcher, visit.lift, plan.place(visit.chosen).center().x);
        if let Some(spot) = spots_ui(ui, sketcher, &mine, &mut visit) {
            commands.write_message(spot.way_in(journey, &records));
        }
        if let Some(room) = visit.take_reveal(&plan) {
            // The buttons at the top stand over the mine.
            let mut room = sketcher.rect(room.inflate(0.3));
            room.min.y -= if room.top() < sheet.top() + 3.0 * unit { 3.0 * unit } else { 50.0 };
            ui.scroll_to_rect(room, None);
        }
    });
}

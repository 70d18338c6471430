//! The map: a mine in section, with a chamber for each chapter of the journey. None is locked.

mod bars;
mod chamber;
mod controls;
mod mine;
mod plan;
mod rock;
mod stone;
mod surface;
mod visit;

use bars::{bar_height, chosen_ui, top_ui};
use bevy::prelude::*;
use bevy_egui::egui::{
    self, ScrollArea, Ui, UiBuilder, scroll_area::ScrollSource, style::ScrollStyle,
};
pub use chamber::ChamberLight;
pub use controls::paint_begun;
use controls::{spots_ui, steer_ui};
pub use mine::Mine;
use plan::ROW;
pub use plan::{MinePlan, Spot, unit_for};
pub use stone::{LYING, RAISED, RAISED_SIZE, lodestone};
pub use visit::Lanterns;
use visit::Visit;

use crate::game::{
    base::{Action, Screen},
    input::Asked,
    profile::{Library, Records},
    scene::art::Easel,
    screens::{Go, screen_plugin, show_lettering},
    widgets::{Kit, OpenDialog, Panels},
};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Map, map_ui)(app);
    app.add_plugins(visit::plugin);
    app.add_systems(OnEnter(Screen::Map), show_lettering);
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

fn map_ui(ui: &mut Ui, world: &mut World) {
    let (mine, bar) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - bar_height(ui));
    world.show(&mut ui.new_child(UiBuilder::new().id_salt("mine").max_rect(mine)), mine_ui);
    world.run(top_ui, (ui, mine));
    world.run(chosen_ui, (ui, bar));
}

fn mine_ui(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    records: Res<Records>,
    dialog: Res<OpenDialog>,
    mut visit: ResMut<Visit>,
    mut go: MessageWriter<Go>,
    kit: Kit,
) {
    let (view, journey) = (ui.max_rect(), &*library.journey);
    let unit = unit_for(ui.ctx().viewport_rect().size());
    let plan = MinePlan::new(journey, view.width() / unit);
    if !dialog.is_open() && steer_ui(ui, &plan, &mut visit) {
        go.write(visit.shown().way_in(journey, &records));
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
        let easel = Easel::new(&painter, sheet.center_top() + egui::vec2(0.0, SKY * unit), unit);
        let mine = Mine { plan: &plan, journey, records: &records, kit: &kit };
        mine.paint(easel, |chapter| visit.light(chapter, journey, &records));
        mine.paint_lodestone_at_rest(easel);
        mine.paint_lift(easel, visit.lift, plan.place(visit.chosen).center().x);
        if let Some(spot) = spots_ui(ui, easel, &mine, &mut visit) {
            go.write(spot.way_in(journey, &records));
        }
        if let Some(room) = visit.take_reveal(&plan) {
            // The buttons at the top stand over the mine.
            let mut room = easel.rect(room.inflate(0.3));
            room.min.y -= if room.top() < sheet.top() + 3.0 * unit { 3.0 * unit } else { 50.0 };
            ui.scroll_to_rect(room, None);
        }
    });
}

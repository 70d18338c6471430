//! The title screen. Its lettering is a real board, drawn by the game, with a wheel for each O.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Button, Ui, pos2, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        base::{Action, Dialog, Draw, Screen, say},
        input::Asked,
        navigation::{Go, Link, Source, ToOpen},
        playback::Command,
        profile::Records,
        scene::{
            art::Sketcher,
            set_stage,
            wheels::{Hub, WheelFace, wheel},
        },
        view::Stage,
        widgets::{AddPanels, PaneOf, UiKit, WholeScreen, floating},
    },
    level,
    sim::wheel::Wheel,
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Panels, title_ui.run_if(in_state(Screen::Title)));
    app.add_systems(OnEnter(Screen::Title), show_lettering);
    app.add_observer(answer.run_if(in_state(Screen::Title)));
}

/// The axle of each O, in cells from the left, with its teeth and its hub.
const WHEELS: [(f32, Wheel, Hub); 2] = [
    (6.4, Wheel::from_bits(0b1010_0110), Hub::Crank),
    (29.4, Wheel::from_bits(0b0101_1001), Hub::Plain),
];
const WHEEL_RADIUS: f32 = 2.75;
const BUTTON_WIDTH: f32 = 146.0;

fn show_lettering(mut commands: MessageWriter<Command>) {
    let reading = level::read("title", include_str!("../../../assets/title.ron"));
    commands.write_batch(
        reading.draft().map(|lettering| Command::open(lettering.clone().into(), Vec::new())),
    );
}

fn answer(asked: On<Asked>, mut go: MessageWriter<Go>) {
    if **asked == Action::Confirm {
        go.write(Go::Open(ToOpen::Continue));
    }
}

fn title_ui(
    mut pane: PaneOf<WholeScreen>,
    records: Res<Records>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let screen = ui.ctx().viewport_rect();
    let ground = screen.bottom() - (screen.height() * 0.44).max(215.0);
    set_stage(&mut stage, screen, screen, screen.with_max_y(ground));

    for (x, teeth, hub) in WHEELS {
        let face = WheelFace { teeth, hub, wanted: None };
        let axle = stage.screen_from_world(bevy::math::vec2(x, WHEEL_RADIUS));
        Sketcher::new(ui.painter(), axle, stage.scale() * WHEEL_RADIUS)
            .draw(|sketch| wheel(sketch, kit.colours(), face));
    }

    let at = pos2(screen.center().x, (ground + screen.bottom()) / 2.0 - 4.0);
    floating("title", Align2::CENTER_CENTER, at).show(ui.ctx(), |ui| {
        ui.set_width(4.0 * BUTTON_WIDTH + 24.0);
        ui.vertical_centered(|ui| {
            ui.label(kit.dim(say!(kit, "tagline")).size(16.0).color(kit.colours().text));
            ui.add_space(4.0);
            let start =
                if records.last.is_some() { say!(kit, "continue") } else { say!(kit, "play") };
            if ui.add_sized([2.0 * BUTTON_WIDTH + 8.0, 48.0], kit.primary(start)).clicked() {
                commands.write_message(Go::Open(ToOpen::Continue));
            }
        });
        menu_ui(ui, &mut commands, &kit);
    });
}

/// What a player needs, and under it in smaller words what a teacher or an author does.
fn menu_ui(ui: &mut Ui, commands: &mut Commands, kit: &UiKit) {
    let playing = [
        (icon::MAP_TRIFOLD, say!(kit, "map"), Link::Go(Go::Map)),
        (icon::INFINITY, say!(kit, "endless"), Link::Dialog(Dialog::Endless)),
        (icon::SLIDERS_HORIZONTAL, say!(kit, "settings"), Link::Dialog(Dialog::Settings)),
        (icon::SIGN_OUT, say!(kit, "quit"), Link::Go(Go::Quit)),
    ];
    let others = [
        (say!(kit, "open"), Link::Dialog(Dialog::Open)),
        (say!(kit, "editor"), Link::Go(Go::Open(ToOpen::Edit(Source::Blank)))),
        (say!(kit, "compare"), Link::Dialog(Dialog::Compare)),
        (say!(kit, "help"), Link::Dialog(Dialog::Help)),
    ];
    ui.horizontal(|ui| {
        for (glyph, name, link) in playing {
            if kit.labelled_ui(ui, glyph, name, vec2(BUTTON_WIDTH, 40.0)).clicked() {
                link.follow(commands);
            }
        }
    });
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.add_space(BUTTON_WIDTH / 2.0);
        for (name, link) in others {
            if ui
                .add_sized(
                    [BUTTON_WIDTH * 0.75, 30.0],
                    Button::new(kit.dim(name)).frame_when_inactive(false),
                )
                .clicked()
            {
                link.follow(commands);
            }
        }
    });
}

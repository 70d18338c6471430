//! Looks ahead at the contact or the lamp that is pointed at.

use bevy_egui::egui::{self, Align2, Area, Id, Order, Ui};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        input::Asked,
        playback::{Playback, level_opened, on_board},
        prelude::*,
        profile::Settings,
        scene::{
            Explain,
            art::Sketcher,
            wheels::{link, pole_badge},
        },
        view::{Aiming, Canvas, Member, Stage},
    },
    sim::wheel::{Direction, Meeting, Outlook, Pole, Wheel, WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LookingAt>();
    app.add_systems(Update, reset::<LookingAt>.run_if(level_opened).in_set(Phase::React));
}

pub fn plugin_for<P: Wheeled>(app: &mut App) {
    let is_wanted = |settings: Option<Res<Settings>>, explain: Res<Explain>| {
        settings.is_some_and(|settings| settings.outlook) && !explain.on
    };
    app.add_observer(look_at_next::<P>.run_if(in_state(Playing)));
    app.add_panels(Draw::Overview, outlook_ui::<P>.run_if(on_board::<P>.and_then(is_wanted)));
}

/// A puzzle that has wheels.
pub trait Wheeled: Member {
    /// The contacts and lamps in `view`, and perhaps some more.
    fn sights(&self, view: Rect) -> Vec<Sight>;

    fn foresee(&self, wheel: WheelNumber, tooth: usize, way: Direction) -> Option<Outlook>;
}

/// Something that can be pointed at, to look ahead there.
pub struct Sight {
    pub wheel: WheelNumber,
    pub part: WheelPart,
    pub at: Vec2,
    /// How near the pointer must come.
    pub reach: f32,
}

pub enum WheelPart {
    /// This tooth, which faces a wheel or a magnet.
    Tooth(usize),
    /// The lamp, with the teeth that it reads and the pole that it wants.
    Lamp(Wheel, Pole),
}

/// Which of the sights the keys point at, until the pointer moves.
#[derive(Resource, Default)]
struct LookingAt(Option<usize>);

const WAYS: [(Direction, &str); 2] =
    [(Direction::Cw, icon::ARROW_CLOCKWISE), (Direction::Ccw, icon::ARROW_COUNTER_CLOCKWISE)];
/// The turns whose teeth are drawn.
const TURNS_SHOWN: usize = 4;

fn look_at_next<P: Wheeled>(
    asked: On<Asked>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut looking: ResMut<LookingAt>,
) {
    if let Some(puzzle) = P::within(playback.board()).filter(|_| **asked == Action::LookAhead) {
        let next = looking.0.map_or(0, |index| index + 1);
        looking.0 = (next < puzzle.sights(stage.visible()).len()).then_some(next);
    }
}

fn outlook_ui<P: Wheeled>(
    pane: Single<(&Pane, &Aiming)>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut looking: ResMut<LookingAt>,
    kit: UiKit,
) {
    let (ui, board) = *pane;
    looking.0.take_if(|_| ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO));
    let Some(puzzle) = P::within(playback.board()).filter(|_| playback.awaits_move()) else {
        return;
    };
    let sights = puzzle.sights(stage.visible());
    let pointer = ui.ctx().pointer_hover_pos().filter(|_| board.contains_pointer());
    let is_pointed_at = |sight: &&Sight| {
        pointer.is_some_and(|at| stage.world_from_screen(at).distance(sight.at) < sight.reach)
    };
    let chosen = looking.0.and_then(|index| sights.get(index));
    let Some(sight) = chosen.or_else(|| sights.iter().find(is_pointed_at)) else { return };
    Canvas::new(ui, &stage, &kit).ring(sight.at, sight.reach, kit.colours().text);

    // It stands clear of the wheel, on the side that has more room.
    let (at, clear) = (stage.screen_from_world(sight.at), sight.reach * 3.6 * stage.scale());
    let (pivot, clear) = if at.y > stage.fit.center().y + 1.0 {
        (Align2::CENTER_BOTTOM, -clear)
    } else {
        (Align2::CENTER_TOP, clear)
    };
    let card =
        Area::new(Id::new("outlook")).order(Order::Middle).interactable(false).fade_in(false);
    let card = card.pivot(pivot).fixed_pos(at + egui::vec2(0.0, clear)).constrain_to(stage.free);
    card.show(ui.ctx(), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        kit.floating_frame().show(ui, |ui| match sight.part {
            WheelPart::Lamp(wheel, wants) => {
                _ = ui.label(kit.strong(describe_lamp(wheel, wants, &kit), 14.0))
            }
            WheelPart::Tooth(tooth) => {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.label(kit.kicker(say!(kit, "outlook-heading", number = sight.wheel.number())));
                for (way, glyph) in WAYS {
                    let Some(outlook) = puzzle.foresee(sight.wheel, tooth, way) else { continue };
                    ui.horizontal(|ui| way_ui(ui, glyph, &outlook, tooth, &kit));
                }
            }
        });
    });
}

fn describe_lamp(wheel: Wheel, wants: Pole, words: &Words) -> String {
    match WAYS.map(|(way, _)| wheel.teeth_to(wants, way)) {
        [Some(0), _] => say!(words, "lamp-lit"),
        [Some(cw), Some(ccw)] if cw <= ccw => say!(words, "lamp-cw", cw = cw, ccw = ccw),
        [Some(cw), Some(ccw)] => say!(words, "lamp-ccw", cw = cw, ccw = ccw),
        _ => say!(words, "lamp-never"),
    }
}

/// The teeth that meet after each of the next turns one way, and when the contact changes.
fn way_ui(ui: &mut Ui, glyph: &str, outlook: &Outlook, tooth: usize, kit: &UiKit) {
    ui.spacing_mut().item_spacing.x = 8.0;
    ui.label(egui::RichText::new(glyph).font(icons(18.0)).color(kit.colours().text));
    for turn in 0..TURNS_SHOWN {
        let (_, place) = ui.allocate_space(egui::vec2(52.0, 26.0));
        let width = if outlook.turns_to_change() == Some(turn + 1) { 2.0 } else { 0.0 };
        let edge = egui::Stroke::new(width, kit.colours().accent);
        ui.painter().rect(place, 6.0, kit.colours().button, edge, egui::StrokeKind::Middle);
        if let Some(&meeting) = outlook.next.get(turn) {
            let sketcher = Sketcher::new(ui.painter(), place.center(), 18.0);
            paint_meeting(sketcher, meeting, tooth == Wheel::LEFT, kit.colours());
        }
    }
    let change = if outlook.now.grips() { "slip" } else { "grip" };
    let text = match (outlook.turns_to_change(), outlook.turns_to_jam()) {
        (Some(turns), _) if outlook.next[turns - 1].faced.is_none() => {
            say!(kit, "outlook-parts", turns = turns)
        }
        (Some(turns), _) => say!(kit, "outlook-changes", change = change, turns = turns),
        (None, Some(turns)) => say!(kit, "outlook-jams", turns = turns),
        (None, None) => say!(kit, "outlook-never", change = change),
    };
    ui.label(kit.strong(text, 13.5));
}

/// The turned wheel's tooth stands on the left, unless that wheel is `on_the_right` on the board.
fn paint_meeting(sketcher: Sketcher, meeting: Meeting, on_the_right: bool, colours: &Colours) {
    let own = Vec2::X * if on_the_right { 0.68 } else { -0.68 };
    for (at, pole) in [(own, Some(meeting.own)), (-own, meeting.faced)] {
        pole.inspect(|&pole| sketcher.at(at, 1.0).draw(|sketch| pole_badge(sketch, colours, pole)));
    }
    if meeting.grips() {
        sketcher.at(Vec2::ZERO, 0.5).draw(|sketch| link(sketch, colours, Vec2::X));
    }
}

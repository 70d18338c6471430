//! The loupe beside a machine: the wheels in play, large, as the aimed throw would leave them.

use bevy_egui::egui::{self, Align, Align2, Stroke, StrokeKind};

use super::{
    forecast::Foreseen,
    layout::{LAMP_RADIUS, LINK, NUMBER_TAG, RADIUS},
    magnets::toward,
};
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        puzzles::throwing::list_of_numbers,
        scene::{
            Explain,
            art::Sketcher,
            wheels::{Hub, WheelFace, lamp, link, pole_badge, wheel},
        },
        view::{Member, OverBoard, Stage},
    },
    sim::{
        machine::{Contact, Machine, Preview},
        tiles::Cell,
        wheel::{Direction, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, make_room.in_set(Phase::Animate));
    app.add_panels(Draw::Controls, loupe_ui.run_if(|stage: Res<Stage>| stage.aside > 0.0));
}

/// In points. A narrower board has no room for it.
const LEAST_BOARD: f32 = 900.0;
const WIDTH: [f32; 2] = [290.0, 470.0];
/// The least enlargement that is worth showing.
const LEAST_GAIN: f32 = 1.3;
/// The most points to a cell.
const LARGEST_CELL: f32 = 140.0;
/// The card's height that its words take.
const WORDS: f32 = 112.0;

/// It takes whatever width the board does not need.
fn make_room(
    playback: Res<Playback>,
    explain: Res<Explain>,
    place: CurrentScreen,
    stage: ResMut<Stage>,
) {
    let is_played = place.is_playing() && !place.is_presenting() && !explain.on;
    let wanted = is_played
        && Machine::within(playback.board()).is_some()
        && stage.free.width() >= LEAST_BOARD;
    let spare =
        stage.free.width() - stage.size_in(egui::vec2(stage.free.width(), stage.fit.height())).x;
    let aside = if wanted { spare.clamp(WIDTH[0], WIDTH[1]).floor() } else { 0.0 };
    stage.map_unchanged(|stage| &mut stage.aside).set_if_neq(aside);
}

fn loupe_ui(
    pane: PaneOf<OverBoard>,
    playback: Res<Playback>,
    foreseen: Res<Foreseen>,
    stage: Res<Stage>,
    mut shown: Local<Option<Enlarged>>,
    kit: UiKit,
) {
    let Some(now) = Machine::within(playback.history().position()) else { return };
    let card = stage.fit.with_min_x(stage.fit.right() + 6.0).with_max_x(stage.free.right() - 16.0);
    let most = card.size().min(egui::vec2(WIDTH[1], 560.0)) - egui::vec2(20.0, WORDS);
    // While a move is under way, it goes on showing where that will end.
    if playback.under_way().is_none()
        && (foreseen.is_changed()
            || playback.is_changed()
            || stage.is_changed()
            || kit.has_changed())
    {
        *shown = Some(Enlarged::new(now, foreseen.0.as_ref(), most, stage.scale(), &kit));
    }
    let (Some(shown), colours) = (&*shown, kit.colours()) else { return };
    let size = cell_size(&shown.machine, &shown.wheels, most).min(LARGEST_CELL);
    let height = (span(&shown.machine, &shown.wheels).y + margin(&shown.machine)) * size;
    let card = egui::Rect::from_center_size(
        card.center(),
        egui::vec2(most.x + 20.0, height.max(200.0) + WORDS),
    );
    let room = card.shrink(10.0).with_min_y(card.top() + 40.0).with_max_y(card.bottom() - 72.0);
    pane.painter().rect(
        card,
        14.0,
        colours.panel.faded(0.88),
        Stroke::new(1.0, colours.outline),
        StrokeKind::Inside,
    );
    let heading = set_in_rows(
        &pane,
        plain_text(&shown.heading.to_uppercase(), bold(11.5), colours.dim),
        room.width(),
        1,
    );
    words_ui(&pane, card.min + egui::vec2(18.0, 16.0), heading);
    shown.paint(Sketcher::new(pane.painter(), room.center(), size), &kit);
    let mut job = plain_text(&shown.turn, regular(14.0), colours.text);
    job.append(&shown.contacts, 0.0, egui::TextFormat::simple(bold(14.0), colours.accent.into()));
    job.halign = Align::Center;
    let words = set_in_rows(&pane, job, room.width(), 3);
    words_ui(&pane, card.center_bottom() - egui::vec2(0.0, 38.0 + words.size().y / 2.0), words);
}

struct Enlarged {
    machine: Machine,
    wheels: Vec<WheelNumber>,
    heading: String,
    /// What turns, and which contacts change.
    turn: String,
    contacts: String,
}

impl Enlarged {
    /// It takes the wheels that matter most, for as long as their cells in `room` stay larger than the `board`'s.
    fn new(
        now: &Machine,
        preview: Option<&Preview>,
        room: egui::Vec2,
        board: f32,
        words: &Words,
    ) -> Self {
        let preview =
            preview.filter(|it| it.after.wheels() != now.wheels() || !it.turning.is_empty());
        let (machine, turning) = preview.map_or((now, &[][..]), |it| (&it.after, &it.turning));
        let grips = |machine: &Machine| {
            machine
                .contacts()
                .into_iter()
                .filter(|it| it.grips)
                .map(|it| it.wheels)
                .collect::<Vec<_>>()
        };
        let [before, after] = [now, machine].map(grips);
        let only_in = |one: &[[WheelNumber; 2]], other: &[_]| {
            one.iter().copied().filter(|it| !other.contains(it)).collect::<Vec<_>>()
        };
        let (caught, slipped) = (only_in(&after, &before), only_in(&before, &after));
        let all = || (0..machine.wheels().len()).map(WheelNumber::from_index);
        let turned = || turning.iter().map(|it| it.wheel);
        let changed = caught.iter().chain(&slipped).flatten().copied();
        let lamps = all().filter(|&it| machine.lamp(it).is_some());
        let mut wheels = Vec::new();
        // A wheel whose teeth are all alike can be read on the board.
        let is_mixed = |it: &WheelNumber| {
            let wheel = machine.wheels()[it.index()].wheel;
            wheel != wheel.turned(1)
        };
        let mixed = turned().filter(is_mixed).chain(lamps).chain(all().filter(is_mixed));
        for next in changed.chain(mixed).chain(turned()).chain(all()) {
            let with_it = [&wheels[..], &[next]].concat();
            if wheels.is_empty()
                || !wheels.contains(&next)
                    && cell_size(machine, &with_it, room) >= (board * LEAST_GAIN).min(LARGEST_CELL)
            {
                wheels = with_it;
            }
        }
        let tell = |pairs: &[[WheelNumber; 2]], change: &str| -> String {
            let pair = |&[one, other]: &[WheelNumber; 2]| {
                say!(
                    words,
                    "loupe-contact",
                    one = one.number(),
                    other = other.number(),
                    change = change
                )
            };
            pairs.iter().map(|it| format!("{} ", pair(it))).collect()
        };
        let turn = turning.first().map(|struck| {
            let (way, carried) =
                (if struck.direction == Direction::Cw { "cw" } else { "ccw" }, turned().skip(1));
            let which = list_of_numbers(carried.map(WheelNumber::number));
            say!(
                words,
                "loupe-turn",
                number = struck.wheel.number(),
                way = way,
                count = turning.len() - 1,
                which = which
            ) + "\n"
        });
        let mut heading =
            if preview.is_some() { say!(words, "loupe-after") } else { say!(words, "loupe-now") };
        if wheels.len() < machine.wheels().len() {
            heading = say!(
                words,
                "loupe-some",
                heading = heading,
                shown = wheels.len(),
                count = machine.wheels().len()
            );
        }
        Self {
            machine: machine.clone(),
            wheels,
            heading,
            turn: turn.unwrap_or_default(),
            contacts: (tell(&slipped, "slip") + &tell(&caught, "grip")).trim_end().into(),
        }
    }

    fn paint(&self, sketcher: Sketcher, kit: &UiKit) {
        let (machine, colours, theme) = (&self.machine, kit.colours(), kit.theme());
        let size = sketcher.unit();
        let middle = span(machine, &self.wheels) / 2.0 - 0.5;
        let sketcher = sketcher.at(-middle, 1.0);
        let axle = |number: WheelNumber| gathered(machine, &self.wheels, number);
        for &number in &self.wheels {
            let (face, goal) = (
                WheelFace { teeth: machine.wheels()[number.index()].wheel, hub: Hub::Numbered },
                machine.lamp(number),
            );
            sketcher
                .at(axle(number), RADIUS)
                .draw_cached((theme.name, face.teeth.bits()), |sketch| {
                    wheel(sketch, colours, face)
                });
            let place = sketcher.point(axle(number) + goal.map_or(Vec2::ZERO, |_| NUMBER_TAG));
            if let Some(goal) = goal {
                sketcher
                    .at(axle(number), LAMP_RADIUS)
                    .draw(|sketch| lamp(sketch, colours, goal.wants, goal.lit, Vec2::Y));
                sketcher.painter.circle_filled(place, size * 0.09, colours.on_pole);
            }
            let font = bold((size * if goal.is_some() { 0.13 } else { 0.18 }).round());
            sketcher.painter.text(place, Align2::CENTER_CENTER, number, font, egui::Color32::WHITE);
        }
        for contact in
            machine.magnet_contacts().into_iter().filter(|it| self.wheels.contains(&it.wheel))
        {
            let (from, out) = (axle(contact.wheel), toward(contact.side));
            sketcher
                .at(from + out * 0.6, 0.17)
                .draw(|sketch| pole_badge(sketch, colours, contact.pole));
            if contact.grips {
                sketcher
                    .at(from + out * 0.48, LINK * 0.6)
                    .draw(|sketch| link(sketch, colours, out));
            }
        }
        let is_shown = |contact: &Contact| {
            contact.grips && contact.wheels.iter().all(|it| self.wheels.contains(it))
        };
        for [one, other] in
            machine.contacts().into_iter().filter(is_shown).map(|contact| contact.wheels.map(axle))
        {
            sketcher
                .at(one.midpoint(other), LINK)
                .draw(|sketch| link(sketch, colours, other - one));
        }
    }
}

/// Where one of `wheels` stands once the empty rows and columns between them have shrunk to gaps.
fn gathered(machine: &Machine, wheels: &[WheelNumber], one: WheelNumber) -> Vec2 {
    let gap = margin(machine).max(0.25);
    let along = |axis: fn(Cell) -> usize| {
        let line = |number: &WheelNumber| axis(machine.wheels()[number.index()].cell);
        let mut lines: Vec<_> = wheels.iter().map(line).filter(|&it| it <= line(&one)).collect();
        lines.sort_unstable();
        lines.dedup();
        lines.array_windows().map(|[low, high]| if high - low > 1 { 1.0 + gap } else { 1.0 }).sum()
    };
    vec2(along(|cell| cell.x), along(|cell| cell.y))
}

fn span(machine: &Machine, wheels: &[WheelNumber]) -> Vec2 {
    wheels.iter().map(|&it| gathered(machine, wheels, it)).fold(Vec2::ZERO, Vec2::max) + 1.0
}

/// Points to a cell, for these wheels to fill `room`.
fn cell_size(machine: &Machine, wheels: &[WheelNumber], room: egui::Vec2) -> f32 {
    (vec2(room.x, room.y) / (span(machine, wheels) + margin(machine))).min_element()
}

/// In cells: the room for a magnet beside each of two wheels.
fn margin(machine: &Machine) -> f32 {
    if machine.has_magnets() { 0.42 } else { 0.0 }
}

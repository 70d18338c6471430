//! The ending: the lodestone rises through the mine, and the credits appear in the sky.

use std::{f32::consts::PI, ops::Range};

use bevy_egui::egui::{self, Align, Align2, Stroke, StrokeKind, Ui, UiBuilder, pos2};
use fastrand::Rng;

use crate::game::{
    input::Asked,
    mine::{ChamberLight, LYING, Mine, MinePlan, RAISED, RAISED_SIZE, lodestone, unit_for},
    navigation::Go,
    prelude::*,
    profile::{Library, Records},
    scene::{
        art::Sketcher,
        sound::{PlaySound, Sound},
        tiles::{Face, miner},
    },
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Panels, ending_ui.run_if(in_state(Screen::Ending)));
    app.add_systems(OnEnter(Screen::Ending), |mut commands: Commands| {
        commands.init_resource::<Ending>()
    });
    app.add_systems(OnExit(Screen::Ending), remove::<Ending>);
    app.add_systems(Update, advance.in_set(Phase::Animate));
    app.add_observer(answer.run_if(in_state(Screen::Ending)));
}

/// The acts, in seconds.
const WAKING: Range<f32> = 0.3..2.0;
const RISING: Range<f32> = 2.0..9.0;
const REJOICING: Range<f32> = 8.6..12.5;
const CREDITS: Range<f32> = 9.2..11.0;

/// The least room for the credits, in points.
const CREDITS_HEIGHT: f32 = 260.0;

/// Seconds since it began.
#[derive(Resource, Default)]
struct Ending(f32);

impl Ending {
    fn is_over(&self) -> bool {
        self.0 >= REJOICING.end
    }

    /// From 0 to 1.
    fn through(&self, act: Range<f32>) -> f32 {
        f32::inverse_lerp(act.start, act.end, self.0).clamp(0.0, 1.0)
    }

    /// Skips to the credits, or leaves them.
    fn go_on(&mut self, go: &mut MessageWriter<Go>) {
        go.write_batch((self.0 >= CREDITS.end).then_some(Go::Map));
        self.0 = REJOICING.end;
    }
}

fn answer(asked: On<Asked>, mut ending: If<ResMut<Ending>>, mut go: MessageWriter<Go>) {
    match **asked {
        Action::Back => _ = go.write(Go::Map),
        Action::Confirm => ending.go_on(&mut go),
        _ => {}
    }
}

fn advance(
    mut ending: If<ResMut<Ending>>,
    time: Res<Time<Virtual>>,
    reduced: Res<ReducedMotion>,
    mut sounds_asked: MessageWriter<PlaySound>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let Ending(before) = **ending;
    if ending.is_over() {
        return;
    }
    let now =
        if reduced.0 { REJOICING.end } else { before + time.delta_secs() / time.relative_speed() };
    **ending = Ending(now);
    let sounds = [
        (WAKING.start, Sound::Grip),
        (RISING.start, Sound::HeavyLanding),
        (REJOICING.start, Sound::Win),
    ];
    sounds_asked.write_batch(
        sounds
            .into_iter()
            .rfind(|(due, _)| (before..now).contains(due))
            .map(|(_, sound)| PlaySound(sound)),
    );
    awake.write_default();
}

fn ending_ui(
    mut pane: PaneOf<WholeScreen>,
    library: Res<Library>,
    records: Res<Records>,
    mut ending: ResMut<Ending>,
    mut go: MessageWriter<Go>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let (screen, journey, colours) = (ui.max_rect(), &*library.journey, kit.colours());
    let usual = unit_for(screen.size());
    let plan = MinePlan::new(journey, screen.width() / usual);
    let risen = EaseFunction::SmoothStep.sample_clamped(ending.through(RISING));
    let stone = (plan.vault.center() + LYING).lerp(RAISED, risen);

    // The view follows the stone, and closes in with it low on the screen, leaving the sky to the credits.
    let unit = usual.lerp(
        ((screen.height() - CREDITS_HEIGHT) / 3.0).min(screen.height() / 6.0).max(usual),
        risen.powi(8),
    );
    let low = screen.bottom() - (RAISED.y + 0.4) * unit;
    let seen_at = (screen.center().y + unit * 0.3).lerp(low, risen.powi(4));
    let sketcher =
        Sketcher::new(ui.painter(), pos2(screen.center().x, seen_at + stone.y * unit), unit);
    let mine = Mine { plan: &plan, journey, records: &records, kit: &kit };
    mine.paint(sketcher, |chapter| {
        let passed = ((stone.y - plan.chambers[chapter].min.y + 1.0) / 3.0).clamp(0.0, 1.0);
        ChamberLight {
            entered: passed,
            lantern: passed * f32::from(journey.is_done(chapter, &records)),
        }
    });
    paint_aurora(sketcher, ending.through(REJOICING), colours);
    let waking = ending.through(WAKING);
    let tremble = Vec2::X * (ending.0 * 45.0).sin() * 0.03 * (waking * PI).sin();
    sketcher
        .at(stone + tremble, 1.0.lerp(RAISED_SIZE, risen.powi(6)))
        .draw(|sketch| lodestone(sketch, colours, 0.3.lerp(1.0, waking)));
    paint_rejoicing(sketcher, ending.through(REJOICING), colours);

    if ending.0 > CREDITS.start {
        let sky = screen.with_max_y(screen.bottom() - 2.35 * unit).shrink2(egui::vec2(26.0, 6.0));
        let mut sky = ui.new_child(UiBuilder::new().id_salt("credits").max_rect(sky));
        sky.set_opacity(ending.through(CREDITS));
        credits_ui(&sky, journey.stars(&records), &kit);
    }
    let name = if ending.0 < CREDITS.end { say!(kit, "skip") } else { say!(kit, "map") };
    let pills = vec![(Pill::new(name).lit(ending.0 >= CREDITS.end), ())];
    if pills_ui(ui, Align2::RIGHT_BOTTOM, screen.shrink(12.0).right_bottom(), pills, &kit)
        .1
        .is_some()
    {
        ending.go_on(&mut go);
    }
}

/// Curtains of light in the colours of the poles, which come to rest as `share` reaches 1.
fn paint_aurora(sketcher: Sketcher, share: f32, colours: &Colours) {
    const RAY: f32 = 0.04;
    let (view, drift) = (sketcher.visible(), (1.0 - share).powi(2) * 4.0);
    sketcher.draw(|sketch| {
        for (phase, paint) in [(0.0, colours.south), (2.4, colours.mineral), (4.3, colours.north)] {
            for x in ((view.min.x / RAY) as i32 - 1..=(view.max.x / RAY) as i32)
                .map(|ray| ray as f32 * RAY)
            {
                let hem = 1.9
                    + phase * 0.2
                    + (x * 0.55 + phase + drift).sin() * 0.45
                    + (x * 1.7 - phase).sin() * 0.1;
                let folds =
                    (x * 0.4 - phase * 2.0).sin().max(0.0) * (0.8 + 0.2 * (x * 9.0 + drift).sin());
                let light = paint.faded(0.42 * folds * (share * 3.0).min(1.0));
                sketch.band(Rect::new(x, hem, x + RAY, hem + 1.2 + folds), paint.faded(0.0), light);
                sketch.band(Rect::new(x, hem - 0.18, x + RAY, hem), light, paint.faded(0.0));
            }
        }
    });
}

/// The miners jump, and sparks in the colours of every look fly from the stone.
fn paint_rejoicing(sketcher: Sketcher, share: f32, colours: &Colours) {
    for (x, coat, jumps) in [(-1.45, colours.left, 7.0), (1.45, colours.right, 6.0)] {
        let jump = (share * jumps * PI).sin().abs() * 0.3;
        miner(sketcher.at(vec2(x, 0.47 + jump), 0.7).facing(-x), colours, coat, Face::Laughing);
    }
    let mut rng = Rng::with_seed(7);
    sketcher.draw(|sketch| {
        for paint in [colours.north, colours.south, colours.gem, colours.mineral].repeat(30) {
            let (age, speed) =
                (share * 2.0 - rng.f32(), vec2((rng.f32() - 0.5) * 13.0, 6.0 + rng.f32() * 9.0));
            if age > 0.0 && age < 1.0 {
                sketch.polygon(
                    RAISED + speed * age - Vec2::Y * 9.0 * age * age,
                    0.09 * (1.0 - age),
                    4,
                    paint,
                );
            }
        }
    });
}

fn credits_ui(ui: &Ui, (earned, most): (usize, usize), kit: &UiKit) {
    let (room, colours) = (ui.max_rect(), kit.colours());
    let size = (room.height() / 24.0).clamp(12.5, 18.0).round();
    let lines = [
        (say!(kit, "ending"), bold(size * 2.0), colours.text, 0.2),
        (
            say!(kit, "stars-of", earned = earned, most = most),
            bold(size * 1.1),
            colours.accent,
            1.4,
        ),
        (say!(kit, "credits-made"), regular(size), colours.text, 0.6),
        (say!(kit, "credits-built"), regular(size), colours.text, 1.4),
        (say!(kit, "credits-thanks"), bold(size * 1.1), colours.text, 0.0),
    ];
    let set = lines.map(|(text, font, paint, gap)| {
        let job = egui::text::LayoutJob { halign: Align::Center, ..plain_text(&text, font, paint) };
        (set_in_rows(ui, job, room.width().min(size * 46.0), 3), gap * size)
    });
    let height: f32 = set.iter().map(|(line, gap)| line.size().y + gap).sum();
    let top = room.center() - egui::vec2(0.0, height / 2.0);
    let width = set.iter().map(|(line, _)| line.size().x).fold(0.0, f32::max);
    let card =
        egui::Rect::from_center_size(room.center(), egui::vec2(width, height)).expand(size * 1.3);
    ui.painter().rect(
        card,
        14.0,
        colours.panel.faded(0.85),
        Stroke::new(1.0, colours.outline),
        StrokeKind::Inside,
    );
    set.into_iter().fold(top, |at, (line, gap)| pos2(at.x, words_ui(ui, at, line).bottom() + gap));
}

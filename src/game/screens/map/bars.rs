//! The buttons over the mine, and the bar under it that tells of the chosen level.

use bevy_egui::egui::{Align2, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::bold as icon;

use super::visit::Visit;
use crate::game::{
    mine::Spot,
    navigation::{Go, Link},
    prelude::*,
    profile::{Journey, Library, Records, Settings, Stop},
    view::Described,
};

fn is_cramped(ui: &Ui) -> bool {
    ui.max_rect().height() < 500.0 || ui.max_rect().width() < 800.0
}

pub fn mine_and_bar(ui: &Ui) -> (Rect, Rect) {
    let height = if is_cramped(ui) { 58.0 } else { 80.0 };
    ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - height)
}

pub fn top_ui(
    pane: PaneOf<WholeScreen>,
    library: Res<Library>,
    records: Res<Records>,
    visit: Res<Visit>,
    mut commands: Commands,
    kit: UiKit,
) {
    let (ui, (mine, _)) = (&pane.0, mine_and_bar(&pane));
    let inside = mine.shrink(if is_cramped(ui) { 8.0 } else { 16.0 });
    let pills = vec![
        (Pill::icon(icon::CARET_LEFT, say!(kit, "back")), Link::Go(Go::Title)),
        (Pill::new(say!(kit, "my-packs")), Link::Dialog(Dialog::Packs)),
    ];

    let (_, clicked) = pills_ui(ui, Align2::LEFT_TOP, inside.left_top(), pills, &kit);
    clicked.into_iter().for_each(|link| link.follow(&mut commands));

    let (earned, most) = library.journey.stars(&records);
    let stars = say!(kit, "stars-of", earned = earned, most = most);
    plaque_ui(ui, Align2::RIGHT_TOP, inside.right_top(), egui_phosphor::fill::STAR, &stars, &kit);
    if let Some(&chapter) = visit.finished.last() {
        let news = say!(
            kit,
            "chapter-done",
            chapter = library.journey.chapters[chapter].pack.title_in(kit.tag())
        );
        plaque_ui(
            ui,
            Align2::CENTER_BOTTOM,
            inside.center_bottom(),
            egui_phosphor::fill::FLAME,
            &news,
            &kit,
        );
    }
}

/// An icon and words, in the shape of a pill that cannot be pressed.
fn plaque_ui(ui: &Ui, pivot: Align2, at: Pos2, glyph: &str, text: &str, kit: &UiKit) {
    let colours = kit.colours();
    let words = set_in_rows(ui, plain_text(text, bold(14.5), colours.text), 500.0, 1);
    let plaque = pivot.anchor_size(at, vec2(words.size().x + 58.0, PILL_HEIGHT));
    ui.interact(plaque, ui.id().with(glyph), Sense::CLICK);
    ui.painter().rect(
        plaque,
        PILL_HEIGHT,
        colours.panel,
        Stroke::new(1.0, colours.outline),
        StrokeKind::Inside,
    );
    ui.painter().text(
        plaque.left_center() + vec2(24.0, 0.0),
        Align2::CENTER_CENTER,
        glyph,
        solid_icons(18.0),
        colours.accent.into(),
    );
    words_ui(ui, plaque.left_center() + vec2(41.0, -words.size().y / 2.0), words);
}

/// What the bar says of a spot.
struct Billing {
    place: String,
    title: String,
    goal: String,
    facts: Vec<String>,
    button: String,
}

impl Billing {
    fn of_stop(stop: &Stop, journey: &Journey, records: &Records, words: &Words) -> Self {
        let (Stop { level, key, .. }, made) = (stop, records.moves_made(&stop.key));
        let goal = level.board.describe_goal(words);
        let facts = [
            Some(say!(words, "par", par = level.moves.len())),
            records.best(key).map(|best| say!(words, "map-best", count = best)),
            made.map(|made| say!(words, "map-made", count = made)),
        ];
        Self {
            place: say!(
                words,
                "place",
                chapter = journey.chapters[stop.chapter].pack.title_in(words.tag()),
                number = stop.number,
                count = journey.chapters[stop.chapter].stops.len()
            ),
            title: level.title_in(words.tag()).into(),
            goal: goal.map(|[goal, _]| goal).unwrap_or_default(),
            facts: facts.into_iter().flatten().collect(),
            button: if made.is_some() { say!(words, "continue") } else { say!(words, "play") },
        }
    }

    fn of_vault(journey: &Journey, records: &Records, words: &Words) -> Self {
        let last = journey.path().last().map_or("", |last| last.level.title_in(words.tag()));
        let (goal, button) = if journey.is_over(records) {
            (say!(words, "lodestone-raised"), say!(words, "see-ending"))
        } else {
            (say!(words, "lodestone-waits", level = last), say!(words, "play"))
        };
        Self {
            place: say!(words, "lodestone-place"),
            title: say!(words, "lodestone"),
            goal,
            facts: Vec::new(),
            button,
        }
    }
}

pub fn chosen_ui(
    pane: PaneOf<WholeScreen>,
    library: Res<Library>,
    records: Res<Records>,
    settings: Res<Settings>,
    visit: Res<Visit>,
    mut go: MessageWriter<Go>,
    kit: UiKit,
) {
    let (ui, (_, bar)) = (&pane.0, mine_and_bar(&pane));
    let (journey, colours, cramped) = (&*library.journey, kit.colours(), is_cramped(ui));
    let billing = match visit.shown() {
        Spot::Stop(stop) => Billing::of_stop(&journey.stops[stop], journey, &records, &kit),
        Spot::Vault => Billing::of_vault(journey, &records, &kit),
    };
    ui.painter().rect_filled(bar, 0.0, colours.bar);
    ui.painter().hline(bar.x_range(), bar.top(), Stroke::new(1.0, colours.outline));
    let (margin, [large, small]) =
        if cramped { (14.0, [18.0, 13.0]) } else { (32.0, [24.0, 15.5]) };
    let inside = bar.shrink2(vec2(margin, 0.0));
    let key = if cramped { String::new() } else { settings.key_label(Action::Confirm) };
    let pills = vec![(Pill::new(billing.button).aside(key).lit(true), visit.shown())];
    let (button, clicked) = pills_ui(ui, Align2::RIGHT_CENTER, inside.right_center(), pills, &kit);
    go.write_batch(clicked.map(|spot| spot.way_in(journey, &records)));

    let (name, about) = inside
        .with_max_x(button.left() - margin)
        .split_left_right_at_x(inside.left() + (inside.width() * 0.34).min(320.0));
    let (place, facts) = (billing.place.to_uppercase(), billing.facts.join("  ·  "));
    lines_ui(
        ui,
        name.with_max_x(name.right() - 8.0),
        [(&place, bold(11.0), colours.dim), (&billing.title, bold(large), colours.text)],
    );
    lines_ui(
        ui,
        about,
        [
            (&billing.goal, regular(small), colours.text),
            (&facts, regular(small - 1.5), colours.dim),
        ],
    );
}

/// One over the other, in the middle of the height of `room`. A line that stands alone may wrap.
fn lines_ui(ui: &Ui, room: Rect, lines: [(&str, FontId, Paint); 2]) {
    let lines: Vec<_> = lines.into_iter().filter(|(text, ..)| !text.is_empty()).collect();
    let rows = 3 - lines.len();
    let set: Vec<_> = lines
        .into_iter()
        .map(|(text, font, paint)| {
            set_in_rows(ui, plain_text(text, font, paint), room.width(), rows)
        })
        .collect();
    let height: f32 = set.iter().map(|line| line.size().y + 1.0).sum();
    let top = room.left_center() - vec2(0.0, height / 2.0);
    set.into_iter().fold(top, |at, line| words_ui(ui, at, line).left_bottom() + vec2(0.0, 1.0));
}

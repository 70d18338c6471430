//! The title screen: the name and the ways in, beside a machine at work.

mod lettering;

use bevy_egui::egui::{self, Align2, Button, Ui, UiBuilder, pos2, vec2};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        input::Asked,
        navigation::{Go, Link, Source, ToOpen},
        playback::{Command, Play},
        prelude::*,
        profile::{Clock, Library, Records, Settings},
        scene::{art::Sketcher, set_stage},
        view::Stage,
    },
    level,
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Panels, title_ui.run_if(in_state(Screen::Title)));
    app.add_systems(OnEnter(Screen::Title), start_showpiece);
    app.add_observer(answer.run_if(in_state(Screen::Title)));
}

fn start_showpiece(settings: Res<Settings>, mut commands: MessageWriter<Command>) {
    let reading = level::read("title", include_str!("../../../../assets/title.ron"));
    let Some(level) = reading.level() else { return };
    commands.write(Command::open(level.clone().into(), Vec::new()));
    commands.write_batch(
        (!settings.reduced_motion).then(|| Command::Play(Play::Queue(level.moves.clone()))),
    );
}

fn answer(asked: On<Asked>, mut go: MessageWriter<Go>) {
    if **asked == Action::Confirm {
        go.write(Go::Open(ToOpen::Continue));
    }
}

fn title_ui(
    mut pane: PaneOf<WholeScreen>,
    (records, library, clock): (Res<Records>, Res<Library>, Res<Clock>),
    mut stage: ResMut<Stage>,
    mut commands: Commands,
    kit: UiKit,
) {
    let (screen, colours) = (pane.ctx().viewport_rect(), kit.colours());
    let (margin, width) =
        (screen.width() * 0.045, (screen.width() * 0.36).min(screen.height() * 0.75));
    let (menu, board) = screen.split_left_right_at_x(1.5 * margin + width);
    set_stage(&mut stage, screen, screen, board.shrink2(vec2(12.0, screen.height() * 0.1)));

    let unit = width / lettering::WIDTH;
    let top = screen.center().y - (screen.height() * 0.4).min(190.0);
    let name = Sketcher::new(pane.painter(), pos2(margin, top + unit), unit);
    pane.painter().add(egui::Shape::gradient_rect(
        menu.with_max_x(menu.right() + margin),
        egui::Direction::LeftToRight,
        [colours.night.faded(0.9).into(), colours.night.faded(0.0).into()],
    ));
    lettering::paint_name(name, colours);

    let column = egui::Rect::from_min_max(
        pos2(margin, top + 1.4 * unit),
        pos2(margin + width.min(320.0), screen.bottom()),
    );
    let mut ui = pane.new_child(UiBuilder::new().id_salt("title").max_rect(column));
    ways_in_ui(&mut ui, &records, &library, &clock, &kit)
        .into_iter()
        .for_each(|link| link.follow(&mut commands));

    let corner = [
        (icon::FOLDER_OPEN, say!(kit, "open"), Link::Dialog(Dialog::Open)),
        (icon::PENCIL_SIMPLE, say!(kit, "editor"), Link::Go(Go::Open(ToOpen::Edit(Source::Blank)))),
        (icon::SLIDERS_HORIZONTAL, say!(kit, "settings"), Link::Dialog(Dialog::Settings)),
        (icon::QUESTION, say!(kit, "help"), Link::Dialog(Dialog::Help)),
        (icon::SIGN_OUT, say!(kit, "quit"), Link::Go(Go::Quit)),
    ];
    let pills = corner.map(|(glyph, name, link)| (Pill::icon(glyph, name), link)).into();
    let (_, clicked) =
        pills_ui(&pane, Align2::LEFT_BOTTOM, pos2(margin, screen.bottom() - 14.0), pills, &kit);
    clicked.into_iter().for_each(|link| link.follow(&mut commands));
}

fn ways_in_ui(
    ui: &mut Ui,
    records: &Records,
    library: &Library,
    clock: &Clock,
    kit: &UiKit,
) -> Option<Link> {
    let (colours, roomy) = (kit.colours(), ui.available_height() > 380.0);
    ui.label(
        kit.dim(say!(kit, "tagline")).size(if roomy { 17.0 } else { 13.0 }).color(colours.text),
    );
    ui.add_space(if roomy { 18.0 } else { 0.0 });

    let start = if records.last.is_some() { say!(kit, "continue") } else { say!(kit, "play") };
    let next = records.last.as_ref().and_then(|last| library.entry(last)?.reading.level());
    let next = next.map(|level| clipped(level.title_in(kit.tag()), 24)).unwrap_or_default();
    let (earned, most) = library.journey.stars(records);
    let streak = match records.days.streak(clock.today()) {
        0 => String::new(),
        days => say!(kit, "daily-streak-short", days = days),
    };
    let ways = [
        (start, next.into(), Link::Go(Go::Open(ToOpen::Continue))),
        (say!(kit, "map"), say!(kit, "stars-of", earned = earned, most = most), Link::Go(Go::Map)),
        (say!(kit, "daily"), streak, Link::Dialog(Dialog::Daily)),
        (say!(kit, "endless"), String::new(), Link::Dialog(Dialog::Endless)),
        (say!(kit, "learn"), String::new(), Link::Dialog(Dialog::Learn)),
    ];
    let mut clicked = None;
    for (rank, (name, aside, link)) in ways.into_iter().enumerate() {
        let [fill, ink] = if rank == 0 {
            [colours.accent, colours.on_accent]
        } else {
            [colours.panel, colours.text]
        };
        let (size, height) =
            if rank < 2 { (19.0, if roomy { 54.0 } else { 42.0 }) } else { (15.0, 34.0) };
        let button = Button::new(kit.strong(&name, size).color(ink))
            .right_text(kit.dim(aside).color(ink))
            .truncate();
        let button = if rank < 2 { button.fill(fill) } else { button.frame_when_inactive(false) };
        let response =
            ui.add(button.min_size(vec2(ui.available_width(), height)).corner_radius(12));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
        clicked = clicked.or(response.clicked().then_some(link));
    }
    clicked
}

//! Words over the board: captions, hints, and a reloaded file's faults.

use bevy::prelude::{InMut, Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{
    Align, Align2, Panel, Rect, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        explain::Explain,
        input::Action,
        look::{Kit, Words, regular, say},
        playback::Playback,
        puzzles::describe_move,
        save::Settings,
        session::{Advice, Presenting, Session},
        stage::Stage,
        ui::{clipped, faults_ui, floating},
    },
    search::Hint,
    sim::Puzzle,
};

/// The step being explained, or else what the level has to say at this point.
pub fn caption(playback: &Playback, explain: &Explain, words: &Words) -> Option<String> {
    let (level, made) = (playback.level(), playback.history().made());
    // A script's captions tell of its own moves, and would be false of any others.
    let on_script = level.script().is_empty() || level.script().starts_with(made);
    let own = || level.caption_in(words.tag(), made.len()).filter(|_| on_script);
    explain
        .lesson
        .as_ref()
        .map(|lesson| lesson.caption(words))
        .or_else(|| Some(clipped(own()?, 1000).into()))
}

pub fn caption_ui(
    InMut(ui): InMut<Ui>,
    (playback, explain): (Res<Playback>, Res<Explain>),
    (stage, presenting): (Res<Stage>, Res<Presenting>),
    kit: Kit,
) {
    let Some(text) = caption(&playback, &explain, &kit) else { return };
    let (size, width, top) = match stage.free.width() {
        room if presenting.0 => ((stage.free.height() / 24.0).round(), room - 180.0, 22.0),
        // Too narrow to fit between the corner buttons, it goes under them.
        room @ ..560.0 => (14.0, room - 60.0, 64.0),
        room => (15.5, (room - 290.0).min(640.0), 21.0),
    };
    let mut job = LayoutJob::simple(text.clone(), regular(size), kit.colours().text.into(), width);
    (job.halign, job.wrap.max_rows) = (Align::Center, 4);
    let (galley, at) = (ui.painter().layout_job(job), stage.free.center_top() + vec2(0.0, top));
    let plate: Rect = galley.rect.translate(at.to_vec2());
    ui.painter().add(kit.floating_frame().inner_margin(vec2(14.0, 7.0)).paint(plate));
    ui.painter().galley(at, galley, kit.colours().text.into());
    let label = ui.interact(plate, ui.id().with("caption"), Sense::empty());
    label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
}

pub fn advice_ui(
    InMut(ui): InMut<Ui>,
    (playback, stage, settings): (Res<Playback>, Res<Stage>, Res<Settings>),
    mut advice: ResMut<Advice>,
    mut actions: MessageWriter<Action>,
    kit: Kit,
) {
    let (text, offer) = match &*advice {
        Advice::None => return,
        Advice::Thinking { .. } => (say!(kit, "hint-thinking"), None),
        Advice::Given(Hint::Play(_)) => {
            let outcome = advice
                .next_move()
                .and_then(|mv| playback.history().position().clone().apply(mv).ok());
            let [next, _] =
                outcome.map(|outcome| describe_move(&outcome, &kit)).unwrap_or_default();
            (next, Some(say!(kit, "hint-play")))
        }
        &Advice::Given(Hint::GoBack(made)) => {
            (say!(kit, "hint-hopeless"), Some(say!(kit, "hint-go-back", made = made)))
        }
        Advice::Given(Hint::Unsolvable) => (say!(kit, "hint-unsolvable"), None),
        Advice::Given(_) => (say!(kit, "hint-gave-up"), None),
    };
    floating("advice", Align2::CENTER_BOTTOM, stage.free.center_bottom() - vec2(0.0, 6.0)).show(
        ui.ctx(),
        |ui| {
            kit.floating_frame().inner_margin(vec2(12.0, 6.0)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.set_min_height(34.0);
                    ui.label(text);
                    let key = settings.key_label(Action::Hint);
                    if offer.is_some_and(|offer| {
                        ui.add(kit.primary(format!("{offer} ({key})"))).clicked()
                    }) {
                        actions.write(Action::Hint);
                    }
                    if kit.icon_ui(ui, icon::KEY, &Action::Solution.name(&kit), false).clicked() {
                        actions.write(Action::Solution);
                    }
                    if kit.icon_ui(ui, icon::X, &say!(kit, "cancel"), false).clicked() {
                        *advice = Advice::None;
                    }
                });
            });
        },
    );
}

/// The open file's faults, under the board. Warnings can be put away; errors stay until mended.
pub fn report_ui(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    mut dismissed: Local<String>,
    kit: Kit,
) {
    if *dismissed == session.report {
        return;
    }
    let (is_error, height) = (session.report.contains(": error: "), ui.available_height() * 0.24);
    let frame = kit.panel_frame().fill(kit.colours().card.into()).inner_margin(vec2(16.0, 8.0));
    Panel::bottom("report").exact_size(height + 58.0).resizable(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal(|ui| {
                if !is_error && kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked() {
                    dismissed.clone_from(&session.report);
                }
                ui.label(kit.strong(
                    if is_error {
                        say!(kit, "report-errors")
                    } else {
                        say!(kit, "report-warnings")
                    },
                    14.0,
                ));
            });
            faults_ui(ui, &session.report, ui.available_height());
        },
    );
}

//! Words over the board: captions, hints, and a reloaded file's faults.

use bevy::prelude::{InMut, Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{
    Align, Align2, Panel, Rect, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};
use egui_phosphor::bold as icon;

use super::{Advice, OpenLevel};
use crate::{
    game::{
        base::{Action, Whereabouts, say},
        playback::Playback,
        profile::Settings,
        scene::{Explain, caption},
        view::Stage,
        widgets::{Kit, faults_ui, floating, regular},
    },
    search::Hint,
    sim::Puzzle,
};

pub fn caption_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    stage: Res<Stage>,
    place: Whereabouts,
    kit: Kit,
) {
    let Some(text) = caption(&playback, &explain, &kit) else { return };
    let (size, width, top) = match stage.free.width() {
        room if place.is_presenting() => ((stage.free.height() / 24.0).round(), room - 180.0, 22.0),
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
    playback: Res<Playback>,
    stage: Res<Stage>,
    settings: Res<Settings>,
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
            let [next, _] = outcome
                .map(|outcome| playback.view().describe_move(&outcome, &kit))
                .unwrap_or_default();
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
    open: Res<OpenLevel>,
    mut dismissed: Local<String>,
    kit: Kit,
) {
    if *dismissed == open.report {
        return;
    }
    let (is_error, height) = (open.report.contains(": error: "), ui.available_height() * 0.24);
    let frame = kit.panel_frame().fill(kit.colours().card.into()).inner_margin(vec2(16.0, 8.0));
    Panel::bottom("report").exact_size(height + 58.0).resizable(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal(|ui| {
                if !is_error && kit.icon_ui(ui, icon::X, &say!(kit, "dismiss"), false).clicked() {
                    dismissed.clone_from(&open.report);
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
            faults_ui(ui, &open.report, ui.available_height());
        },
    );
}

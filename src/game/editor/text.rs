//! The RON beside the board, highlighted, with its faults underlined and listed.

use std::ops::Range;

use bevy_egui::egui::{
    FontId, Id, Panel, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, Ui, text::LayoutJob,
    vec2,
};

use super::panes::TextPanel;
use crate::{
    game::{prelude::*, view::Workbench},
    level::{self, Severity, Token},
};

/// The least width, in points, that fits the tools, the board and the text.
pub const ROOM_FOR_TEXT: f32 = 800.0;

/// Whether the author wants the text beside the board. `None` leaves it to the width of the window.
#[derive(Resource, Default)]
pub struct TextShown(pub Option<bool>);

impl TextShown {
    pub fn at(&self, width: f32, bench: &Workbench) -> bool {
        bench.level().is_none() || self.0.unwrap_or(width >= ROOM_FOR_TEXT)
    }
}

/// More faults than this are neither listed nor underlined.
const MOST_FAULTS: usize = 20;

pub fn text_ui(mut pane: PaneOf<TextPanel>, mut bench: ResMut<Workbench>, kit: UiKit) {
    let ui = &mut pane.0;
    let reading = bench.document.reading();
    // Neither a blank cave nor a stale solution, which saving replaces, is news here.
    let blank = reading.draft().is_some_and(|level| level.board == level.board.kind().blank());
    let faults: Vec<_> = reading
        .faults()
        .iter()
        .filter(|fault| !blank && fault.severity != Severity::Stale)
        .take(MOST_FAULTS)
        .collect();
    let report = kit.language().report_of(reading, faults.iter().copied());
    let spans: Vec<_> = faults.iter().map(|fault| fault.span.clone()).collect();
    if !report.is_empty() {
        let frame = kit.panel_frame().inner_margin(vec2(0.0, 8.0));
        Panel::bottom("editor faults")
            .exact_size(150.0)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| faults_ui(ui, &report, 134.0));
    }

    let (id, first_fault) = (Id::new("level text"), spans.first().map_or(0, |span| span.start));
    let (field, changed) =
        paged_ui(ui, id, reading.text(), first_fault, &kit, |ui, page, offset| {
            let on_page = |span: &Range<usize>| {
                Some(span.start.saturating_sub(offset)..span.end.checked_sub(offset)?)
            };
            let spans: Vec<_> = spans.iter().filter_map(on_page).collect();
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
                ui.painter().layout_job(highlight(
                    at_most_a_page(text.as_str()),
                    &spans,
                    kit.colours(),
                ))
            };
            let field =
                TextEdit::multiline(page).id(id).code_editor().layouter(&mut layouter).margin(8);
            let room = ui.available_size();
            let area = ScrollArea::both().auto_shrink(false);
            area.show(ui, |ui| ui.add(field.desired_width(room.x).min_size(room))).inner
        });
    if field.gained_focus() || field.lost_focus() {
        bench.document.end_stroke();
    }
    if let Some(text) = changed {
        bench.document.set_text(&text);
    }
}

fn highlight(text: &str, faults: &[Range<usize>], colours: &Colours) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (token, span) in level::tokens(text) {
        let piece = &text[span.clone()];
        let paint = match token {
            Token::Comment => colours.dim,
            Token::Text => colours.mineral.mix(colours.text, 0.35),
            Token::Word if piece.starts_with(char::is_lowercase) => colours.text,
            Token::Word => colours.accent,
            Token::Space | Token::Mark(_) => colours.dim,
        };
        let mut format = TextFormat::simple(FontId::monospace(12.5), paint.into());
        // A fault between two tokens, such as a missing comma, marks the one before it.
        let touches = |fault: &Range<usize>| {
            if fault.is_empty() {
                span.end == fault.start
            } else {
                fault.start < span.end && span.start < fault.end
            }
        };
        if token != Token::Space && faults.iter().any(touches) {
            (format.underline, format.background) =
                (Stroke::new(1.5, colours.danger), colours.danger.faded(0.15).into());
        }
        job.append(piece, 0.0, format);
    }
    if text.is_empty() {
        job.append("", 0.0, TextFormat::simple(FontId::monospace(12.5), colours.text.into()));
    }
    job
}

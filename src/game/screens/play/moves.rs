//! The bottom of the side panel: typed moves, the move list, and the judge's answer.

use bevy_egui::egui::{
    Align, Align2, Button, Key, Label, Layout, RichText, ScrollArea, Sense, TextEdit, TextStyle,
    TextWrapMode, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::bold as icon;

use crate::{
    game::{
        playback::{Command, Play, Playback, Timeline},
        prelude::*,
        view::{Described, PlayTools, PuzzleText},
    },
    level,
    sim::{Board, Puzzle, Status},
};

const ROW_HEIGHT: f32 = 38.0;

#[derive(Default)]
pub struct Typed {
    text: String,
    fault: Option<String>,
}

pub fn typed_ui(
    mut pane: PaneOf<PlayTools>,
    playback: Res<Playback>,
    mut typed: Local<Typed>,
    mut commands: MessageWriter<Command>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let example = PuzzleText::Moves.of(playback.board().kind(), &kit);
    let submitted = ui.horizontal(|ui| {
        let hint = kit.dim(say!(kit, "type-moves", example = example));
        let field =
            TextEdit::singleline(&mut typed.text).font(TextStyle::Monospace).hint_text(hint);
        let field = ui.add_sized(
            [ui.available_width() - 42.0, 34.0],
            field.vertical_align(Align::Center).margin(vec2(10.0, 0.0)),
        );
        if field.changed() || playback.is_changed() {
            typed.fault = None;
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let clicked = kit.icon_ui(ui, icon::KEY_RETURN, &say!(kit, "play-typed"), false).clicked();
        (clicked || entered).then_some(field)
    });
    if let Some(field) = submitted.inner {
        match level::read_moves(playback.board(), &typed.text) {
            Ok(_) if playback.status() != Status::Open => {
                typed.fault = Some(say!(kit, "level-over"))
            }
            Ok(moves) => {
                commands.write(Command::Play(Play::Queue(moves)));
                *typed = Typed::default();
            }
            Err(fault) => typed.fault = Some(kit.language().fault(&fault).to_string()),
        }
        // Otherwise the keys that mend it would be taken as shortcuts.
        if typed.fault.is_some() {
            field.request_focus();
        }
    }
    if let Some(fault) = &typed.fault {
        ui.label(kit.dim(fault).color(kit.colours().danger));
    }
}

/// The move list or the judge's answer, in what is left of the panel.
pub fn record_ui(
    mut pane: PaneOf<PlayTools>,
    playback: Res<Playback>,
    mut show_answer: Local<bool>,
    mut followed: Local<usize>,
    mut commands: MessageWriter<Command>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let height = ui.available_height() + ui.spacing().item_spacing.y;
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for (answer, name) in [(false, say!(kit, "moves")), (true, say!(kit, "answer"))] {
            let chosen = *show_answer == answer;
            let tab = ui.add(
                Button::new(kit.kicker(name).color(if chosen {
                    kit.colours().text
                } else {
                    kit.colours().dim
                }))
                .frame(false),
            );
            if chosen || tab.has_focus() {
                let paint = if chosen { kit.colours().accent } else { kit.colours().text };
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom(), (2.0, paint));
            }
            if tab.clicked() {
                *show_answer = answer;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if *show_answer
                && ui.add(Button::new(kit.dim(say!(kit, "copy"))).frame(false)).clicked()
            {
                ui.ctx().copy_text(playback.history().position().answer() + "\n");
            }
        });
    });
    let height = (height - 48.0).max(2.0 * ROW_HEIGHT);
    let area = ScrollArea::vertical()
        .id_salt(*show_answer)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    ui.spacing_mut().item_spacing.y = 0.0;
    if *show_answer {
        return answer_ui(ui, area, playback.history().position());
    }
    let made = playback.committed().len();
    let just_moved = std::mem::replace(&mut *followed, made) != made;
    let area = if just_moved {
        area.vertical_scroll_offset((made as f32 * ROW_HEIGHT - height).max(0.0))
    } else {
        area
    };
    commands.write_batch(
        list_ui(ui, area, &playback, &kit).map(|it| Command::Timeline(Timeline::Seek(it))),
    );
}

fn answer_ui(ui: &mut Ui, area: ScrollArea, board: &Board) {
    let answer = board.answer();
    let lines: Vec<_> = answer.lines().collect();
    let row_height = ui.text_style_height(&TextStyle::Monospace);
    area.hscroll(true).show_rows(ui, row_height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            ui.add(Label::new(RichText::new(*line).monospace()).wrap_mode(TextWrapMode::Extend));
        }
    });
}

/// Returns the number of the move that was clicked.
fn list_ui(ui: &mut Ui, area: ScrollArea, playback: &Playback, kit: &UiKit) -> Option<usize> {
    let (outcomes, colours, mut clicked) = (playback.history().outcomes(), kit.colours(), None);
    if outcomes.is_empty() {
        ui.label(kit.dim(say!(kit, "no-moves")));
    }
    let indent = 14.0 + 8.0 * outcomes.len().to_string().len() as f32;
    area.show_rows(ui, ROW_HEIGHT, outcomes.len(), |ui, rows| {
        for index in rows {
            let [made, result] = playback.board().describe_move(&outcomes[index], kit);
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &made));
            let opacity =
                if index < playback.committed().len() || response.hovered() { 1.0 } else { 0.5 };
            let write = |offset, text: String, size, paint: Paint| {
                ui.painter().text(
                    rect.min + offset,
                    Align2::LEFT_TOP,
                    text,
                    regular(size),
                    paint.faded(opacity).into(),
                );
            };
            write(vec2(0.0, 1.0), (index + 1).to_string(), 13.5, colours.dim);
            write(vec2(indent, 1.0), made, 13.5, colours.text);
            write(vec2(indent, 18.0), result, 12.0, colours.dim);
            clicked = clicked.or(response.clicked().then_some(index + 1));
        }
    });
    clicked
}

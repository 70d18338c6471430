//! The panel in which the solver helps to design, and its marks on the board.

use bevy_egui::egui::{
    Align2, Button, Sense, Stroke, StrokeKind, TextWrapMode, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{
    Answer, Study,
    panes::DesignPanel,
    status::{list_moves, step_through},
};
use crate::{
    edit::Edit,
    game::{
        playback::Playback,
        prelude::*,
        view::{Canvas, Marks, OverBoard, Pictured, Stage, Workbench},
    },
    level::Level,
    search::Suggestion,
    sim::{Board, Piece, Puzzle},
};

const LEAST_CARD_WIDTH: f32 = 140.0;

pub fn design_ui(
    mut pane: PaneOf<DesignPanel>,
    jobs: Res<Jobs>,
    mut study: ResMut<Study>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    section_ui(ui, say!(kit, "design-solutions"), &kit);
    answer_ui(ui, &study.solutions, &kit, |ui, solutions| {
        ui.horizontal_wrapped(|ui| {
            for solution in solutions {
                if ui
                    .add(Button::new(list_moves(solution)).wrap_mode(TextWrapMode::Extend))
                    .clicked()
                {
                    step_through(solution.clone(), &mut commands);
                }
            }
        });
    });
    section_ui(ui, say!(kit, "design-first-moves"), &kit);
    answer_ui(ui, &study.first_moves, &kit, |ui, moves| _ = ui.label(list_moves(moves)));
    section_ui(ui, say!(kit, "design-idle"), &kit);
    answer_ui(ui, &study.idle, &kit, |ui, idle| {
        _ = ui.label(say!(kit, "design-idle-count", count = idle.len()))
    });

    section_ui(ui, say!(kit, "design-changes"), &kit);
    let Some(Level { board, moves, .. }) = bench.level().filter(|level| !level.board.is_sandbox())
    else {
        return;
    };
    let Some(suggestions) = &study.suggestions else {
        ui.label(kit.dim(say!(kit, "design-suggest-tip")));
        if ui.add(kit.primary(say!(kit, "design-suggest"))).clicked() {
            study.suggest(board.clone(), &jobs);
        }
        return;
    };
    let (columns, mut chosen) = (((ui.available_width() / LEAST_CARD_WIDTH) as usize).max(1), None);
    for row in suggestions.chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, suggestion) in columns.iter_mut().zip(row) {
                chosen = chosen.or(card_ui(ui, board, suggestion, &kit).then_some(suggestion));
            }
        });
    }
    if study.is_suggesting() {
        ui.label(kit.dim(say!(kit, "status-solving")));
    } else if suggestions.is_empty() {
        ui.label(kit.dim(say!(kit, "design-no-suggestion")));
    }
    if let Some(edit) = chosen.map(|chosen| Edit::Board(chosen.board.clone(), moves.clone())) {
        bench.edit(edit);
    }
}

fn answer_ui<T>(
    ui: &mut Ui,
    answer: &Answer<T>,
    kit: &UiKit,
    found_ui: impl FnOnce(&mut Ui, &[T]),
) {
    match answer {
        Answer::Found(found) => found_ui(ui, found),
        Answer::Sought(_) => _ = ui.label(kit.dim(say!(kit, "status-solving"))),
        Answer::Unknown => _ = ui.label(kit.dim(say!(kit, "design-unknown"))),
    }
}

/// The changed board, with the change marked. Returns whether it was clicked.
fn card_ui(ui: &mut Ui, board: &Board, suggestion: &Suggestion, kit: &UiKit) -> bool {
    let (rect, card) = ui.allocate_exact_size(vec2(ui.available_width(), 124.0), Sense::click());
    let words = say!(
        kit,
        "design-suggestion",
        par = suggestion.solution.len(),
        count = suggestion.solutions
    );
    card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
    let (painter, colours) = (ui.painter(), kit.colours());
    let edge = if card.hovered() || card.has_focus() { colours.accent } else { colours.outline };
    painter.rect(rect, 8.0, colours.card, Stroke::new(1.5, edge), StrokeKind::Inside);
    let picture = rect.shrink(8.0).with_max_y(rect.bottom() - 28.0);
    suggestion.board.paint_thumbnail(
        painter,
        picture,
        &board.differences(&suggestion.board),
        colours,
    );
    painter.text(
        rect.center_bottom() - vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        words,
        regular(12.5),
        colours.text.into(),
    );
    card.clicked()
}

pub fn idle_marks_ui(
    pane: PaneOf<OverBoard>,
    study: Res<Study>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let (Answer::Found(idle), mut marks) = (&study.idle, Marks::default()) else { return };
    for &piece in idle {
        match piece {
            Piece::Tile(cell) => marks.cells.push(cell),
            Piece::Wheel(wheel) => marks.wheels.push(wheel),
        }
    }
    playback.board().paint_marks(&Canvas::new(&pane, &stage, &kit), &marks);
}

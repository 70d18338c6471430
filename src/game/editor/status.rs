//! The solver's word, under the board.

use bevy_egui::egui::{Align, Layout, RichText};
use egui_phosphor::bold as icon;

use super::{Analysis, panes::StatusBar, solver::Bounds};
use crate::{
    edit::{Edit, Shortfall, TileEdit},
    game::{
        playback::{Command, Play, Timeline},
        prelude::*,
        view::{Drawable, Workbench},
    },
    level::write_moves,
    search::Findings,
    sim::{Move, Puzzle},
};

pub fn status_ui(
    mut pane: PaneOf<StatusBar>,
    analysis: Res<Analysis>,
    mut loose: Local<bool>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let (level, colours) = (bench.document.level(), kit.colours());
    if bench.is_changed() {
        *loose = level.is_some_and(|level| level.board.falls_at_once());
    }
    let error = bench.document.reading().faults().iter().find(|fault| fault.severity.is_error());
    let grade = level.and_then(|level| analysis.grade_of(&level.board));
    let shortfall = grade.and_then(|grade| bench.document.shortfall(&grade.solution));
    let warn = |headline, detail| (icon::WARNING, colours.danger, headline, detail);
    let note = |glyph, headline, detail| (glyph, colours.accent, headline, detail);
    let (glyph, paint, headline, detail) = match (level, error, &analysis.findings) {
        _ if *loose => warn(say!(kit, "status-loose"), say!(kit, "status-loose-detail")),
        (Some(level), ..) if let Err(why) = level.board.check_size() => {
            warn(say!(kit, "status-unplayable"), kit.language().word(why))
        }
        (Some(level), ..) if level.board.progress().is_some_and(|records| records.gap() == 0) => {
            note(icon::PENCIL_SIMPLE, say!(kit, "status-holds"), say!(kit, "status-holds-detail"))
        }
        (_, Some(fault), _) => {
            warn(say!(kit, "status-unplayable"), kit.language().fault(fault).message)
        }
        _ if let Some((grade, shortfall)) = grade.zip(shortfall) => {
            let (moves, par) = (list_moves(&grade.solution), grade.solution.len());
            let detail = match shortfall {
                Shortfall::DoNotWin => say!(kit, "status-moves-lose", moves = moves),
                Shortfall::Longer(own) => say!(kit, "status-shortcut", own = own, moves = moves),
            };
            warn(say!(kit, "status-solved", par = par), detail)
        }
        (_, _, Some(Findings::Solved(grade))) => {
            let random = format!(
                "{:.*}",
                if grade.random_wins < 0.01 { 3 } else { 1 },
                grade.random_wins * 100.0
            );
            let detail = say!(
                kit,
                "status-solved-detail",
                count = grade.solutions,
                random = random,
                moves = list_moves(&grade.solution)
            );
            note(icon::CHECK_CIRCLE, say!(kit, "status-solved", par = grade.solution.len()), detail)
        }
        (_, _, Some(Findings::Unsolvable)) => {
            warn(say!(kit, "status-unsolvable"), say!(kit, "status-unsolvable-detail"))
        }
        _ if let Bounds { best: Some(best), at_least } = analysis.bounds => {
            let headline = if best == at_least {
                say!(kit, "status-solved", par = best)
            } else {
                say!(kit, "status-winnable", best = best, least = at_least)
            };
            if analysis.is_pending() {
                note(icon::HOURGLASS, headline, say!(kit, "status-solving"))
            } else {
                note(icon::CHECK_CIRCLE, headline, say!(kit, "status-stopped"))
            }
        }
        (_, _, Some(Findings::GaveUp { at_least, .. })) => {
            warn(say!(kit, "status-gave-up"), say!(kit, "status-gave-up-detail", least = *at_least))
        }
        _ if analysis.is_pending() => {
            note(icon::HOURGLASS, say!(kit, "status-solving"), String::new())
        }
        _ => note(icon::PLAY, say!(kit, "sandbox"), say!(kit, "status-sandbox-detail")),
    };
    let solution = grade.map(|grade| grade.solution.clone());

    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui.label(RichText::new(glyph).font(icons(18.0)).color(paint));
        ui.label(kit.strong(headline, 15.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if *loose && ui.add(kit.primary(say!(kit, "settle"))).clicked() {
                bench.edit(Edit::Tiles(TileEdit::Settle));
            }
            let Some(solution) = solution else { return };
            if shortfall.is_some() && ui.add(kit.primary(say!(kit, "take-shortcut"))).clicked() {
                bench.document.take_shortcut(&solution);
            }
            if ui.button(say!(kit, "step-through")).clicked() {
                step_through(solution, &mut commands);
            }
        });
    });
    ui.label(kit.dim(detail));
}

pub fn list_moves(moves: &[Move]) -> String {
    write_moves(moves).replace(' ', ", ")
}

/// Loads a solution on the timeline of a test.
pub fn step_through(solution: Vec<Move>, commands: &mut Commands) {
    commands.set_state(EditorMode::Testing);
    commands
        .write_message(Command::Play(Play::Show(solution)))
        .write_message(Command::Timeline(Timeline::Seek(0)));
}

//! The solver's word, under the board.

use bevy_egui::egui::{Align, Layout, RichText};
use egui_phosphor::bold as icon;

use super::{
    Analysis, Variety,
    ideas::Counted,
    panes::StatusBar,
    solver::Bounds,
    wording::{list_idea, list_moves, percent},
};
use crate::{
    edit::{Edit, Shortfall, TileEdit},
    game::{
        playback::{Command, Play, Timeline},
        prelude::*,
        view::{Drawable, Workbench},
    },
    search::{Findings, Grade},
    sim::{Move, Puzzle},
};

pub fn status_ui(
    mut pane: PaneOf<StatusBar>,
    (analysis, variety): (Res<Analysis>, Res<Variety>),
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
    let win = level.and_then(|level| analysis.win_on(&level.board));
    let shortfall = win.and_then(|win| bench.document.shortfall(win));
    let counted = variety.counted.found();
    let rival = counted.and_then(Counted::rival);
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
        (Some(level), ..) if let Some((win, shortfall)) = win.zip(shortfall) => {
            let headline = match (analysis.grade_of(&level.board), shortfall) {
                (_, Shortfall::DoNotWin) if level.intended => say!(kit, "status-intended-loses"),
                (_, Shortfall::Longer(_)) if level.intended => say!(kit, "status-intended-beaten"),
                (Some(_), _) => say!(kit, "status-solved", par = win.len()),
                (None, _) => describe_bounds(win.len(), analysis.bounds.at_least, &kit),
            };
            let moves = list_moves(win);
            let detail = match shortfall {
                Shortfall::DoNotWin => say!(kit, "status-moves-lose", moves = moves),
                Shortfall::Longer(own) => say!(kit, "status-shortcut", own = own, moves = moves),
            };
            warn(headline, detail)
        }
        (Some(level), ..) if let Some(rival) = rival => {
            let detail = say!(
                kit,
                "status-rival-detail",
                rival = list_idea(rival),
                own = list_moves(&level.moves)
            );
            warn(say!(kit, "status-rival"), detail)
        }
        (_, _, Some(Findings::Solved(grade))) => {
            let headline = say!(kit, "status-solved", par = grade.solution.len());
            note(icon::CHECK_CIRCLE, headline, describe_grade(grade, counted, &kit))
        }
        (_, _, Some(Findings::Unsolvable)) => {
            warn(say!(kit, "status-unsolvable"), say!(kit, "status-unsolvable-detail"))
        }
        _ if let Bounds { best: Some(best), at_least } = analysis.bounds => {
            let headline = describe_bounds(best, at_least, &kit);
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
    let idea = rival.or(counted.and_then(|counted| counted.intended.as_ref()));
    let solution = idea.map(|idea| &idea.moves[..]).or(win).map(Vec::from);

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

fn describe_bounds(best: usize, at_least: usize, words: &Words) -> String {
    if best == at_least {
        say!(words, "status-solved", par = best)
    } else {
        say!(words, "status-winnable", best = best, least = at_least)
    }
}

fn describe_grade(grade: &Grade, counted: Option<&Counted>, words: &Words) -> String {
    let ideas = counted.filter(|_| grade.solutions > 1.0).map(|Counted { ideas, .. }| match ideas
        .is_whole
    {
        true => say!(words, "status-ideas", count = ideas.each.len()),
        false => say!(words, "status-ideas-at-least", count = ideas.each.len()),
    });
    let example =
        counted.map(|counted| counted.intended.as_ref().unwrap_or(&counted.ideas.each[0]));
    let moves = example.map_or_else(|| list_moves(&grade.solution), list_idea);
    say!(
        words,
        "status-solved-detail",
        count = grade.solutions,
        ideas = ideas.unwrap_or_default(),
        moves = moves,
        random = percent(grade.random_wins)
    )
}

/// Loads a solution on the timeline of a test.
pub fn step_through(solution: Vec<Move>, commands: &mut Commands) {
    commands.set_state(EditorMode::Testing);
    commands
        .write_message(Command::Play(Play::Show(solution)))
        .write_message(Command::Timeline(Timeline::Seek(0)));
}

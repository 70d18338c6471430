//! The level's ideas, its shortest solutions, and the pieces that make no difference to them.

use bevy_egui::egui::{Align, Button, Layout, TextWrapMode, Ui};
use egui_phosphor::{bold as icon, fill::MINUS_CIRCLE};

use super::badges::paint_badges;
use crate::{
    edit::Edit,
    game::{
        editor::{
            Analysis, Answer, Study, Variety,
            ideas::Counted,
            panes::SolutionsTab,
            status::step_through,
            wording::{feat_name, list_idea, list_moves},
        },
        playback::Playback,
        prelude::*,
        view::{Canvas, OverBoard, Stage, Workbench},
    },
    search::{Findings, Idea},
};

pub fn plugin(app: &mut App) {
    let is_solved =
        |analysis: Res<Analysis>| matches!(analysis.findings, Some(Findings::Solved(_)));
    app.add_panels(
        Draw::Board,
        ((ideas_ui, solutions_ui).chain().run_if(is_solved), unsolved_ui.run_if(not(is_solved))),
    );
    app.add_panels(Draw::Marks, idle_marks_ui.run_if(in_state(EditorMode::Drawing)));
}

const MOST_IDEAS: usize = 12;

fn unsolved_ui(mut pane: PaneOf<SolutionsTab>, analysis: Res<Analysis>, kit: UiKit) {
    pane.label(kit.dim(match analysis.findings {
        _ if analysis.is_pending() => say!(kit, "status-solving"),
        Some(Findings::GaveUp { .. }) => say!(kit, "design-unknown"),
        _ => say!(kit, "design-unsolved"),
    }));
}

fn ideas_ui(
    mut pane: PaneOf<SolutionsTab>,
    variety: Res<Variety>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
    kit: UiKit,
) {
    section_ui(&mut pane, say!(kit, "design-ideas"), &kit);
    answer_ui(&mut pane, &variety.counted, &kit, |ui, counted @ Counted { ideas, intended }| {
        // The intended moves stand for their own idea, and come first.
        let is_other = |idea: &&Idea| {
            intended.as_ref().is_none_or(|own| counted.rival().is_some() && !idea.is_like(own))
        };
        let others = ideas.each.iter().filter(is_other).map(|idea| (idea, false));
        for (idea, is_intended) in
            intended.iter().map(|own| (own, true)).chain(others).take(MOST_IDEAS)
        {
            if kit.card_ui(ui, |ui| idea_ui(ui, idea, is_intended, &mut commands, &kit)) {
                bench.edit(Edit::Intend((!is_intended).then(|| idea.moves.clone())));
            }
        }
        if ideas.each.len() > MOST_IDEAS || !ideas.is_whole {
            ui.label(kit.dim(say!(kit, "design-more-ideas")));
        }
        if ideas.idle() > 0 {
            ui.label(kit.dim(say!(kit, "design-idle-throws")));
        }
    });
}

/// Returns whether its flag was clicked.
fn idea_ui(
    ui: &mut Ui,
    idea: &Idea,
    is_intended: bool,
    commands: &mut Commands,
    kit: &UiKit,
) -> bool {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let name =
            if is_intended { say!(kit, "unmark-intended") } else { say!(kit, "mark-intended") };
        let flag = kit.icon_ui(ui, icon::FLAG, &name, is_intended);
        if kit.icon_ui(ui, icon::PLAY, &say!(kit, "step-through"), false).clicked() {
            step_through(idea.moves.clone(), commands);
        }
        ui.vertical(|ui| {
            ui.label(kit.strong(clipped(&list_idea(idea), 400), 14.5));
            let intended = is_intended.then(|| say!(kit, "intended"));
            let tags = Vec::from_iter(
                intended.into_iter().chain(idea.feats.iter().map(|&feat| feat_name(feat, kit))),
            );
            if !tags.is_empty() {
                ui.label(kit.dim(tags.join(" · ")));
            }
        });
        flag.clicked()
    });
    row.inner
}

fn solutions_ui(
    mut pane: PaneOf<SolutionsTab>,
    study: Res<Study>,
    mut commands: Commands,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    section_ui(ui, say!(kit, "design-first-moves"), &kit);
    answer_ui(ui, &study.first_moves, &kit, |ui, moves| _ = ui.label(list_moves(moves)));
    section_ui(ui, say!(kit, "design-idle"), &kit);
    answer_ui(ui, &study.idle, &kit, |ui, idle| {
        _ = ui.label(say!(kit, "design-idle-count", count = idle.len()))
    });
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
}

fn answer_ui<T>(ui: &mut Ui, answer: &Answer<T>, kit: &UiKit, found_ui: impl FnOnce(&mut Ui, &T)) {
    match answer {
        Answer::Found(found) => found_ui(ui, found),
        Answer::Sought(_) => _ = ui.label(kit.dim(say!(kit, "status-solving"))),
        Answer::Unknown => _ = ui.label(kit.dim(say!(kit, "design-unknown"))),
    }
}

fn idle_marks_ui(
    pane: PaneOf<OverBoard>,
    study: Res<Study>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let Some(idle) = study.idle.found() else { return };
    paint_badges(&Canvas::new(&pane, &stage, &kit), playback.board(), idle, MINUS_CIRCLE);
}

//! The editor's screen: tools on the left, the text on the right, and the solver's word below.
//! A test is drawn by the play screen, under the editor's bar.

use crate::edit::Edit;
use bevy_egui::egui::{Frame, Panel, vec2};

use super::{
    Study, Wishes,
    bar::{file_ui, saving_ui, testing_ui, undo_ui},
    design::open_design,
    panes::{Locking, SidePanel, StatusBar, TextPanel, TopBar},
    status::status_ui,
    text::{ROOM_FOR_TEXT, TextShown, text_ui},
    words::{more_words_ui, title_ui},
};
use crate::game::{
    prelude::*,
    scene::{board_pane, board_ui},
    view::{Drawing, EditorTools, OverBoard, PuzzleText, Stage, Workbench},
};

pub fn plugin(app: &mut App) {
    let drawing = || in_state(EditorMode::Drawing);
    app.init_resource::<TextShown>();
    let bar = (
        open_bar,
        file_ui,
        undo_ui.run_if(drawing()),
        testing_ui.run_if(not(drawing())),
        saving_ui,
    );
    app.add_panels(Draw::Bar, bar.chain().run_if(in_state(Screen::Editor)));
    // What changes with the puzzle comes after its choice, so that no click moves its own button.
    app.add_panels(Draw::Side, (open_side, title_ui, puzzle_ui).chain().run_if(drawing()));
    let panels = (look_ui, more_words_ui, open_panels, text_ui, status_ui);
    app.add_panels(Draw::Panels, panels.chain().run_if(drawing()));
    app.add_panels(Draw::Board, open_board.run_if(drawing()));
}

/// The rows of buttons break at the same places with a scroll bar beside them as without.
const SIDE_WIDTH: f32 = 256.0;
/// Under a board narrower than this, the solver's word takes a third line.
const NARROW_BOARD: f32 = 520.0;

fn bar_frame(kit: &UiKit) -> Frame {
    Frame::new().fill(kit.colours().bar.into())
}

fn open_bar(mut screen: PaneOf<WholeScreen>, mut commands: Commands, kit: UiKit) {
    let panel =
        fixed_panel(Panel::top("editor bar"), 52.0, bar_frame(&kit).inner_margin(vec2(12.0, 0.0)));
    commands.spawn((Pane(bar_in(&mut screen, panel)), TopBar));
}

fn open_side(
    mut screen: PaneOf<WholeScreen>,
    bench: Res<Workbench>,
    (text, study, wishes): (Res<TextShown>, Res<Study>, Res<Wishes>),
    mut commands: Commands,
    kit: UiKit,
) {
    let width = screen.available_width();
    if width < ROOM_FOR_TEXT && (study.shown || text.at(width, &bench)) {
        return;
    }
    let panel =
        fixed_panel(Panel::left("editor tools"), SIDE_WIDTH, kit.panel_frame().inner_margin(12));
    let shown = panel.show(&mut screen, |ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (vec2(5.0, 6.0), vec2(7.0, 5.0));
        if wishes.locking {
            ui.disable();
        }
        Pane::scrolling(ui, 0.0)
    });
    // There are no tools while the text is unreadable.
    commands.spawn((shown.inner, SidePanel)).insert_if(EditorTools, || bench.level().is_some());
}

fn open_panels(
    mut screen: PaneOf<WholeScreen>,
    bench: Res<Workbench>,
    (text, mut study): (Res<TextShown>, ResMut<Study>),
    mut commands: Commands,
    kit: UiKit,
) {
    let width = screen.ctx().viewport_rect().width();
    let share = if width >= ROOM_FOR_TEXT { 0.28 } else { 0.5 };
    let right =
        fixed_panel(Panel::right("editor text"), width * share, kit.panel_frame().inner_margin(12));
    if study.shown {
        right.show(&mut screen, |ui| open_design(ui, &mut study, &mut commands, &kit));
    } else if text.at(width, &bench) {
        commands.spawn((Pane(column_in(&mut screen, right)), TextPanel));
    }
    let status = fixed_panel(
        Panel::bottom("editor status"),
        if screen.available_width() < NARROW_BOARD { 102.0 } else { 84.0 },
        bar_frame(&kit).inner_margin(vec2(16.0, 8.0)),
    );
    commands.spawn((Pane(column_in(&mut screen, status)), StatusBar));
}

fn open_board(
    mut screen: PaneOf<WholeScreen>,
    (bench, wishes): (Res<Workbench>, Res<Wishes>),
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let pane = board_pane(&mut screen, &mut stage, [48.0, 30.0]);
    let pointer = board_ui(&pane, &mut stage, false);
    let mut pane = commands.spawn((pane, OverBoard));
    match bench.level() {
        Some(_) if wishes.locking => _ = pane.insert(Locking(pointer)),
        Some(_) => _ = pane.insert(Drawing(pointer)),
        None => {}
    }
}

fn puzzle_ui(mut pane: PaneOf<SidePanel>, mut bench: ResMut<Workbench>, kit: UiKit) {
    let Some(kind) = bench.level().map(|level| level.board.kind()) else {
        pane.label(kit.dim(say!(kit, "mend-text")));
        return;
    };

    if let Some(kind) = kit.choose_ui(&mut pane, kind, PuzzleText::names(&kit)) {
        bench.switch_to(kind);
    }
    pane.separator();
}

fn look_ui(mut pane: PaneOf<SidePanel>, mut bench: ResMut<Workbench>, kit: UiKit) {
    let Some(own) = bench.level().map(|level| level.look.clone()) else { return };
    section_ui(&mut pane, say!(kit, "pack-look"), &kit);
    if let Some(look) = look_menu_ui(&mut pane, &own, &bench.pack_look, &kit) {
        bench.edit(Edit::Look(look));
    }
}

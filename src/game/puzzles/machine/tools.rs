//! The editor's tool for wheels, which works on any board of tiles.

use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, PointerButton, Pos2},
};

use super::{
    dial::{DIAL_HEIGHT, dial_ui},
    layout::{LAMP_RADIUS, RADIUS, disc_of},
};
use crate::{
    edit::{Edit, MachineEdit},
    game::{
        input::Asked,
        playback::Playback,
        prelude::*,
        puzzles::{
            GoalChoice,
            throwing::{Brush, TileTools, Tool, draw_tiles_ui},
            turning::wheel_goals_ui,
        },
        scene::tiles::{TileBoard, cell_at, centre},
        view::{Canvas, Drawing, EditorTools, Member, Stage, Workbench},
    },
    sim::{
        machine::{Goal, Machine},
        wheel::{Direction, Wheel, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Selected>();
    app.add_observer(answer.run_if(in_state(EditorMode::Drawing)));
    let panels = (panel_ui.in_set(TileTools::OwnTools), more_goals_ui.in_set(TileTools::OwnGoals));
    app.add_systems(EguiPrimaryContextPass, panels.run_if(any_with_component::<TileBoard>));
    let in_hand = |brush: Res<Brush>| brush.tool == Tool::Lent;
    app.add_panels(Draw::Controls, pointer_ui.run_if(in_hand).after(draw_tiles_ui));
}

/// The wheel that the panel's buttons work on, and that a drag moves.
#[derive(Resource, Default)]
struct Selected(Option<WheelNumber>);

/// At the cursor, the keys place a wheel, flip its top tooth and rotate it.
fn answer(
    asked: On<Asked>,
    brush: Res<Brush>,
    mut selected: ResMut<Selected>,
    mut bench: ResMut<Workbench>,
) {
    let Some(cell) = brush.cursor.filter(|_| brush.tool == Tool::Lent) else { return };
    let under = |bench: &Workbench| bench.puzzle::<Machine>()?.wheel_at(cell);
    let edit = match (**asked, under(&bench)) {
        (Action::Throw, None) => MachineEdit::Place(cell),
        (Action::Throw, Some(wheel)) => MachineEdit::Flip(wheel, Wheel::TOP),
        (Action::TurnCw, Some(wheel)) => MachineEdit::Rotate(wheel, Direction::Cw),
        (Action::TurnCcw, Some(wheel)) => MachineEdit::Rotate(wheel, Direction::Ccw),
        _ => return,
    };
    bench.edit(Edit::Machine(edit));
    selected.0 = under(&bench);
}

fn panel_ui(
    mut pane: PaneOf<EditorTools>,
    selected: Res<Selected>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    if ui.add(kit.choice(say!(kit, "tool-wheels"), brush.tool == Tool::Lent)).clicked() {
        brush.take_up(Tool::Lent);
    }
    if brush.tool != Tool::Lent {
        return;
    }
    // The room is the same with no wheel, so that removing one slides no other button under the pointer.
    ui.allocate_ui(egui::vec2(ui.available_width(), DIAL_HEIGHT), |ui| {
        ui.set_min_height(DIAL_HEIGHT);
        let placed = |number| Some((number, bench.puzzle::<Machine>()?.wheel(number)?.wheel));
        let Some((number, wheel)) = selected.0.and_then(placed) else {
            ui.label(kit.dim(say!(kit, "tool-wheels-tip")));
            return;
        };
        let edits = dial_ui(ui, number, wheel, &kit);
        if !edits.is_empty() {
            bench.edit_together(edits.into_iter().map(Edit::Machine));
        }
    });
}

/// The tooth or the lamp under the pointer: where it is, how large, and what a click there does.
fn part_at(
    machine: &Machine,
    wheel: WheelNumber,
    pointer: Vec2,
) -> Option<(Vec2, f32, MachineEdit)> {
    let disc = disc_of(machine, wheel);
    let teeth =
        (0..Wheel::TEETH).map(|tooth| (disc.tooth(tooth), 0.14, MachineEdit::Flip(wheel, tooth)));
    let lamp = machine.lamp(wheel).map(|_| (disc.axle, LAMP_RADIUS, MachineEdit::CycleLamp(wheel)));
    lamp.into_iter().chain(teeth).find(|&(at, reach, _)| pointer.distance(at) < reach)
}

fn pointer_ui(
    pane: Single<(&Pane, &Drawing)>,
    tiles: Single<&TileBoard>,
    stage: Res<Stage>,
    playback: Res<Playback>,
    mut selected: ResMut<Selected>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let (ui, board) = *pane;
    let (machine, canvas) = (Machine::within(playback.board()), Canvas::new(ui, &stage, &kit));
    let wheel_under = |at: Pos2| machine?.wheel_at(cell_at(stage.world_from_screen(at)));
    if board.drag_started_by(PointerButton::Primary) {
        selected.0 = ui.input(|input| input.pointer.press_origin()).and_then(wheel_under);
    }
    if let Some(placed) = machine.zip(selected.0).and_then(|(machine, wheel)| machine.wheel(wheel))
    {
        canvas.ring(centre(placed.cell), 0.56, kit.colours().accent);
    }
    let Some(at) = board.interact_pointer_pos().or(board.hover_pos()) else { return };
    let (pointer, wheel) = (stage.world_from_screen(at), wheel_under(at));
    let Some(cell) = Some(cell_at(pointer)).filter(|&cell| tiles.grid.contains(cell)) else {
        return;
    };
    let part = machine.zip(wheel).and_then(|(machine, wheel)| part_at(machine, wheel, pointer));
    match &part {
        Some((at, reach, _)) if !board.dragged() => canvas.ring(*at, *reach, kit.colours().text),
        _ if wheel.is_none() || board.dragged() => {
            canvas.ring(centre(cell), RADIUS * 0.9, kit.colours().text.faded(0.6))
        }
        _ => {}
    }

    let edit = match wheel {
        _ if board.drag_stopped_by(PointerButton::Primary) => {
            selected.0.map(|carried| MachineEdit::Move(carried, cell))
        }
        Some(wheel) if board.secondary_clicked() => Some(MachineEdit::Remove(wheel)),
        // The lamp is the hub, so a first click there only selects the wheel.
        Some(_) if board.clicked() => part
            .map(|(.., edit)| edit)
            .filter(|edit| selected.0 == wheel || !matches!(edit, MachineEdit::CycleLamp(_))),
        None if board.clicked() => Some(MachineEdit::Place(cell)),
        _ => None,
    };
    edit.into_iter().for_each(|edit| bench.edit(Edit::Machine(edit)));
    if board.clicked() {
        selected.0 = bench.puzzle::<Machine>().and_then(|machine| machine.wheel_at(cell));
    }
}

/// The goals that read the wheels.
fn more_goals_ui(
    mut pane: PaneOf<EditorTools>,
    choice: Res<GoalChoice>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let Some(machine) = bench.puzzle::<Machine>() else { return };
    let (goal, count) = (machine.goal().into_iter(), machine.wheels().len());
    let current: Vec<_> = goal.clone().flat_map(Goal::wheel_parts).cloned().collect();
    if let Some(parts) = wheel_goals_ui(&mut pane, &choice, &current, count, &kit) {
        let kept =
            goal.flat_map(Goal::tile_parts).filter(|_| choice.combines).cloned().map(Goal::Tiles);
        let goal = Goal::from_parts(kept.chain(parts.into_iter().map(Goal::Wheels)).collect());
        bench.edit(Edit::Machine(MachineEdit::Goal(goal)));
    }
}

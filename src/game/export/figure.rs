//! Lays an exported picture out: the board, the pseudocode beside it, and the caption bar under both.

use bevy_egui::egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{
    Film,
    caption_bar::{bar_height, bar_ui},
    storyboard::Storyboard,
};
use crate::game::{
    playback::Playback,
    prelude::*,
    scene::{Explain, board_pane, pseudocode_lines_ui},
    view::{Canvas, Marks, OverBoard, Pictured, Stage, Viewer},
};

pub fn frame_plugin(app: &mut App) {
    app.add_panels(Draw::Bar, lay_out);
    app.add_panels(Draw::Marks, marks_ui);
    app.add_panels(Draw::Heading, words_ui);
}

/// The pane of the whole picture.
#[derive(Component, Clone, Copy)]
pub struct WholeFigure;

/// The least size of a frame in points, without the pseudocode. Text grows with the frame.
const POINTS: Vec2 = vec2(560.0, 360.0);
/// What the pseudocode needs.
const CODE: Vec2 = vec2(236.0, 180.0);
/// Points over the board.
const HEADROOM: f32 = 8.0;
/// A cropped picture is at least this wide, for the sake of its heading.
const LEAST_WIDTH: f32 = 400.0;

/// What goes round the board in every picture of an export.
#[derive(Resource, Default)]
pub struct FigureFrame {
    /// The pixels that there are to draw on.
    pub(super) size: [u32; 2],
    /// Those that it has used, from the top left.
    pub used: [u32; 2],
    /// The caption bar has room for each of these.
    pub(super) captions: Vec<String>,
    pub(super) pseudocode: bool,
    /// A number and a heading, in place of the move's own.
    pub(super) heading: Option<(usize, String)>,
    pub(super) marks: Marks,
}

impl FigureFrame {
    pub fn new(film: &Film, storyboard: &Storyboard) -> Self {
        let (size, captions) = (film.style.size, storyboard.captions.clone());
        Self { size, used: size, captions, pseudocode: film.pseudocode, ..Self::default() }
    }
}

fn lay_out(
    mut pane: PaneOf<WholeFigure>,
    theme: Res<Theme>,
    mut figure: ResMut<FigureFrame>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let pixels = Vec2::from(figure.size.map(|side| side as f32));
    let code = if figure.pseudocode { CODE } else { Vec2::ZERO };
    let zoom = (pixels / (POINTS + vec2(code.x, 0.0))).min_elem();
    pane.ctx().set_zoom_factor(zoom);
    // A larger picture has both larger text and more of it.
    stage
        .reborrow()
        .map_unchanged(|stage| &mut stage.grain)
        .set_if_neq(zoom.max(1.0).sqrt().recip());
    stage.reborrow().map_unchanged(|stage| &mut stage.viewer).set_if_neq(Viewer::Audience);
    let areas = Areas::new(&pane, &figure, &stage, theme.bare, pixels / zoom, code);
    let used = (areas.bar.max.to_vec2() * zoom).round().min(pixels);
    figure.used = [used.x as u32, used.y as u32];
    let (mut ui, [above, below]) =
        (pane.new_child(UiBuilder::new().max_rect(areas.board)), areas.spare);
    commands.spawn((board_pane(&mut ui, &mut stage, [HEADROOM - above, -below]), OverBoard, areas));
}

/// The caption bar, and the pseudocode.
fn words_ui(
    mut pane: PaneOf<WholeFigure>,
    areas: Single<&Areas>,
    figure: Res<FigureFrame>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    kit: UiKit,
) {
    let (&Areas { beside, bar, .. }, fill) = (*areas, pane.visuals().panel_fill);
    pane.painter().rect_filled(bar.expand(1.0).with_min_y(bar.top()), 0.0, fill);
    let ui = pane.new_child(UiBuilder::new().max_rect(bar));
    bar_ui(&ui, figure.heading.clone(), &playback, &explain, &kit);
    if figure.pseudocode {
        pane.painter().rect_filled(beside.expand(1.0).with_min_x(beside.left()), 0.0, fill);
        let mut ui = pane.new_child(UiBuilder::new().max_rect(beside.shrink(8.0)));
        pseudocode_lines_ui(&mut ui, 11.0, &playback, &explain, &kit);
    }
}

/// In points.
#[derive(Component)]
struct Areas {
    board: Rect,
    /// How much was cropped from over the board, and from under it.
    spare: [f32; 2],
    beside: Rect,
    bar: Rect,
}

impl Areas {
    fn new(
        ui: &Ui,
        figure: &FigureFrame,
        stage: &Stage,
        cropped: bool,
        screen: Vec2,
        code: Vec2,
    ) -> Self {
        let bar_under =
            |width: f32| bar_height(ui, &figure.captions, vec2(width + code.x, screen.y));
        let room_at = |width: f32| vec2(width, screen.y - bar_under(width));
        let (mut room, headroom) = (room_at(screen.x - code.x), vec2(0.0, HEADROOM));
        let mut size = room;
        if cropped {
            // A narrower bar may be taller, which leaves a narrower board.
            for _ in 0..2 {
                room = room_at(stage.size_in(room - headroom).x.max(LEAST_WIDTH - code.x));
            }
            size =
                vec2(room.x, (stage.size_in(room - headroom).y + HEADROOM).max(code.y).min(room.y));
        }
        let (board, spare) = (Rect::from_min_size(Pos2::ZERO, size), room.y - size.y);
        Self {
            board,
            spare: if stage.framing.grounded { [spare, 0.0] } else { [spare / 2.0; 2] },
            beside: Rect::from_min_size(board.right_top(), vec2(code.x, size.y)),
            bar: Rect::from_min_size(board.left_bottom(), vec2(size.x + code.x, screen.y - room.y)),
        }
    }
}

fn marks_ui(
    pane: PaneOf<Areas>,
    figure: Res<FigureFrame>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    playback.board().paint_marks(&Canvas::new(&pane, &stage, &kit), &figure.marks);
}

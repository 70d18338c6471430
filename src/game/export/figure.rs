//! Lays an exported picture out: the board, the pseudocode beside it, and the caption bar under both.

use bevy_egui::egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{
    Film,
    caption_bar::{bar_height, bar_ui},
    storyboard::Storyboard,
    worksheet::Worksheet,
};
use crate::game::{
    playback::Playback,
    prelude::*,
    scene::{Explain, RunsPane, board_pane, pseudocode_lines_ui},
    view::{OverBoard, Stage, Viewer},
};

pub fn frame_plugin(app: &mut App) {
    app.add_panels(Draw::Bar, lay_out);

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

/// The width of a picture of one of two runs, in heights.
const ONE_RUN: f32 = 1.25;

/// What goes round the board in every picture of an export.
#[derive(Resource, Default)]
pub struct FigureFrame {
    /// The pixels that there are to draw on.
    pub(super) size: [u32; 2],
    /// Those that it has used, from the top left.
    pub used: [u32; 2],
    pub(super) bar: Bar,
    pub(super) pseudocode: bool,
    /// What is shown of two runs that are compared.
    pub(super) runs: RunsPane,
}

/// What stands under the board.
#[derive(Default)]
pub(super) enum Bar {
    /// The heading and the caption, with room for each of these.
    Captions(Vec<String>),
    Worksheet(Worksheet),
    /// A page has its words as text, and its pictures are cropped to the board.
    #[default]
    None,
}

impl FigureFrame {
    pub fn new(film: &Film, storyboard: &Storyboard) -> Self {
        let bar = if film.worksheet {
            Bar::Worksheet(Worksheet::of(film, &Words::new(film.style.language)))
        } else {
            Bar::Captions(storyboard.captions.clone())
        };
        let size = film.style.size;
        Self { size, used: size, bar, pseudocode: film.pseudocode, runs: RunsPane::Both }
    }

    fn bar_height(&self, ui: &Ui, picture: Vec2, colours: &Colours) -> f32 {
        match &self.bar {
            Bar::Captions(captions) => bar_height(ui, captions, picture, colours),
            Bar::Worksheet(worksheet) => worksheet.height(ui, picture.x),
            Bar::None => 0.0,
        }
    }
}

fn lay_out(
    mut pane: PaneOf<WholeFigure>,
    (theme, explain): (Res<Theme>, Res<Explain>),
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
    let (mut screen, compares) = (pixels / zoom, explain.runs.is_some());
    if compares && matches!(figure.runs, RunsPane::One(_)) {
        screen.x = screen.x.min(screen.y * ONE_RUN);
    }
    let cropped = (theme.bare || matches!(figure.bar, Bar::None)) && !compares;
    let bar_under =
        |width: f32| figure.bar_height(&pane, vec2(width + code.x, screen.y), &theme.colours);
    let areas = Areas::new(bar_under, &stage, cropped, screen, code);
    let used = (areas.bar.max.to_vec2() * zoom).round().min(pixels);
    figure.used = [used.x as u32, used.y as u32];
    let (mut ui, [above, below]) =
        (pane.new_child(UiBuilder::new().max_rect(areas.board)), areas.spare);
    let mut board =
        commands.spawn((board_pane(&mut ui, &mut stage, [HEADROOM - above, -below]), areas));
    if compares {
        board.insert(figure.runs)
    } else {
        board.insert(OverBoard)
    };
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
    match &figure.bar {
        Bar::Captions(_) => bar_ui(&ui, &playback, &explain, &kit),
        Bar::Worksheet(worksheet) => worksheet.bar_ui(&ui, kit.colours()),
        Bar::None => {}
    }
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
    /// `bar_under` gives the height of the bar under a board of some width.
    fn new(
        bar_under: impl Fn(f32) -> f32,
        stage: &Stage,
        cropped: bool,
        screen: Vec2,
        code: Vec2,
    ) -> Self {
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

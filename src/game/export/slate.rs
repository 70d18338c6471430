//! Lays an exported picture out: the board, the pseudocode beside it, and the caption bar under both.

use bevy::prelude::{DetectChangesMut, InMut, Res, Resource, World};
use bevy_egui::egui::{Pos2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::{
    Film,
    caption_bar::{bar_height, bar_ui},
    storyboard::Storyboard,
};
use crate::game::{
    base::Theme,
    playback::Playback,
    scene::{annotate, overview_ui, pseudocode_lines_ui},
    view::{Canvas, Marks, Stage, Viewer},
    widgets::{Kit, Panels, dress},
};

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
pub struct Slate {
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

impl Slate {
    pub fn new(film: &Film, storyboard: &Storyboard) -> Self {
        let (size, captions) = (film.style.size, storyboard.captions.clone());
        Self { size, used: size, captions, pseudocode: film.pseudocode, ..Self::default() }
    }
}

pub fn slate_ui(ui: &mut Ui, world: &mut World) {
    let Slate { size, pseudocode, .. } = *world.resource::<Slate>();
    let (pixels, code) =
        (Vec2::from(size.map(|side| side as f32)), if pseudocode { CODE } else { Vec2::ZERO });
    let zoom = (pixels / (POINTS + vec2(code.x, 0.0))).min_elem();
    ui.ctx().set_zoom_factor(zoom);
    if world.run(dress, ui.ctx()) != Some(true) {
        return;
    }
    // A larger picture has both larger text and more of it.
    let mut stage = world.resource_mut::<Stage>();
    stage
        .reborrow()
        .map_unchanged(|stage| &mut stage.grain)
        .set_if_neq(zoom.max(1.0).sqrt().recip());
    stage.map_unchanged(|stage| &mut stage.viewer).set_if_neq(Viewer::Audience);

    let Parts { board, spare, beside, bar } = Parts::new(ui, world, pixels / zoom, code);
    let used = (bar.max.to_vec2() * zoom).round().min(pixels);
    world.resource_mut::<Slate>().used = [used.x as u32, used.y as u32];
    let within = |ui: &mut Ui, rect| ui.new_child(UiBuilder::new().max_rect(rect));
    let mut over_board = annotate(&mut within(ui, board), world, [HEADROOM - spare[0], -spare[1]]);
    world.show(&mut over_board, marks_ui);
    world.show(&mut over_board, overview_ui);
    ui.painter().rect_filled(bar.expand(1.0).with_min_y(bar.top()), 0.0, ui.visuals().panel_fill);
    world.show(&mut within(ui, bar), bar_ui);
    if pseudocode {
        ui.painter().rect_filled(
            beside.expand(1.0).with_min_x(beside.left()),
            0.0,
            ui.visuals().panel_fill,
        );
        world.run(pseudocode_lines_ui, (&mut within(ui, beside.shrink(8.0)), 11.0));
    }
}

/// In points.
struct Parts {
    board: Rect,
    /// How much was cropped from over the board, and from under it.
    spare: [f32; 2],
    beside: Rect,
    bar: Rect,
}

impl Parts {
    fn new(ui: &Ui, world: &World, screen: Vec2, code: Vec2) -> Self {
        let (stage, slate) = (world.resource::<Stage>(), world.resource::<Slate>());
        let bar_under =
            |width: f32| bar_height(ui, &slate.captions, vec2(width + code.x, screen.y));
        let room_at = |width: f32| vec2(width, screen.y - bar_under(width));
        let (mut room, headroom) = (room_at(screen.x - code.x), vec2(0.0, HEADROOM));
        let mut size = room;
        if world.resource::<Theme>().bare {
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
    InMut(ui): InMut<Ui>,
    slate: Res<Slate>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: Kit,
) {
    playback.view().paint_marks(&Canvas::new(ui, &stage, &kit), playback.board(), &slate.marks);
}

//! While some of the board is out of frame, the whole of it in small, with the part in frame boxed.

use bevy_egui::egui::{
    self, Align2, Mesh, Sense, Stroke, StrokeKind, emath::RectTransform, pos2, vec2,
};

use crate::game::{
    playback::Playback,
    prelude::*,
    view::{Atlas, Canvas, OverBoard, Stage},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Overview, overview_ui.run_if(|stage: Res<Stage>| stage.is_cropped()));
}

/// The side of one sample of the board, in points.
const DOT: f32 = 1.5;
const LEAST_SIDE: f32 = 32.0;
const PADDING: f32 = 5.0;

/// A click or a drag in it moves the camera there.
pub fn overview_ui(
    mut pane: PaneOf<OverBoard>,
    playback: Res<Playback>,
    mut stage: ResMut<Stage>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    let (atlas, bounds, colours) = (playback.atlas(), stage.framing.bounds, kit.colours());
    let part = stage.in_frame().intersect(bounds);
    let font = regular(Canvas::new(ui, &stage, &kit).least_text());
    let words =
        ui.painter().layout_job(plain_text(&atlas.describe_part(part, &kit), font, colours.text));

    let (world, most) =
        (upside_down(bounds), (stage.fit.size() * vec2(0.18, 0.34)).min(vec2(150.0, 150.0)));
    let size = (world.size() * (most / world.size()).min_elem()).max(egui::Vec2::splat(LEAST_SIDE));
    let inside = vec2(size.x.max(words.size().x), size.y + PADDING + words.size().y);
    let card = card_place(&stage, inside + egui::Vec2::splat(2.0 * PADDING));
    let map = Align2::CENTER_TOP.anchor_size(card.center_top() + vec2(0.0, PADDING), size);
    let map_from_world = RectTransform::from_to(world, map);

    let painter = ui.painter();
    painter.rect(card, 6.0, colours.panel, Stroke::new(1.0, colours.outline), StrokeKind::Inside);
    painter.add(samples(atlas, map_from_world, colours));
    if let Some(subject) = stage.subject().filter(|subject| subject.area != subject.heart) {
        let extent = map_from_world.transform_rect(upside_down(subject.area));
        painter.rect_stroke(extent, 1.0, Stroke::new(1.5, colours.accent), StrokeKind::Outside);
    }
    let frame = map_from_world.transform_rect(upside_down(part));
    let frame = egui::Rect::from_center_size(frame.center(), frame.size().max(vec2(3.0, 3.0)));
    for stroke in [Stroke::new(3.0, colours.panel), Stroke::new(1.5, colours.text)] {
        painter.rect_stroke(frame, 1.0, stroke, StrokeKind::Outside);
    }
    words_ui(ui, pos2(card.center().x - words.size().x / 2.0, map.bottom() + PADDING), words);

    let response = ui.interact(card, ui.id().with("overview"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let at = map_from_world.inverse() * pointer;
        stage.look_at(Vec2::new(at.x, -at.y));
    }
}

/// A part of the world with y running down, as it does on the screen.
fn upside_down(area: Rect) -> egui::Rect {
    egui::Rect::from_min_max(pos2(area.min.x, -area.max.y), pos2(area.max.x, -area.min.y))
}

/// The first corner in which it hides none of the action, or failing that not the heart of it.
fn card_place(stage: &Stage, size: egui::Vec2) -> egui::Rect {
    let corners = [Align2::LEFT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
        .map(|corner| corner.align_size_within_rect(size, stage.fit.shrink(4.0)));
    let clear_of =
        |area| corners.into_iter().find(|card| !card.intersects(stage.screen_rect(area)));
    let subject = stage.subject().filter(|_| !stage.framing.is_column);
    subject
        .and_then(|subject| clear_of(subject.area).or(clear_of(subject.heart)))
        .unwrap_or(corners[0])
}

fn samples(atlas: &dyn Atlas, map_from_world: RectTransform, colours: &Colours) -> Mesh {
    let (map, world_from_map, mut mesh) =
        (*map_from_world.to(), map_from_world.inverse(), Mesh::default());
    let [across, down] = [map.width(), map.height()].map(|side| (side / DOT) as usize);
    let dot = map.size() / vec2(across as f32, down as f32);
    for y in 0..down {
        let corner = |x: usize| map.min + vec2(x as f32, y as f32) * dot;
        let sample = |x| {
            let at = world_from_map * (corner(x) + dot / 2.0);
            (x, atlas.paint_at(Vec2::new(at.x, -at.y), colours))
        };
        let row: Vec<_> = (0..across).map(sample).collect();
        for run in row.chunk_by(|one, next| one.1 == next.1) {
            if let (x, Some(paint)) = run[0] {
                let size = dot * vec2(run.len() as f32, 1.0);
                mesh.add_colored_rect(egui::Rect::from_min_size(corner(x), size), paint.into());
            }
        }
    }
    mesh
}

//! A cave as one of two runs that are compared.

use bevy_egui::egui::{Mesh, Stroke, StrokeKind};

use crate::{
    game::{
        prelude::*,
        puzzles::throwing::{describe_throw, name_throw},
        scene::tiles::{
            GridLayout, area_of, cell_rect, centre, cross_out, differing_cells, heading,
            paint_height, paint_heights, tile_paint,
        },
        view::{Canvas, Diagram, Diagrammed, Fork, Framing, Member, Subject},
    },
    lab::{Parting, ThrowPart, Worked},
    sim::{
        Puzzle,
        cave::{Cave, Step},
        tiles::{Cell, Grid, Height, Outcome, Side},
    },
};

impl Diagrammed for Cave {
    fn diagram(&self, last: Option<&Outcome>) -> Option<Box<dyn Diagram>> {
        let stick =
            last.map(|it| Stick { side: it.side, height: it.height, hit: it.hit.map(|hit| hit.0) });
        Some(Box::new(CaveDiagram {
            grid: self.grid().clone(),
            stick,
            outcome: last.copied(),
            marks: Vec::new(),
        }))
    }

    fn fork(&self, thrown: Height, parting: &Parting) -> Option<Fork> {
        let Worked::Throw { side, height, hit, wrong_in } = parting.worked else { return None };
        let (mut after, grid) = (self.clone(), Self::within(&parting.wrong)?.grid().clone());
        let right = after.apply(thrown).ok().and_then(|outcome| after.diagram(Some(&outcome)))?;
        let marks = differing_cells(after.grid(), &grid);
        let wrong =
            CaveDiagram { grid, stick: Some(Stick { side, height, hit }), outcome: None, marks };

        let steps = self.explain(thrown).ok()?;
        let goes_wrong = |(step, _): &(Step, _)| {
            matches!(
                (wrong_in, step),
                (ThrowPart::Scan, Step::Scan(..))
                    | (ThrowPart::FindingLoose, Step::Loose(_))
                    | (ThrowPart::MeasuringGaps, Step::Gaps(_))
                    | (ThrowPart::Falling, Step::Fall(_))
            )
        };
        let step = steps.iter().position(goes_wrong).unwrap_or(steps.len() - 1);
        Some(Fork { step, diagrams: [right, Box::new(wrong)] })
    }
}

struct CaveDiagram {
    grid: Grid,
    stick: Option<Stick>,
    /// Only the right run has one.
    outcome: Option<Outcome>,
    /// Where it differs from the right run.
    marks: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Stick {
    side: Side,
    height: Height,
    hit: Option<Cell>,
}

impl Diagram for CaveDiagram {
    fn framing(&self) -> Framing {
        let layout = GridLayout::of(&self.grid);
        let bounds = Rect::from_corners(
            vec2(-0.9, -0.75) * layout.unit,
            layout.size + vec2(0.9, 0.25) * layout.unit,
        );
        Framing {
            bounds,
            core: bounds,
            least_height: 4.0,
            grounded: false,
            ..layout.framing(false, true)
        }
    }

    fn subject(&self) -> Option<Subject> {
        match self.marks.first() {
            Some(&first) => Some(Subject::of_step(area_of(&self.marks), cell_rect(first))),
            None => Some(Subject::of(cell_rect(self.stick?.hit?))),
        }
    }

    fn paint(&self, canvas: &Canvas, _: &Words) {
        let (&Canvas { painter, stage, colours }, layout) = (canvas, GridLayout::of(&self.grid));
        let fill =
            |area: Rect, paint: Paint| painter.rect_filled(stage.screen_rect(area), 0.0, paint);
        fill(layout.area(), colours.card);
        for x in [Side::Left, Side::Right].map(|side| layout.post_x(side)) {
            let half = 0.3 * layout.unit;
            fill(Rect::new(x - half, 0.0, x + half, layout.size.y), colours.wood.darker(0.2));
        }
        let [left, right] = [Side::Left, Side::Right].map(|side| layout.outside(side, 0.66));
        fill(Rect::new(left, -0.7 * layout.unit, right, 0.0), colours.ground);

        let (view, mut mesh) = (stage.visible().inflate(1.0), Mesh::default());
        let seam = if stage.scale() > 8.0 { -0.03 } else { 0.0 };
        for (cell, tile) in self.grid.tiles().filter(|&(cell, _)| view.contains(centre(cell))) {
            mesh.add_colored_rect(
                stage.screen_rect(cell_rect(cell).inflate(seam)),
                tile_paint(tile, colours).into(),
            );
        }
        painter.add(mesh);
        paint_heights(canvas, layout);
        cross_out(canvas, &self.marks);
        self.stick.inspect(|stick| stick.paint(canvas, layout));
    }

    fn summary(&self, words: &Words) -> String {
        match (self.outcome, self.stick) {
            (Some(outcome), _) => describe_throw(&outcome, words).join(". ") + ".",
            (None, Some(Stick { side, height, .. })) => {
                say!(
                    words,
                    "run-cells",
                    thrown = name_throw(side, height, words),
                    count = self.marks.len()
                )
            }
            (None, None) => String::new(),
        }
    }
}

impl Stick {
    /// Its path, and the cell that it hit.
    fn paint(self, canvas: &Canvas, layout: GridLayout) {
        let (stage, y) = (canvas.stage, self.height.y() as f32 + 0.5);
        let stroke =
            Stroke::new(canvas.stroke(canvas.colours.accent).width.max(2.0), canvas.colours.accent);
        let end = self.hit.map_or(layout.outside(self.side.opposite(), 0.0), |cell| centre(cell).x);
        let (tail, tip) = (vec2(layout.outside(self.side, 0.0), y), vec2(end, y));
        let back = |up: f32| tip + vec2(-heading(self.side) * 0.25, up);
        for from in [tail, back(0.18), back(-0.18)] {
            canvas.painter.line_segment([from, tip].map(stage.projection()), stroke);
        }
        if let Some(cell) = self.hit {
            canvas.painter.rect_stroke(
                stage.screen_rect(cell_rect(cell)),
                2.0,
                stroke,
                StrokeKind::Inside,
            );
        }
        paint_height(canvas, layout, self.height, true);
    }
}

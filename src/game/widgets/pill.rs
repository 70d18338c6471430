//! The rounded buttons that stand over the scene.

use std::{ops::RangeInclusive, sync::Arc};

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, FontId, Galley, PointerButton, Pos2, Rect, Response, Sense,
    Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{UiKit, bold, clipped, icons, regular};
use crate::game::base::Paint;

pub const PILL_HEIGHT: f32 = 38.0;
const PADDING: f32 = 16.0;
const GAP: f32 = 8.0;

#[derive(Clone, Default)]
pub struct Pill {
    /// What it is called. It is written on the pill unless that is `bare`.
    pub name: String,
    pub icon: Option<&'static str>,
    pub bare: bool,
    /// Smaller words after the name: a key, or a cost.
    pub aside: String,
    /// It is the one to press, or is switched on.
    pub lit: bool,
    pub disabled: bool,
    /// It acts as the pointer's button goes down, so that it can be held.
    pub holds: bool,
}

impl Pill {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn icon(icon: &'static str, name: String) -> Self {
        Self { icon: Some(icon), bare: true, ..Self::new(name) }
    }

    #[must_use]
    pub fn aside(self, aside: String) -> Self {
        Self { aside, ..self }
    }

    #[must_use]
    pub fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    fn parts(&self, ui: &Ui, kit: &UiKit) -> Vec<Arc<Galley>> {
        let colours = kit.colours();
        let [ink, soft] =
            if self.lit { [colours.on_accent; 2] } else { [colours.text, colours.dim] };
        let opacity = if self.disabled { 0.45 } else { 1.0 };
        let words = [(&*self.name, bold(14.5), ink), (&*self.aside, regular(12.0), soft)];
        let all = self
            .icon
            .map(|icon| (icon, icons(17.0), ink))
            .into_iter()
            .chain(words.into_iter().filter(|_| !self.bare));
        let set = |(text, font, paint): (&str, _, Paint)| {
            ui.painter().layout_no_wrap(text.into(), font, paint.faded(opacity).into())
        };
        all.filter(|(text, ..)| !text.is_empty()).map(set).collect()
    }

    pub fn width(&self, ui: &Ui, kit: &UiKit) -> f32 {
        let parts = self.parts(ui, kit);
        let across: f32 = parts.iter().map(|part| part.size().x + GAP).sum();
        if self.bare { PILL_HEIGHT } else { across - GAP + 2.0 * PADDING }
    }

    /// With its left edge's middle at `left`.
    pub fn show(&self, ui: &Ui, left: Pos2, kit: &UiKit) -> Response {
        let rect = Align2::LEFT_CENTER.anchor_size(left, vec2(self.width(ui, kit), PILL_HEIGHT));
        let sense = if self.disabled { Sense::hover() } else { Sense::click() };
        let (response, colours) =
            (ui.interact(rect, ui.id().with(&self.name), sense), kit.colours());
        let (pointed, fill) = (
            response.hovered() && !self.disabled,
            if self.lit { colours.accent } else { colours.panel },
        );
        let edge = if response.has_focus() {
            Stroke::new(2.0, colours.text)
        } else {
            Stroke::new(1.0, colours.outline)
        };
        ui.painter().rect(
            rect,
            PILL_HEIGHT,
            fill.mix(colours.text, if pointed { 0.14 } else { 0.0 }),
            edge,
            StrokeKind::Inside,
        );
        let parts = self.parts(ui, kit);
        let mut x = if self.bare {
            rect.center().x - parts[0].size().x / 2.0
        } else {
            rect.left() + PADDING
        };
        for part in parts {
            let size = part.size();
            ui.painter().galley(pos2(x, rect.center().y - size.y / 2.0), part, colours.text.into());
            x += size.x + GAP;
        }
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, !self.disabled, &self.name));
        let response =
            if pointed { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        if self.bare { response.on_hover_text(&self.name) } else { response }
    }
}

pub fn row_width<T>(ui: &Ui, pills: &[(Pill, T)], kit: &UiKit) -> f32 {
    (pills.iter().map(|(pill, _)| pill.width(ui, kit) + GAP).sum::<f32>() - GAP).max(0.0)
}

/// A row of pills, with its `pivot` at `at`. Returns where it is, and what goes with the one clicked.
pub fn pills_ui<T>(
    ui: &Ui,
    pivot: Align2,
    at: Pos2,
    pills: Vec<(Pill, T)>,
    kit: &UiKit,
) -> (Rect, Option<T>) {
    let row = pivot.anchor_size(at, vec2(row_width(ui, &pills, kit), PILL_HEIGHT));
    let (mut left, mut clicked) = (row.left_center(), None);
    for (pill, value) in pills {
        let response = pill.show(ui, left, kit);
        left = response.rect.right_center() + Vec2::X * GAP;
        let acts = if pill.holds {
            response.contains_pointer()
                && response.sense.senses_click()
                && ui.input(|input| input.pointer.primary_pressed())
                || response.clicked() && !response.clicked_by(PointerButton::Primary)
        } else {
            response.clicked()
        };
        clicked = clicked.or(acts.then_some(value));
    }
    (row, clicked)
}

/// Paints text that is laid out already, and tells a screen reader of it.
pub fn words_ui(ui: &Ui, at: Pos2, words: Arc<Galley>) -> Rect {
    let (rect, text) = (words.rect.translate(at.to_vec2()), words.text().to_owned());
    if !text.is_empty() {
        let label = ui.interact(rect, ui.id().with(("words", &text)), Sense::empty());
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text));
    }
    ui.painter().galley(at, words, Color32::PLACEHOLDER);
    rect
}

/// Text of at most so many rows, each at most `width` across.
pub fn set_in_rows(
    ui: &Ui,
    mut job: egui::text::LayoutJob,
    width: f32,
    rows: usize,
) -> Arc<Galley> {
    (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) =
        (width.max(20.0), rows, rows == 1);
    ui.painter().layout_job(job)
}

/// Text at the largest of `sizes` at which all of it fits `room`. Past the least, its end is left out.
pub fn set_to_fit(
    ui: &Ui,
    sizes: RangeInclusive<f32>,
    room: Vec2,
    job: impl Fn(f32) -> egui::text::LayoutJob,
) -> Arc<Galley> {
    let (least, most) = sizes.into_inner();
    let sizes = std::iter::successors(Some(most), |size| Some((size * 0.94).floor()));
    let whole = |size| {
        Some(set_in_rows(ui, job(size), room.x, usize::MAX)).filter(|set| set.size().y <= room.y)
    };
    let fitted = sizes.take_while(|&size| size >= least).find_map(whole);
    fitted.unwrap_or_else(|| {
        set_in_rows(ui, job(least), room.x, (room.y / (least * 1.3)).max(1.0) as usize)
    })
}

pub fn plain_text(text: &str, font: FontId, paint: Paint) -> egui::text::LayoutJob {
    egui::text::LayoutJob::simple(clipped(text, 1500).into(), font, paint.into(), f32::INFINITY)
}

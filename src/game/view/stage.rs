//! Where the board is on the screen: it fits what the panels leave free, goes to where the action is
//! when it cannot all be read at once, and can be zoomed and panned.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Framing, Subject, Viewer};

/// Points per world unit that zooming in stops at.
const CLOSEST: f32 = 240.0;
/// A close-up is at most so many times as large as a lesson needs.
const CLOSE_UP: f32 = 2.6;
/// One that would enlarge by less than this is not worth leaving anything out for.
const LEAST_CLOSE_UP: f32 = 1.3;
/// World units that a close-up leaves on each side of its subject.
const SURROUNDINGS: f32 = 3.0;
/// How fast a glide closes the distance: by a factor of e, so many times a second.
const GLIDE_RATE: f32 = 11.0;

/// Screen positions are in egui's points.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Stage {
    pub screen: egui::Rect,
    /// What the panels leave free.
    pub free: egui::Rect,
    /// The part of that which captions and buttons leave for the board.
    pub fit: egui::Rect,
    /// Points at the right of the free part that the puzzle keeps for itself.
    pub aside: f32,
    pub framing: Framing,
    pub viewer: Viewer,
    /// Multiplies every least size that can be read. It is under 1 where a point is many pixels.
    pub grain: f32,
    /// 1 unless the player has zoomed in.
    zoom: f32,
    /// The world position wanted in the middle, as far as the subject and the bounds allow.
    focus: Vec2,
    subject: Option<Subject>,
    /// The subject is kept in view, as it is until the player pans.
    tracking: bool,
    /// How far a glide has yet to go: world units along x and y, and the logarithm of a zoom.
    lag: Vec3,
}

impl Default for Stage {
    fn default() -> Self {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
        Self {
            screen,
            free: screen,
            fit: screen,
            aside: 0.0,
            framing: Framing::of(Rect::new(0.0, 0.0, 1.0, 1.0)),
            viewer: Viewer::Player,
            grain: 1.0,
            zoom: 1.0,
            focus: Vec2::ZERO,
            subject: None,
            tracking: false,
            lag: Vec3::ZERO,
        }
    }
}

impl Stage {
    /// Points per world unit.
    pub fn scale(&self) -> f32 {
        if self.is_gliding() { self.aimed_scale() * self.lag.z.exp() } else { self.aimed_scale() }
    }

    pub fn screen_from_world(&self, world: Vec2) -> egui::Pos2 {
        self.projection()(world)
    }

    /// The same as a function, for placing many points.
    pub fn projection(&self) -> impl Fn(Vec2) -> egui::Pos2 + use<> {
        let (middle, centre, scale) = (self.fit.center(), self.centre(), self.scale());
        move |world| middle + egui::vec2(world.x - centre.x, centre.y - world.y) * scale
    }

    pub fn screen_rect(&self, world: Rect) -> egui::Rect {
        let place = self.projection();
        egui::Rect::from_two_pos(place(world.min), place(world.max))
    }

    pub fn world_from_screen(&self, screen: egui::Pos2) -> Vec2 {
        let offset = screen - self.fit.center();
        self.centre() + Vec2::new(offset.x, -offset.y) / self.scale()
    }

    /// The part of the world that the panels leave in view.
    pub fn visible(&self) -> Rect {
        self.world_rect(self.free)
    }

    /// The part of that which is not under captions or buttons.
    pub fn in_frame(&self) -> Rect {
        self.world_rect(self.fit)
    }

    /// Whether some of the board is out of frame.
    pub fn is_cropped(&self) -> bool {
        (self.framing.bounds.size() * self.scale()).cmpgt(self.room() + 1.0).any()
    }

    /// Whether the board is a column too tall for the frame even when not zoomed in.
    pub fn scrolls(&self) -> bool {
        let height = self.framing.bounds.height() * self.resting_scale(self.room());
        self.framing.is_column && height > self.room().y + 1.0
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn subject(&self) -> Option<Subject> {
        self.subject
    }

    /// The points that the board would take up in `room`, at rest.
    pub fn size_in(&self, room: egui::Vec2) -> egui::Vec2 {
        let scale = self.resting_scale(Vec2::new(room.x, room.y).max(Vec2::ONE));
        egui::Vec2::from((self.framing.bounds.size() * scale).to_array()).min(room)
    }

    /// Shows all that fits, from the top.
    pub fn reset(&mut self) {
        (self.zoom, self.subject, self.lag) = (1.0, None, Vec3::ZERO);
        self.focus = self.framing.bounds.max;
    }

    /// Zooms by `factor`, keeping what is under `anchor` there.
    pub fn zoom_by(&mut self, factor: f32, anchor: egui::Pos2) {
        let (held, scale) = (self.world_from_screen(anchor), (self.scale() * factor).min(CLOSEST));
        (self.subject, self.lag) = (None, Vec3::ZERO);
        self.zoom = (scale / self.resting_scale(self.room())).max(1.0);
        self.look_at(self.centre() + held - self.world_from_screen(anchor));
    }

    /// Drags the board by so many points.
    pub fn pan_by(&mut self, points: egui::Vec2) {
        self.look_at(self.centre() - Vec2::new(points.x, -points.y) / self.scale());
    }

    /// Pans as little as brings `area` into view.
    pub fn reveal(&mut self, area: Rect) {
        let spare = (self.room() / self.scale() - area.size()).abs() / 2.0;
        self.look_at(self.centre().clamp(area.center() - spare, area.center() + spare));
    }

    pub fn look_at(&mut self, world: Vec2) {
        (self.focus, self.tracking, self.lag) = (world, false, Vec3::ZERO);
    }

    /// Starts to glide to `subject` unless it can be read as it is, and keeps it in view from then on.
    pub fn follow(&mut self, subject: Option<Subject>) {
        let (centre, scale) = (self.centre(), self.scale());
        (self.focus, self.subject, self.tracking) = (self.aimed_centre(), subject, true);
        self.lag = (centre - self.aimed_centre()).extend((scale / self.aimed_scale()).ln());
    }

    pub fn is_gliding(&self) -> bool {
        self.lag != Vec3::ZERO
    }

    /// Lets a glide go on for `seconds`, which may be infinite.
    pub fn glide(&mut self, seconds: f32) {
        self.lag *= (-GLIDE_RATE * seconds).exp();
        if self.lag.xy().length() * self.scale() < 0.5 && self.lag.z.abs() < 0.002 {
            self.lag = Vec3::ZERO;
        }
    }

    fn room(&self) -> Vec2 {
        Vec2::new(self.fit.width(), self.fit.height()).max(Vec2::ONE)
    }

    fn world_rect(&self, screen: egui::Rect) -> Rect {
        Rect::from_corners(self.world_from_screen(screen.min), self.world_from_screen(screen.max))
    }

    fn resting_scale(&self, room: Vec2) -> f32 {
        let Framing { bounds, least_height, is_column, least, .. } = self.framing;
        let across = room.x / bounds.width();
        let whole = across.min(room.y / bounds.height().max(least_height));
        let least =
            if self.viewer == Viewer::Player { least.play } else { least.watch } * self.grain;
        whole.max(if is_column { least.min(across) } else { least })
    }

    fn aimed_scale(&self) -> f32 {
        let scale = self.resting_scale(self.room()) * self.zoom;
        let needed = self.framing.least.lesson * self.grain;
        let Some(subject) = self.subject.filter(|subject| subject.written_on && scale < needed)
        else {
            return scale;
        };
        let fitted = (self.room() / (subject.area.size() + 2.0 * SURROUNDINGS)).min_element();
        if fitted < scale * LEAST_CLOSE_UP { scale } else { fitted.min(needed * CLOSE_UP) }
    }

    fn centre(&self) -> Vec2 {
        self.aimed_centre() + self.lag.xy()
    }

    fn aimed_centre(&self) -> Vec2 {
        let (bounds, half) = (self.framing.bounds, self.room() / self.aimed_scale() / 2.0);
        let overflow = bounds.half_size() - half;
        let lift = if self.framing.grounded { (-overflow.y).max(0.0) } else { 0.0 };
        let within = |area: Rect, focus: Vec2| {
            let slack = (area.half_size() - half).max(Vec2::ZERO);
            focus.clamp(area.center() - slack, area.center() + slack)
        };
        let mut focus = within(bounds, self.focus);
        if let Some(subject) = self.subject.filter(|_| self.tracking) {
            let wanted = self.toward(subject, focus, half);
            // A player may have panned into the margins, and is left there.
            let is_led = subject.written_on || self.viewer == Viewer::Audience;
            focus = within(bounds, if is_led { within(self.framing.core, wanted) } else { wanted });
        }
        focus + Vec2::Y * lift
    }

    /// Where a view that reaches `half` from `focus` has to go for the sake of `subject`.
    fn toward(
        &self,
        Subject { area, heart, written_on }: Subject,
        focus: Vec2,
        half: Vec2,
    ) -> Vec2 {
        let fits = area.half_size().cmple(half);
        let middle = Vec2::select(fits, area.center(), heart.center());
        let spare =
            (half - Vec2::select(fits, area.half_size(), heart.half_size())).max(Vec2::ZERO);
        // A player's next click should find the board where it was.
        if self.viewer == Viewer::Player && !written_on {
            return focus.clamp(middle - spare, middle + spare);
        }
        Vec2::select((focus - middle).abs().cmple(spare * 0.7), focus, middle)
    }
}

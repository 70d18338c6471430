//! The few widgets that every screen is made of.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Button, Frame, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::fill::{HOURGLASS_MEDIUM, STAR};

use super::{bold, icons, regular, solid_icons};
use crate::game::base::{Colours, Paint, Theme, Words, say};

/// The theme and the words, which it derefs to.
#[derive(SystemParam)]
pub struct UiKit<'w> {
    theme: Res<'w, Theme>,
    words: Res<'w, Words>,
}

impl Deref for UiKit<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

impl UiKit<'_> {
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Whether the theme or the language has changed since this system last ran.
    pub fn has_changed(&self) -> bool {
        self.theme.is_changed() || self.words.is_changed()
    }

    pub fn colours(&self) -> &Colours {
        &self.theme.colours
    }

    pub fn strong(&self, text: impl Into<String>, size: f32) -> RichText {
        RichText::new(text).font(bold(size)).color(self.colours().text)
    }

    pub fn dim(&self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(regular(13.5)).color(self.colours().dim)
    }

    /// A small heading in capitals.
    pub fn kicker(&self, text: impl AsRef<str>) -> RichText {
        RichText::new(text.as_ref().to_uppercase()).font(bold(11.5)).color(self.colours().dim)
    }

    pub fn panel_frame(&self) -> Frame {
        Frame::new().fill(self.colours().panel.into()).inner_margin(20)
    }

    /// For what floats over the board.
    pub fn floating_frame(&self) -> Frame {
        let frame = Frame::new().fill(self.colours().panel.faded(0.96).into()).corner_radius(12);
        frame.stroke(Stroke::new(1.0, self.colours().outline)).inner_margin(vec2(16.0, 10.0))
    }

    pub fn card_ui<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let frame = Frame::new().fill(self.colours().card.into()).corner_radius(10);
        let filled = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 5.0;
            contents(ui)
        };
        frame.inner_margin(vec2(14.0, 12.0)).show(ui, |ui| ui.vertical(filled).inner).inner
    }

    /// The button that a screen leads to.
    pub fn primary(&self, text: impl Into<String>) -> Button<'static> {
        let text = RichText::new(text).font(bold(14.5)).color(self.colours().on_accent);
        Button::new(text).fill(self.colours().accent)
    }

    /// One of several choices. The chosen one is told by weight as well as by colour.
    pub fn choice(&self, text: impl Into<String>, chosen: bool) -> Button<'static> {
        if chosen { self.primary(text) } else { Button::new(text.into()) }
    }

    /// A key's name, for the right of a button that fills `ui`. It is left out where it would cut `text` short.
    pub fn key_beside(&self, ui: &Ui, text: &str, key: String) -> RichText {
        let both = ui.painter().layout_no_wrap(format!("{text} {key}"), bold(14.5), default());
        let fits = both.size().x + 2.0 * ui.spacing().button_padding.x + 8.0 < ui.available_width();
        self.dim(if fits { key } else { String::new() }).size(12.0)
    }

    /// A row of choices for `value`.
    pub fn choices_ui<T: PartialEq>(
        &self,
        ui: &mut Ui,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
            for (option, text) in options {
                if ui
                    .add(self.choice(text, *value == option).wrap_mode(egui::TextWrapMode::Extend))
                    .clicked()
                {
                    *value = option;
                }
            }
        });
    }

    /// The same for a value that is kept elsewhere. Returns it when another is chosen.
    pub fn choose_ui<T: PartialEq + Clone>(
        &self,
        ui: &mut Ui,
        was: T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let mut value = was.clone();
        self.choices_ui(ui, &mut value, options);
        (value != was).then_some(value)
    }

    /// A button with an icon before its text.
    pub fn labelled_ui(&self, ui: &mut Ui, icon: &str, text: String, size: Vec2) -> Response {
        let icon = RichText::new(icon).font(icons(16.0)).color(self.colours().dim);
        let response = ui.add(Button::new((icon, text.as_str())).gap(8.0).min_size(size));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &text));
        response
    }

    /// A square button that shows only an icon, and its name when pointed at.
    pub fn icon_ui(&self, ui: &mut Ui, icon: &str, name: &str, chosen: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(34.0), Sense::click());
        self.paint_icon_button(ui, rect, &response, icon, chosen);
        named(response, name)
    }

    pub fn paint_icon_button(
        &self,
        ui: &Ui,
        rect: egui::Rect,
        response: &Response,
        icon: &str,
        chosen: bool,
    ) {
        let (colours, look) = (self.colours(), ui.style().interact(response));
        let (fill, ink) = if chosen {
            (colours.accent.into(), colours.on_accent)
        } else {
            (look.bg_fill, colours.text)
        };
        ui.painter().rect(rect, look.corner_radius, fill, look.bg_stroke, StrokeKind::Inside);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            icon,
            icons(rect.height() * 0.5),
            ink.into(),
        );
    }

    pub fn stars_ui(&self, ui: &Ui, rect: egui::Rect, earned: u8) {
        let response = ui.interact(rect, ui.id().with("stars"), Sense::hover());
        self.paint_stars(ui.painter(), rect, earned);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, say!(self, "stars", count = earned))
        });
    }

    /// The mark of an attempt in progress.
    pub fn paint_begun(&self, painter: &egui::Painter, at: egui::Pos2, radius: f32) {
        let (ink, font) = (self.colours().night, solid_icons(radius * 1.4));
        painter.circle(at, radius, self.colours().text, Stroke::new(1.5, ink));
        painter.text(at, Align2::CENTER_CENTER, HOURGLASS_MEDIUM, font, ink.into());
    }

    /// Earned stars are solid and the others hollow.
    pub fn paint_stars(&self, painter: &egui::Painter, rect: egui::Rect, earned: u8) {
        for star in 0..3 {
            let (font, paint): (_, Paint) = if star < earned {
                (solid_icons(rect.height()), self.colours().accent)
            } else {
                (icons(rect.height()), self.colours().dim.faded(0.5))
            };
            let at = rect.lerp_inside(vec2((f32::from(star) + 0.5) / 3.0, 0.5));
            painter.text(at, Align2::CENTER_CENTER, STAR, font, paint.into());
        }
    }
}

/// Gives a painted button a name, for its tooltip and for tests.
pub fn named(response: Response, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, response.enabled(), name));
    response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(name)
}

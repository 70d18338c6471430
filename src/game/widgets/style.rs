//! The theme as an egui style.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, CornerRadius, FontId, Shadow, Stroke, TextStyle, Visuals,
    style::ScrollAnimation, vec2,
};

use super::{AddPanels, HangulFont, Pane, bold, fonts, pane::close, regular};
use crate::game::base::{Draw, ReducedMotion, Theme};

pub fn plugin(app: &mut App) {
    let fonts_missing = |pane: Single<&Pane>| {
        pane.fonts(|fonts| !fonts.definitions().families.contains_key(&bold(0.0).family))
    };
    // Fonts arrive in the frame after they are set, and nothing is drawn without them.
    app.add_panels(Draw::Open, (dress, close.run_if(fonts_missing)).chain());
}

/// Keeps egui in step with the theme.
fn dress(
    pane: Single<&Pane>,
    theme: Res<Theme>,
    reduced: Res<ReducedMotion>,
    hangul: Res<HangulFont>,
    mut fonts_set: Local<bool>,
) {
    let context = pane.ctx();
    if !std::mem::replace(&mut fonts_set, true) {
        context.set_fonts(fonts::definitions(&hangul));
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A press that hardly moves is a click, however slow the hand or the frame.
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = 10.0;
        });
        context.request_repaint();
    }
    if theme.is_changed() || reduced.is_changed() {
        context.set_theme(if theme.dark { egui::Theme::Dark } else { egui::Theme::Light });
        context.global_style_mut(|style| restyle(style, &theme, reduced.0));
    }
}

fn restyle(style: &mut egui::Style, theme: &Theme, reduced: bool) {
    style.text_styles = [
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(14.5)),
        (TextStyle::Button, regular(14.5)),
        (TextStyle::Heading, bold(24.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.animation_time = if reduced { 0.0 } else { 0.1 };
    style.scroll_animation =
        if reduced { ScrollAnimation::none() } else { ScrollAnimation::default() };
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(12.0, 7.0);
    style.spacing.interact_size = vec2(32.0, 20.0);
    style.spacing.icon_width = 22.0;
    style.spacing.icon_width_inner = 12.0;
    style.spacing.icon_spacing = 8.0;
    style.spacing.slider_width = 170.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.visuals = visuals(theme);
}

fn visuals(theme: &Theme) -> Visuals {
    let colours = &theme.colours;
    let mut visuals = if theme.dark { Visuals::dark() } else { Visuals::light() };
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, colours.card, Stroke::new(1.0, colours.outline)),
        (&mut widgets.inactive, colours.button, Stroke::new(1.0, colours.outline)),
        (
            &mut widgets.hovered,
            colours.button.mix(colours.text, 0.1),
            Stroke::new(1.0, colours.dim),
        ),
        (
            &mut widgets.active,
            colours.button.mix(colours.text, 0.14),
            Stroke::new(2.0, colours.text),
        ),
        (&mut widgets.open, colours.button, Stroke::new(1.0, colours.dim)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill.into(), fill.into(), stroke);
        widget.fg_stroke = Stroke::new(1.5, colours.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
    visuals.selection.bg_fill = colours.accent.mix(colours.panel, 0.55).into();
    visuals.selection.stroke = Stroke::new(1.5, colours.text);
    visuals.weak_text_color = Some(colours.dim.into());
    visuals.panel_fill = colours.panel.into();
    visuals.window_fill = colours.panel.into();
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(9);
    visuals.window_shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.popup_shadow = visuals.window_shadow;
    visuals.extreme_bg_color = colours.bar.into();
    visuals.faint_bg_color = colours.card.into();
    visuals.error_fg_color = colours.danger.into();
    visuals.warn_fg_color = colours.accent.into();
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would keep the app from ever sleeping.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
    visuals
}

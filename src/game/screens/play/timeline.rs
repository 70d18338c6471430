//! The timeline: play, step, scrub and speed.

use bevy_egui::egui::{
    Align2, Button, Frame, Panel, Popup, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};
use egui_phosphor::fill as icon;

use crate::game::{
    playback::{Command, Playback, Speed, Timeline},
    prelude::*,
    profile::Settings,
    scene::Explain,
};

const SPEED_WIDTH: f32 = 72.0;

pub fn timeline_ui(
    mut screen: PaneOf<WholeScreen>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    settings: Res<Settings>,
    mut speed: ResMut<Speed>,
    mut commands: Commands,
    kit: UiKit,
) {
    let frame = Frame::new().fill(kit.colours().bar.into()).inner_margin(vec2(14.0, 0.0));
    let panel = fixed_panel(Panel::bottom("timeline"), 64.0, frame);
    let ui = &mut bar_in(&mut screen, panel);
    ui.spacing_mut().item_spacing.x = 2.0;
    let playing = playback.is_playing() || explain.playing;
    for (action, glyph) in [
        (Action::StepBack, icon::SKIP_BACK),
        (Action::TickBack, icon::CARET_LEFT),
        (Action::Play, if playing { icon::PAUSE } else { icon::PLAY }),
        (Action::TickForward, icon::CARET_RIGHT),
        (Action::StepForward, icon::SKIP_FORWARD),
    ] {
        let button =
            named(transport_ui(ui, glyph, action == Action::Play, &kit), &action.name(&kit));
        if button.on_hover_text(settings.key_label(action)).clicked() {
            commands.write_message(action);
        }
    }
    if let Some(made) = scrubber_ui(ui, &playback, &kit) {
        commands.write_message(Command::Timeline(Timeline::Seek(made)));
    }

    let button =
        ui.add_sized([SPEED_WIDTH, 32.0], Button::new(speed_name(*speed, &kit)).truncate());
    Popup::menu(&button.on_hover_text(say!(kit, "speed"))).show(|ui| {
        for option in Speed::ALL.into_iter().rev() {
            if ui
                .add(
                    Button::selectable(*speed == option, speed_name(option, &kit))
                        .min_size(vec2(0.0, 26.0)),
                )
                .clicked()
            {
                speed.set_if_neq(option);
            }
        }
    });
}

fn speed_name(speed: Speed, words: &Words) -> String {
    match speed {
        Speed::Times(times) => format!("{times}×"),
        Speed::Instant => say!(words, "instant"),
    }
}

fn transport_ui(ui: &mut Ui, glyph: &str, large: bool, kit: &UiKit) -> Response {
    let (rect, response) = ui.allocate_exact_size(
        if large { Vec2::splat(42.0) } else { vec2(26.0, 34.0) },
        Sense::click(),
    );
    let (colours, lit) = (kit.colours(), response.hovered() || response.has_focus());
    let ring = if response.has_focus() { Stroke::new(2.0, colours.text) } else { Stroke::NONE };
    let fill =
        if large { colours.accent.lighter(if lit { 0.2 } else { 0.0 }) } else { colours.bar };
    ui.painter().circle(rect.center(), rect.width() / 2.0 - 1.0, fill, ring);
    let ink = if large {
        colours.on_accent
    } else if lit {
        colours.text
    } else {
        colours.dim
    };
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        glyph,
        solid_icons(if large { 19.0 } else { 16.0 }),
        ink.into(),
    );
    response
}

/// Returns where the playhead was dragged to.
fn scrubber_ui(ui: &mut Ui, playback: &Playback, kit: &UiKit) -> Option<usize> {
    let size = vec2((ui.available_width() - SPEED_WIDTH - 2.0).max(40.0), 36.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, say!(kit, "timeline")));
    let (track, colours, painter) = (rect.x_range().shrink(20.0), kit.colours(), ui.painter());
    let length = playback.history().line().moves.len();
    let at =
        |moves: f32| pos2(track.min + track.span() * moves / length.max(1) as f32, rect.center().y);
    let playhead = (playback.made() + playback.committed().len()) as f32 / 2.0;
    let shown = ui
        .ctx()
        .animate_value_with_time(response.id, playhead, ui.style().animation_time)
        .min(length as f32);

    painter.line_segment(
        [at(0.0), pos2(track.max, rect.center().y)],
        Stroke::new(5.0, colours.button),
    );
    painter.line_segment([at(0.0), at(shown)], Stroke::new(5.0, colours.accent));
    let roomy = track.span() / length.max(1) as f32 >= 12.0;
    for stop in (0..=length).filter(|&stop| roomy || stop == 0 || stop == length) {
        let paint = if stop as f32 <= shown {
            colours.accent
        } else {
            colours.button.mix(colours.dim, 0.4)
        };
        painter.circle_filled(at(stop as f32), 4.5, paint);
    }
    painter.circle_filled(at(shown), if response.hovered() { 10.0 } else { 9.0 }, colours.text);

    let pointer = response.interact_pointer_pos()?;
    let target =
        (((pointer.x - track.min) / track.span()).clamp(0.0, 1.0) * length as f32).round() as usize;
    (target != playback.made() || playback.is_running()).then_some(target)
}

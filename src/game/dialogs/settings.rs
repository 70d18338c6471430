//! Settings, and rebinding keys.

use bevy_egui::egui::{Grid, Slider, Ui, WidgetInfo, WidgetType, vec2};

use crate::game::{
    input::Rebinding,
    prelude::*,
    profile::{Bindings, Settings},
};

pub fn settings_ui(
    mut frame: DialogFrame,
    mut saved: ResMut<Settings>,
    mut rebinding: ResMut<Rebinding>,
    hangul: Res<HangulFont>,
    mut show_keys: Local<bool>,
    kit: UiKit,
) {
    frame.show("settings", 640.0, |ui| {
        let mut settings = saved.clone();
        kit.choices_ui(
            ui,
            &mut *show_keys,
            [(false, say!(kit, "general")), (true, say!(kit, "keys"))],
        );
        ui.separator();
        if *show_keys {
            keys_ui(ui, &mut settings, &mut rebinding, &kit);
        } else {
            general_ui(ui, &mut settings, &hangul, &kit);
        }
        saved.set_if_neq(settings);
    });
}

pub fn theme_choices(kit: &UiKit) -> [(ThemeName, String); 3] {
    [
        (ThemeName::Dark, say!(kit, "theme-dark")),
        (ThemeName::Light, say!(kit, "theme-light")),
        (ThemeName::Contrast, say!(kit, "theme-contrast")),
    ]
}

/// Each language by its own name, where that can be drawn.
pub fn language_choices(hangul: &HangulFont) -> impl Iterator<Item = (Language, String)> {
    let name =
        |it: Language| if hangul.is_missing() { format!("{it:?}") } else { it.own_name().into() };
    Language::ALL.map(|language| (language, name(language))).into_iter()
}

fn general_ui(ui: &mut Ui, settings: &mut Settings, hangul: &HangulFont, kit: &UiKit) {
    let languages = language_choices(hangul).map(|(language, name)| (Some(language), name));
    let languages = [(None, say!(kit, "language-system"))].into_iter().chain(languages);
    row_ui(ui, say!(kit, "language"), |ui| kit.choices_ui(ui, &mut settings.language, languages));
    row_ui(ui, say!(kit, "theme"), |ui| {
        kit.choices_ui(ui, &mut settings.theme, theme_choices(kit))
    });
    // Buttons and not a slider, which would move under the pointer as it rescaled itself.
    let scales = [75, 100, 125, 150, 175, 200].map(|percent| (percent, format!("{percent}%")));
    row_ui(ui, say!(kit, "ui-scale"), |ui| kit.choices_ui(ui, &mut settings.ui_scale, scales));
    for (name, volume) in [
        (say!(kit, "effects-volume"), &mut settings.effects_volume),
        (say!(kit, "music-volume"), &mut settings.music_volume),
        (say!(kit, "ambience-volume"), &mut settings.ambience_volume),
    ] {
        row_ui(ui, name, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().interact_size.y = 20.0;
                ui.add(Slider::new(volume, 0..=100).step_by(5.0).show_value(false));
                ui.label(kit.dim(format!("{volume}%")));
            })
        });
    }
    for (name, flag) in [
        (say!(kit, "muted"), &mut settings.muted),
        (say!(kit, "fullscreen"), &mut settings.fullscreen),
        (say!(kit, "reduced-motion"), &mut settings.reduced_motion),
        (say!(kit, "fall-preview"), &mut settings.fall_preview),
        (say!(kit, "ghosts"), &mut settings.ghosts),
        (say!(kit, "show-outlook"), &mut settings.outlook),
        (say!(kit, "show-throwers"), &mut settings.throwers),
        (say!(kit, "allow-planning"), &mut settings.planning),
    ] {
        row_ui(ui, String::new(), |ui| ui.checkbox(flag, name));
    }
}

fn keys_ui(ui: &mut Ui, settings: &mut Settings, rebinding: &mut ResMut<Rebinding>, kit: &UiKit) {
    Grid::new("keys").num_columns(4).spacing([14.0, 4.0]).show(ui, |ui| {
        for pair in Bindings::DEFAULTS.chunks(2) {
            for &(action, _) in pair {
                let (name, waiting) = (action.name(kit), rebinding.0 == Some(action));
                ui.label(&name);
                let key =
                    if waiting { say!(kit, "press-a-key") } else { settings.key_label(action) };
                let button = ui.add_sized(vec2(104.0, 28.0), kit.choice(key, waiting));
                button.widget_info(|| {
                    WidgetInfo::labeled(
                        WidgetType::Button,
                        true,
                        say!(kit, "rebind", action = name.as_str()),
                    )
                });
                if button.clicked() {
                    rebinding.0 = (!waiting).then_some(action);
                }
            }
            ui.end_row();
        }
    });
    if ui.button(say!(kit, "reset-keys")).clicked() {
        settings.keys = Bindings::default();
    }
}

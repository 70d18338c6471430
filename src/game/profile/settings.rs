//! What the player has chosen, and putting it into effect.

use std::path::PathBuf;

use bevy::window::{MonitorSelection, WindowMode};
use serde::{Deserialize, Serialize};

use super::{
    Bindings, Home,
    store::{FormatNumber, Saved},
};
use crate::game::{playback::Playback, prelude::*, scene::sound::Volumes};

pub fn plugin(app: &mut App) {
    app.init_resource::<WantedLook>();
    let restyle =
        restyle.run_if(resource_changed::<Settings>.or_eager(resource_changed::<WantedLook>));
    app.add_systems(
        Update,
        (toggle, apply.run_if(resource_changed::<Settings>), restyle, ask_for_hangul_font)
            .chain()
            .in_set(Phase::Decide),
    );
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: FormatNumber<{ Settings::FORMAT }>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: ThemeName,
    /// In per cent.
    pub ui_scale: u16,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub fall_preview: bool,
    /// Shows where what would fall would land.
    pub ghosts: bool,
    /// What format 2 had in place of `ghosts`. It is only read.
    #[serde(skip_serializing)]
    no_ghosts: bool,
    /// Looks ahead at the contact or the lamp that is pointed at.
    pub outlook: bool,
    /// Shows whose throws come next.
    pub throwers: bool,
    /// Undo can be held to peek, and a position can be marked.
    pub planning: bool,
    /// Levels with a goal open with the side panel and the timeline.
    pub tools: bool,
    /// In per cent.
    pub effects_volume: u8,
    /// In per cent.
    pub ambience_volume: u8,
    /// In per cent.
    pub music_volume: u8,
    pub muted: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FormatNumber,
            language: None,
            theme: default(),
            ui_scale: 100,
            fullscreen: false,
            reduced_motion: false,
            fall_preview: true,
            ghosts: true,
            no_ghosts: false,
            outlook: true,
            throwers: true,
            planning: true,
            tools: false,
            effects_volume: 80,
            ambience_volume: 50,
            music_volume: 60,
            muted: false,
            keys: default(),
        }
    }
}

impl Settings {
    /// An action's key as a keycap shows it.
    pub fn key_label(&self, action: Action) -> String {
        let label = match self.keys.key(action) {
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "Escape" => "Esc",
            other => other,
        };
        label.into()
    }

    fn wanted_language(&self) -> Language {
        self.language.unwrap_or_else(Language::of_system)
    }
}

impl Saved for Settings {
    const FORMAT: u32 = 3;

    fn path(home: &Home) -> PathBuf {
        home.settings()
    }

    /// The player is looking at these settings, so they win.
    fn merge(&mut self, _: &Self, _: Self) {}

    /// Takes each setting that the player has not changed here.
    fn merge_back(&mut self, aside: Self) {
        let usual = Self::default();
        macro_rules! take {
            ($($setting:ident)*) => {$(if self.$setting == usual.$setting { self.$setting = aside.$setting; })*};
        }
        take!(language theme ui_scale fullscreen reduced_motion fall_preview ghosts tools);
        take!(outlook throwers planning effects_volume ambience_volume music_volume muted keys);
    }

    fn upgrade(&mut self) {
        self.ghosts &= !std::mem::take(&mut self.no_ghosts);
    }
}

fn toggle(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        match action {
            Action::Mute => settings.muted ^= true,
            Action::Fullscreen => settings.fullscreen ^= true,
            _ => {}
        }
    }
}

fn restyle(settings: Res<Settings>, look: Res<WantedLook>, mut theme: ResMut<Theme>) {
    theme.set_if_neq(Theme::named(settings.theme).wearing(look.0));
}

fn apply(
    settings: Res<Settings>,
    hangul: Res<HangulFont>,
    mut reduced: ResMut<ReducedMotion>,
    mut words: ResMut<Words>,
    mut windows: Query<&mut Window>,
    mut commands: Commands,
) {
    let heard = |percent: u8| {
        if settings.muted { 0.0 } else { (f32::from(percent.min(100)) / 100.0).powi(2) }
    };
    commands.insert_resource(Volumes {
        effects: heard(settings.effects_volume),
        ambience: heard(settings.ambience_volume),
        music: heard(settings.music_volume),
    });
    reduced.set_if_neq(ReducedMotion(settings.reduced_motion));
    let language = if hangul.is_missing() { Language::English } else { settings.wanted_language() };
    if words.language() != language {
        *words = Words::new(language);
    }
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    for window in &mut windows {
        window.map_unchanged(|window| &mut window.mode).set_if_neq(mode);
    }
}

/// Says once what to install, when Hangul is first wanted.
fn ask_for_hangul_font(
    settings: Res<Settings>,
    playback: Res<Playback>,
    hangul: Res<HangulFont>,
    mut told: Local<bool>,
    mut notify: Notify,
) {
    if !hangul.is_missing() || *told || !(settings.is_changed() || playback.is_changed()) {
        return;
    }
    let level = playback.level();
    let mut texts = [&level.title, &level.note].into_iter().chain(level.captions.values());
    if settings.wanted_language() == Language::Korean
        || texts.any(|text| text.contains(|c| ('가'..='힣').contains(&c)))
    {
        *told = true;
        notify.problem(say!(notify.words, "no-hangul-font"));
    }
}

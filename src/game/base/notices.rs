//! Short messages to the player, shown over any screen.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{KeepAwake, Phase, Words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire.in_set(Phase::Animate));
}

const NEWS_LASTS: Duration = Duration::from_millis(2500);

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

pub struct Notice {
    pub text: String,
    /// When news goes, by the real clock. A problem stays until it is dismissed.
    pub until: Option<Duration>,
}

#[derive(SystemParam)]
pub struct Notify<'w> {
    pub words: Res<'w, Words>,
    notices: ResMut<'w, Notices>,
    time: Res<'w, Time<Real>>,
}

impl Notify<'_> {
    pub fn news(&mut self, text: String) {
        self.post(text, Some(self.time.elapsed() + NEWS_LASTS));
    }

    pub fn problem(&mut self, text: String) {
        warn!("{}", text.escape_debug());
        self.post(text, None);
    }

    fn post(&mut self, text: String, until: Option<Duration>) {
        self.notices.0.retain(|notice| notice.text != text);
        self.notices.0.push(Notice { text, until });
    }
}

fn expire(
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut awake: MessageWriter<KeepAwake>,
) {
    if notices.0.iter().any(|notice| notice.until.is_some()) {
        notices.0.retain(|notice| notice.until.is_none_or(|until| until > time.elapsed()));
    }
    if notices.is_changed() {
        awake.write_default();
    }
}

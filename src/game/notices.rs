//! Short messages to the player, shown over any screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    look::Words,
    schedule::{Phase, Stir},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire.in_set(Phase::Animate));
}

const NEWS_SECONDS: f32 = 2.5;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

pub struct Notice {
    pub text: String,
    /// Seconds left for news. A problem has none: it stays until it is dismissed.
    pub left: Option<f32>,
}

#[derive(SystemParam)]
pub struct Notify<'w> {
    pub words: Res<'w, Words>,
    notices: ResMut<'w, Notices>,
}

impl Notify<'_> {
    pub fn news(&mut self, text: String) {
        self.post(text, Some(NEWS_SECONDS));
    }

    pub fn problem(&mut self, text: String) {
        warn!("{text}");
        self.post(text, None);
    }

    fn post(&mut self, text: String, left: Option<f32>) {
        self.notices.0.retain(|notice| notice.text != text);
        self.notices.0.push(Notice { text, left });
    }
}

fn expire(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut stir: MessageWriter<Stir>) {
    if notices.0.iter().any(|notice| notice.left.is_some()) {
        let passed = time.delta_secs().min(0.2);
        notices
            .0
            .iter_mut()
            .filter_map(|notice| notice.left.as_mut())
            .for_each(|left| *left -= passed);
        notices.0.retain(|notice| notice.left.is_none_or(|left| left > 0.0));
    }
    if notices.is_changed() {
        stir.write_default();
    }
}

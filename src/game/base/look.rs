//! The palettes, places and music that a level or a pack can ask for, from `assets/themes/looks.ron`.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Deserialize;

use super::{Colours, Music, Paint, Surroundings, Words};

static LOOKS: LazyLock<Vec<Look>> = LazyLock::new(|| {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options
        .from_str(include_str!("../../../assets/themes/looks.ron"))
        .expect("the looks are tested")
});

/// How much of a look's own lightness its mineral and metal keep, in any theme.
const OWN_LIGHTNESS: f32 = 0.75;
/// How much darker than a wheel with a crank one without is, at least.
const CRANK_MARGIN: f32 = 0.19;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub name: String,
    mineral: Paint,
    metal: Option<Paint>,
    light: Paint,
    rock: Paint,
    pub place: Surroundings,
    pub music: Music,
}

/// The look of the level on the board, if it has one.
#[derive(Resource, Default, PartialEq)]
pub struct WantedLook(pub Option<&'static Look>);

impl Look {
    pub fn all() -> &'static [Self] {
        &LOOKS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        LOOKS.iter().find(|look| look.name.eq_ignore_ascii_case(name))
    }

    /// What the player calls it.
    pub fn title(&self, words: &Words) -> String {
        words.get(&format!("look-{}", self.name))
    }

    /// Whatever text is read against keeps its lightness, and so its contrast. By day the sky and the sand keep
    /// their own hues, which a tint would only muddy.
    pub(super) fn recolour(&self, colours: &mut Colours, by_day: bool) {
        let Colours {
            night,
            halo,
            rock,
            far_rock,
            ground,
            ground_edge,
            pebble,
            mineral_light,
            mineral_dark,
            ..
        } = colours;
        let scenery = [
            (night, self.light, 0.55),
            (halo, self.light, 1.0),
            (rock, self.light, 0.6),
            (far_rock, self.light, 0.85),
            (ground, self.rock, 1.0),
            (ground_edge, self.rock, 1.2),
            (pebble, self.rock, 1.1),
        ];
        let faces = [(mineral_light, self.mineral, 1.2), (mineral_dark, self.mineral, 0.75)];
        for (paint, like, strength) in scenery.into_iter().filter(|_| !by_day).chain(faces) {
            *paint = tinted(like, lightness(*paint), strength);
        }
        let blended =
            |theirs, own| tinted(own, lightness(theirs).lerp(lightness(own), OWN_LIGHTNESS), 1.0);
        colours.mineral = blended(colours.mineral, self.mineral);
        if let Some(metal) = self.metal {
            colours.brass = blended(colours.brass, metal);
            let darker = lightness(colours.steel).min(lightness(colours.brass) - CRANK_MARGIN);
            colours.steel = tinted(colours.steel, darker, 0.5);
        }
    }
}

fn lightness(paint: Paint) -> f32 {
    Oklcha::from(paint.0).lightness
}

/// The hue of `like` at another lightness. There is less room for colour towards black and white.
fn tinted(like: Paint, lightness: f32, strength: f32) -> Paint {
    let (like, room) = (Oklcha::from(like.0), |lightness: f32| lightness * (1.0 - lightness));
    let chroma = like.chroma * strength * room(lightness) / room(like.lightness);
    let wanted = Srgba::from(Oklcha { lightness, chroma, ..like });
    Paint(Srgba::from_vec3(wanted.to_vec3().clamp(Vec3::ZERO, Vec3::ONE)))
}

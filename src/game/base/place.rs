//! What a look's place is made of, and the key that its music is in.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surroundings {
    pub hanging: Hanging,
    pub standing: Fixture,
    pub floor: Flooring,
}

/// What hangs from the roof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Hanging {
    #[default]
    Stalactites,
    Roots,
    Crystals,
    Icicles,
    Glowworms,
    Beams,
    Chains,
    Pipes,
}

/// What stands by the wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Fixture {
    #[default]
    Crystals,
    Columns,
    Mushrooms,
    Ferns,
    Waterfalls,
    Lavafalls,
    Timbers,
    Carts,
    Arches,
    Furnaces,
    Tanks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Flooring {
    #[default]
    Masonry,
    Water,
    Moss,
    Rails,
    Planks,
    Plates,
    Shards,
    Ice,
    Lava,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Music {
    /// Semitones over C.
    keynote: u8,
    scale: Scale,
    /// In seconds.
    pub beat: f32,
}

/// Each has five notes, so that any two of them sound well together.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Scale {
    Major,
    Minor,
    Suspended,
    Haunted,
}

impl Default for Music {
    fn default() -> Self {
        Self { keynote: 9, scale: Scale::Minor, beat: 0.9 }
    }
}

impl Music {
    /// In hertz, the note so many steps of the scale over the keynote nearest above middle C.
    pub fn pitch(self, steps: i32) -> f32 {
        let semitones = match self.scale {
            Scale::Major => [0, 2, 4, 7, 9],
            Scale::Minor => [0, 3, 5, 7, 10],
            Scale::Suspended => [0, 2, 5, 7, 10],
            Scale::Haunted => [0, 2, 3, 7, 8],
        };
        let over_c = i32::from(self.keynote)
            + 12 * steps.div_euclid(5)
            + semitones[steps.rem_euclid(5) as usize];
        261.63 * (over_c as f32 / 12.0).exp2()
    }
}

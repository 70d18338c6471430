//! [`Level`] through serde, in the shape of the file.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, EnumAccess, MapAccess, VariantAccess, Visitor, value::MapAccessDeserializer},
};

use super::{NEWEST_FORMAT, write::level_value};
use crate::{
    level::{Level, Translation},
    sim::{Kind, Listed, Notation, puzzles, with_kind},
};

/// As [`to_ron`](crate::level::to_ron) has it: in the lowest format, with defaults left out. So it
/// suits formats that name their fields, such as RON and JSON.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        level_value(self, self.format()).serialize(serializer)
    }
}

/// Gives what [`Reading::draft`](crate::level::Reading::draft) does: the level need not be playable.
/// An optional field is given bare or left out, with no `Some(…)` or `None`.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenLevel { title, note, hint, author, puzzle, captions, translations, .. } =
            WrittenLevel::deserialize(deserializer)?;
        let translation = |(tag, WrittenTranslation { title, note, hint, captions })| {
            (tag, Translation { title, note, hint, captions: by_move(captions) })
        };
        let translations = translations.into_iter().map(translation).collect();
        Ok(Self { title, note, hint, author, captions: by_move(captions), translations, ..puzzle })
    }
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct WrittenLevel {
    #[serde(rename = "format", deserialize_with = "known_format")]
    _format: (),
    title: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    hint: String,
    #[serde(default)]
    author: String,
    /// A level with no words.
    #[serde(deserialize_with = "any_puzzle")]
    puzzle: Level,
    #[serde(default)]
    captions: BTreeMap<u32, String>,
    #[serde(default)]
    translations: BTreeMap<String, WrittenTranslation>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Translation", default, deny_unknown_fields)]
struct WrittenTranslation {
    title: String,
    note: String,
    hint: String,
    captions: BTreeMap<u32, String>,
}

fn by_move(captions: BTreeMap<u32, String>) -> BTreeMap<usize, String> {
    captions.into_iter().map(|(made, text)| (made as usize, text)).collect()
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? as usize {
        1..=NEWEST_FORMAT => Ok(()),
        0 => Err(de::Error::custom("there is no format 0")),
        format => Err(de::Error::custom(format!("format {format} needs a newer Lodestone"))),
    }
}

fn any_puzzle<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
    deserializer.deserialize_enum("Puzzle", Kind::TITLES, AnyPuzzle)
}

macro_rules! titles {
    ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
        /// The variants of `puzzle`, in the order of [`Kind::ALL`].
        #[derive(Deserialize)]
        #[serde(variant_identifier)]
        enum Title { $($name),+ }
    };
}

puzzles!(titles);

struct AnyPuzzle;

impl<'de> Visitor<'de> for AnyPuzzle {
    type Value = Level;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Level, A::Error> {
        let (title, variant) = access.variant::<Title>()?;
        with_kind!(Kind::ALL[title as usize], P => {
            variant.struct_variant(P::FIELDS, FieldsOf::<P>(PhantomData))
        })
    }
}

struct FieldsOf<P>(PhantomData<P>);

impl<'de, P: Listed> Visitor<'de> for FieldsOf<P> {
    type Value = Level;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the fields of `{}`", P::KIND.title())
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Level, A::Error> {
        let written = P::Written::deserialize(MapAccessDeserializer::new(fields))?;
        let (start, moves) = P::from_written(written).map_err(de::Error::custom)?;
        Ok(Level::new("", start.into_board())
            .with_moves(moves.into_iter().map(P::any_move).collect()))
    }
}

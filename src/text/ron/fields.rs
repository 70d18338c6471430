//! For the `serde` attributes of the fields of a file.

/// A field that holds its default is not written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An optional value, written without `Some(…)`.
pub mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Serialize>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        match value {
            Some(value) => value.serialize(to),
            None => to.serialize_none(),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        T::deserialize(from).map(Some)
    }
}

/// A `usize`, which in a file is a `u32` on every machine.
#[derive(PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Number(#[serde(with = "number")] pub usize);

pub mod number {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &usize, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(u32::try_from(*number).unwrap_or(u32::MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
        u32::deserialize(from).map(|number| number as usize)
    }
}

/// Texts by such numbers.
pub mod numbered {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serializer};

    use super::Number;

    type Texts = BTreeMap<usize, String>;

    pub fn serialize<S: Serializer>(texts: &Texts, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(texts.iter().map(|(&number, text)| (Number(number), text)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Texts, D::Error> {
        let texts = BTreeMap::<Number, String>::deserialize(from)?;
        Ok(texts.into_iter().map(|(Number(number), text)| (number, text)).collect())
    }
}

//! A value handed to serde as the RON that it stands for.

use serde::{
    Serialize, Serializer,
    ser::{SerializeStruct, SerializeStructVariant, SerializeTuple},
};

use super::Value;

/// Variants go by name, as in every format that describes itself, and all have this index.
const NO_INDEX: u32 = 0;

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => match u32::try_from(*number) {
                Ok(number) => serializer.serialize_u32(number),
                Err(_) => number.serialize(serializer),
            },
            Self::Text(text) => serializer.serialize_str(text),
            Self::Name(name) => serializer.serialize_unit_variant(name, NO_INDEX, name),
            Self::Call(name, value) => {
                serializer.serialize_newtype_variant(name, NO_INDEX, name, value)
            }
            Self::Variant(name, fields) => {
                let count = written(fields).count();
                let mut variant =
                    serializer.serialize_struct_variant(name, NO_INDEX, name, count)?;
                written(fields).try_for_each(|(key, value)| variant.serialize_field(key, value))?;
                variant.end()
            }
            Self::Struct(name, fields) | Self::Record(name, fields) => {
                let mut record = serializer.serialize_struct(name, written(fields).count())?;
                written(fields).try_for_each(|(key, value)| record.serialize_field(key, value))?;
                record.end()
            }
            Self::Tuple(items) => {
                let mut tuple = serializer.serialize_tuple(items.len())?;
                items.iter().try_for_each(|item| tuple.serialize_element(item))?;
                tuple.end()
            }
            Self::Column(items) | Self::Row(items) => serializer.collect_seq(items),
            Self::Map(entries) => serializer.collect_map(entries.iter().map(|(k, v)| (k, v))),
            Self::Implied(value) => value.serialize(serializer),
        }
    }
}

fn written<'a>(
    fields: &'a [(&'static str, Value)],
) -> impl Iterator<Item = &'a (&'static str, Value)> {
    fields.iter().filter(|(_, value)| !value.is_implied())
}

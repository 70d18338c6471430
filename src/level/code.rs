//! Share codes: `lode`, the format and a dash, then base64url of its deflated RON and the
//! CRC-32 of those bytes.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{
        CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    },
    inflate::decompress_to_vec_with_limit,
};

use super::{Fault, Level, limits, ron, wrapping};
use crate::text::{Saying, wording};

const PREFIX: &str = "lode";

/// The deflate dictionary, which keeps codes short. It is part of every code and can never change.
const DICTIONARY: &str = r#"author:"",first:Right,gravity:OnePerThrow,answer:Score,goal:South(goal:Flatten(goal:Shatter,goal:Deliver,goal:Shape(["captions:{0:"},translations:{"ko":(title:"",note:"",puzzle:Gears(wheels:["NNNNSSSS","],cranks:[1,goal:Top("),moves:[(1,Cw),(2,Ccw),(3,Cw)]))Level(format:1,title:"",puzzle:Cave(rows:["........","xxxx"],moves:["#;

/// Whether `text` starts as a share code of any version does.
pub fn is_code(text: &str) -> bool {
    split(text.trim_start_matches(wrapping::is_space)).is_some()
}

/// The version and the rest.
fn split(text: &str) -> Option<(&str, &str)> {
    let (version, rest) = text.strip_prefix(PREFIX)?.split_once('-')?;
    (!version.is_empty() && version.bytes().all(|b| b.is_ascii_digit())).then_some((version, rest))
}

/// A whole level as one short word.
pub fn to_code(level: &Level) -> String {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(9, -15, 0));
    compress_to_output(&mut compressor, DICTIONARY.as_bytes(), TDEFLFlush::Sync, |_| true);
    let mut bytes = Vec::new();
    let text = ron::to_compact_ron(level);
    compress_to_output(&mut compressor, text.as_bytes(), TDEFLFlush::Finish, |chunk| {
        bytes.extend_from_slice(chunk);
        true
    });
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{}-{}", ron::NEWEST_FORMAT, URL_SAFE_NO_PAD.encode(bytes))
}

/// The RON inside a code. White space is passed over, since mail and chat wrap long lines.
pub(super) fn decode(text: &str) -> Result<String, Fault> {
    let span = wrapping::unwrapped(text);
    let fault = |message: Saying, help: Saying| Fault::unreadable(span.clone(), message, help);
    let damaged = || {
        fault(
            wording!("code-damaged", "this share code is damaged or cut short"),
            wording!("copy-code-again", "copy the whole code again"),
        )
    };
    let (version, rest) = split(&text[span.clone()]).ok_or_else(damaged)?;
    if !(1..=ron::NEWEST_FORMAT).any(|format| format.to_string() == version) {
        return Err(fault(
            wording!("code-newer", "this share code needs a newer Lodestone"),
            wording!("update-to-open", "update Lodestone to open it"),
        ));
    }
    let bytes =
        URL_SAFE_NO_PAD.decode(rest.replace(wrapping::is_space, "")).map_err(|_| damaged())?;
    let (deflated, _) = (bytes.split_last_chunk())
        .filter(|(deflated, sum)| crc32fast::hash(deflated).to_le_bytes() == **sum)
        .ok_or_else(damaged)?;

    // A stored block in front gives the inflater the dictionary as text that it has already seen.
    let length = DICTIONARY.len() as u16;
    let header = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes()].concat();
    let stream = [&header, DICTIONARY.as_bytes(), deflated].concat();
    let mut inflated = decompress_to_vec_with_limit(&stream, limits::FILE_BYTES + DICTIONARY.len())
        .map_err(|error| match error.status {
            miniz_oxide::inflate::TINFLStatus::HasMoreOutput => fault(
                wording!("code-too-large", "the level in this share code is too large"),
                limits::FILE_HELP,
            ),
            _ => damaged(),
        })?;
    String::from_utf8(inflated.split_off(DICTIONARY.len())).map_err(|_| damaged())
}

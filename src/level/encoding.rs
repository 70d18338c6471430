//! Bytes to text and back, in the encodings that editors really save.

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};

use super::{Fault, Severity};
use crate::text::{Saying, wording};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
    Cp949,
}

const SAVE_AS_UTF8: Saying = wording!("save-as-utf8", "save the file as UTF-8");

/// Always gives some text, so that a fault has a line to show.
pub(super) fn decode(bytes: &[u8]) -> (String, Encoding, Option<Fault>) {
    let (codec, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let encoding = match mark {
        0 => Encoding::Utf8,
        _ if codec == UTF_16LE => Encoding::Utf16Le,
        _ if codec == UTF_16BE => Encoding::Utf16Be,
        _ => Encoding::MarkedUtf8,
    };
    let (text, damaged) = codec.decode_without_bom_handling(&bytes[mark..]);

    if damaged
        && mark == 0
        && !bytes.contains(&0)
        && let Some(korean) = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
        && let Some(at) = korean.find(|c| ('가'..='힣').contains(&c))
    {
        let message =
            wording!("read-as-cp949", "this is not UTF-8, and was read as Korean text in CP949");
        let warning = Fault::worded(Severity::Warning, at..at + 3, message, SAVE_AS_UTF8);
        return (korean.into_owned(), Encoding::Cp949, Some(warning));
    }

    let fault = if let Some(at) = text.find('\0') {
        let message = wording!(
            "zero-bytes",
            "this holds zero bytes: it is not text, or is UTF-16 with no byte-order mark"
        );
        Some(Fault::unreadable(at..at + 1, message, SAVE_AS_UTF8))
    } else {
        text.find(char::REPLACEMENT_CHARACTER).filter(|_| damaged).map(|at| {
            let message = wording!(
                "bad-encoding",
                "this is not valid {encoding} text",
                encoding = codec.name()
            );
            Fault::unreadable(at..at + 3, message, SAVE_AS_UTF8)
        })
    };
    (text.into_owned(), encoding, fault)
}

impl Encoding {
    /// Text that CP949 cannot hold is written as UTF-8, so that nothing is lost.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => ["\u{feff}", text].concat().into(),
            Self::Utf16Le => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().flat_map(u16::to_be_bytes).collect(),
            Self::Cp949 => match EUC_KR.encode(text) {
                (bytes, _, false) => bytes.into(),
                _ => text.into(),
            },
        }
    }
}

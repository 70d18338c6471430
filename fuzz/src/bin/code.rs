//! Share codes. The input is a code's format and its deflated bytes, and gets a true checksum.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use lodestone::level;
use lodestone_fuzz::{check, samples, sow};

fn sow_codes() {
    let samples = samples();
    let codes = samples.iter().filter_map(|sample| sample.level()).map(level::to_code);
    let seeds = codes.map(|code| {
        let (prefix, rest) = code.split_once('-').unwrap();
        let bytes = URL_SAFE_NO_PAD.decode(rest).unwrap();
        [&prefix.as_bytes()["lode".len()..], &bytes[..bytes.len() - 4]].concat()
    });
    sow("code", seeds);
}

libfuzzer_sys::fuzz_target!(init: sow_codes(), |bytes: &[u8]| {
    let Some((&format, deflated)) = bytes.split_first() else { return };
    let summed = [deflated, &crc32fast::hash(deflated).to_le_bytes()].concat();
    let code = format!("lode{}-{}", char::from(format), URL_SAFE_NO_PAD.encode(summed));
    let reading = level::read("a", &code);
    check(&reading);
    if let Some(level) = reading.level() {
        assert_eq!(level::read("b", &level::to_code(level)).level(), Some(level));
    }
});

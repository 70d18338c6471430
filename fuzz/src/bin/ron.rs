//! Level files of every puzzle.

#![no_main]

use lodestone::level::{self, Form};
use lodestone_fuzz::{check, samples, sow};

fn sow_files() {
    let samples = samples();
    let files = samples.iter().filter(|sample| sample.form() == Form::Ron);
    sow("ron", files.map(|file| file.text()));
}

libfuzzer_sys::fuzz_target!(init: sow_files(), |bytes: &[u8]| {
    let reading = level::read_bytes("a", bytes);
    check(&reading);
    if let Some(level) = reading.draft().filter(|_| reading.form() == Form::Ron) {
        assert_eq!(reading.rewrite(level), reading.text());
    }
});

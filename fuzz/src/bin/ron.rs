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
    // Not of a mere draft, since a rewrite raises a `format` that is too low.
    if let Some(level) = reading.level().filter(|_| reading.form() == Form::Ron) {
        assert_eq!(reading.rewrite(level), reading.text());
    }
});

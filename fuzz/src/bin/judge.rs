//! Judge text: bare, among labels and answers, and in source code.

#![no_main]

use lodestone::{
    level::{self, Pack},
    sim::Puzzle,
};
use lodestone_fuzz::{check, samples, sow};

fn sow_cases() {
    let samples = samples();
    let levels = samples.iter().filter_map(|sample| sample.level());
    let texts =
        levels.filter_map(|level| Some((level::to_judge(level).ok()?, level.end().answer())));
    let seeds = texts.filter(|(text, _)| text.len() < 400).flat_map(|(text, answer)| {
        [
            format!("예제 입력 1\n{text}Output:\n{answer}\nCase #2:\n{text}"),
            format!("int a; /* Input:\n{text}*/\ns = {text:?}"),
            text,
        ]
    });
    let numbered = format!("1\n1\n{}1 1\n#1 0", "1 0 1 0 1 0 1 0\n".repeat(4));
    sow("judge", seeds.chain([numbered]));
}

libfuzzer_sys::fuzz_target!(init: sow_cases(), |bytes: &[u8]| {
    let reading = level::read_bytes("a", bytes);
    check(&reading);
    for entry in Pack::of_cases(&reading).iter().flat_map(Pack::all_entries) {
        assert!(entry.reading.level().is_some(), "{}", entry.reading);
    }
});

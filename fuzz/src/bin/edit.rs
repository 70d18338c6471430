//! Edits to a level file however it is laid out, and any text pasted as a clip.

#![no_main]

#[path = "../../../tests/all/edit/random.rs"]
mod random;

use fastrand::Rng;
use lodestone::{
    edit::{Clip, Document},
    level::{self, Form},
    sim::Puzzle,
};
use lodestone_fuzz::{samples, sow};

const EDITS: usize = 6;

fn sow_files() {
    let samples = samples();
    let files = samples.iter().filter(|sample| sample.form() == Form::Ron).map(|file| file.text());
    sow("edit", files.chain(["x1\n\"*#\", // a\nNSNNNNNN crank S"]));
}

libfuzzer_sys::fuzz_target!(init: sow_files(), |text: &str| {
    if let Ok(clip) = text.parse::<Clip>() {
        assert_eq!(clip.to_string().parse(), Ok(clip));
    }
    let mut document = Document::new(&level::read("a", text));
    let start = document.text().to_owned();
    let mut rng = Rng::with_seed(crc32fast::hash(text.as_bytes()).into());
    for _ in 0..EDITS {
        let Some(level) = document.level() else { return };
        let edit = random::random_edit(level, &mut rng);
        let expected = edit.apply(level);
        document.apply(&edit);
        document.end_stroke();
        // Moves that the board has lost may be dropped in the reading.
        let fits = expected.moves.iter().all(|&mv| expected.board.check(mv).is_ok());
        let same = (document.level())
            .is_some_and(|level| *level == expected || !fits && level.board == expected.board);
        assert!(same, "{edit:?}\n{}\n{}", document.text(), document.reading());
    }
    (0..EDITS).for_each(|_| document.undo());
    assert_eq!(document.text(), start);
});

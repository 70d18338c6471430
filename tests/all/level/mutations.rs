//! No damage to a file or a code makes a reader panic, or the printing of its faults.

use std::fs;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use fastrand::Rng;
use lodestone::level;

use crate::common::project;

const SPLINTERS: &str = "( ) [ ] { } , : \" ' \\ // /* */ r#\" # #! - 0 1 8 x . Some( None \n \r \t \
                         가 💎 \u{301} \u{a0} \u{feff} \0 ``` \\u{ 99999999999999999999 Output:";

fn mutated(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let splinters: Vec<_> = SPLINTERS.split(' ').collect();
    let mut bytes = original.to_vec();
    for _ in 0..rng.u8(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = (start + rng.usize(..8)).min(bytes.len());
        let (span, with) = match rng.u8(..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, vec![rng.u8(..)]),
            2..4 => (start..end, Vec::new()),
            4..6 => (start..start, bytes[start..end].to_vec()),
            _ => (start..start, splinters[rng.usize(..splinters.len())].into()),
        };
        bytes.splice(span, with);
    }
    bytes
}

fn assert_survives(bytes: &[u8]) {
    let reading = level::read_bytes("a", bytes);
    let printed = reading.to_string();
    match reading.draft() {
        Some(draft) => assert_eq!(level::read("b", &level::to_ron(draft)).draft(), Some(draft)),
        None => assert!(printed.contains("error"), "refused in silence: {bytes:?}"),
    }
}

#[test]
fn no_mutated_file_makes_a_reader_panic() {
    let mut rng = Rng::with_seed(3);
    for name in [
        "fixtures/format-1/pack/1-cave.ron",
        "fixtures/format-1/pack/2-gears/gears.ron",
        "fixtures/format-1/cave.code",
        "cases/machine-dropped-idler.ron",
        "cases/cave-two-loosened-at-once.txt",
        "cases/gears-chain-both-ways.txt",
        "cases/gears-four-wheel-score.txt",
    ] {
        let original = fs::read(project("tests").join(name)).unwrap();
        (0..3000).for_each(|_| assert_survives(&mutated(&original, &mut rng)));
    }
}

#[test]
fn no_mutated_source_code_or_list_of_cases_makes_a_reader_panic() {
    let mut rng = Rng::with_seed(3);
    for original in [
        "s = \"1 2\\nxx\\n1\\n1\" /* 입력: 1 1\n * x\n * 1\n * 1 */ '''1 1\nx\n0'''",
        "[예제]\n2\n1\n10101010\n10101010\n10101010\n10101010\n1 1\n#1 0\nin\n1 1\nx\n0\nout\nx",
    ] {
        (0..3000).for_each(|_| assert_survives(&mutated(original.as_bytes(), &mut rng)));
    }
}

#[test]
fn no_mutated_code_with_a_true_checksum_makes_a_reader_panic() {
    let mut rng = Rng::with_seed(3);
    let code = fs::read_to_string(project("tests/fixtures/format-1/cave.code")).unwrap();
    let payload = URL_SAFE_NO_PAD.decode(code.trim().trim_start_matches("lode1-")).unwrap();
    for _ in 0..3000 {
        let mut bytes = mutated(&payload[..payload.len() - 4], &mut rng);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        assert_survives(format!("lode1-{}", URL_SAFE_NO_PAD.encode(bytes)).as_bytes());
    }
}

//! Packs in zips.

#![no_main]

use std::fs;

use lodestone::level::{self, Pack};
use lodestone_fuzz::{project, sow};
use tempfile::NamedTempFile;

fn scratch() -> NamedTempFile {
    NamedTempFile::with_suffix(".zip").unwrap()
}

fn sow_zips() {
    let folders = ["format-1/pack", "format-2/pack", "format-2/pack/3-own-look"];
    let zipped = |folder| {
        let zip = scratch();
        Pack::write_zip(&project("tests/fixtures").join(folder), zip.path()).unwrap();
        fs::read(zip.path()).unwrap()
    };
    sow("zip", folders.map(zipped));
}

libfuzzer_sys::fuzz_target!(init: sow_zips(), |bytes: &[u8]| {
    let zip = scratch();
    fs::write(&zip, bytes).unwrap();
    let Ok(pack) = Pack::open(zip.path()) else { return };
    for entry in pack.all_entries() {
        let inner = entry.path.strip_prefix(&zip).expect("a path leaves the zip");
        assert!(inner.iter().all(|part| part != ".."), "a path leaves the zip");
    }
    if let Some(entry) = pack.entries.first() {
        assert_eq!(level::open(&entry.path).unwrap().draft(), entry.reading.draft());
    }
});

//! The third-party notices are those of the lock file.

use std::fs;

use sha2::{Digest, Sha256};

use crate::common::project;

#[test]
fn the_notices_were_generated_from_this_lock_file() {
    let read = |path| fs::read_to_string(project(path)).unwrap();
    let mut hash = Sha256::new();
    for line in read("Cargo.lock").lines().filter(|line| line.starts_with("checksum")) {
        hash.update(format!("{line}\n"));
    }
    let hash = format!("{:x}", hash.finalize());
    assert!(read("assets/notices.txt").contains(&hash), "run packaging/notices.sh");
}

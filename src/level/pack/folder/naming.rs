//! Names for new files, made from their titles.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::{disk::free_name, level::pack::listing::PACK_FILE};

/// In characters. Any file system takes so many.
const LONGEST_STEM: usize = 40;

/// A name for the file of a level: `The Miner's Lift` gives `the-miners-lift.ron`. No title gives a
/// path, a hidden file or `pack.ron`.
pub fn file_name_for(title: &str) -> String {
    let name = format!("{}.ron", stem(title, "level"));
    if name == PACK_FILE { "pack-level.ron".into() } else { name }
}

/// A free path for the level that is to have this `number` in `chapter`.
pub(super) fn level_path(chapter: &Path, number: usize, title: &str) -> PathBuf {
    free_name(&chapter.join(format!("{number:02}-{}.ron", stem(title, "level"))))
}

/// The same for a chapter within `chapter`.
pub(super) fn chapter_path(chapter: &Path, number: usize, title: &str) -> PathBuf {
    free_name(&chapter.join(format!("{number:02}-{}", stem(title, "chapter"))))
}

/// The words of `title` in small letters with dashes between them, or `usual` if it has none.
fn stem(title: &str, usual: &str) -> String {
    let title = title.nfc().collect::<String>().to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(LONGEST_STEM).collect();
    if stem.is_empty() { usual } else { stem.trim_end_matches('-') }.into()
}

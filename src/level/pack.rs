//! Folders of levels, on disk or built in.

use std::{
    collections::{BTreeMap, HashSet},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};

use super::{Reading, Translation, model::translated, read_bytes, reading::limited, ron};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

const PACK_FILE: &str = "pack.ron";
/// How deep chapters may nest.
const DEEPEST: usize = 8;

/// A folder of levels. A broken level is kept with its faults, and does not stop the rest.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pack {
    /// The folder.
    pub path: PathBuf,
    /// Its name from `pack.ron`, or else the folder's.
    pub title: String,
    /// Its name in other languages.
    pub translations: BTreeMap<String, Translation>,
    /// What was wrong with `pack.ron`, or with a subfolder that could not be listed.
    pub problems: Vec<Reading>,
    /// Its `.ron` and `.txt` files, in natural order of name.
    pub entries: Vec<Entry>,
    /// Its subfolders that hold any, in the same order.
    pub chapters: Vec<Pack>,
}

/// One file of a pack.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The file. A built-in level's path is relative to `levels/`.
    pub path: PathBuf,
    /// Its level or its faults.
    pub reading: Reading,
}

impl Pack {
    /// The levels that ship with Lodestone.
    pub fn built_in() -> Self {
        Self::embedded(&BUILT_IN)
    }

    /// Reads a folder and its subfolders.
    pub fn open(folder: &Path) -> io::Result<Self> {
        Self::on_disk(folder, 0, &mut HashSet::new())
    }

    /// Reads only the `pack.ron` at `path`, or gives `None` if that is the name of another file.
    pub fn open_title(path: &Path) -> Option<Self> {
        path.ends_with(PACK_FILE).then(|| {
            let mut pack = Self::named(path.parent().unwrap_or(path));
            pack.add_file(path, File::open(path).and_then(limited));
            pack
        })
    }

    /// The title in `language`.
    pub fn title_in(&self, language: &str) -> &str {
        translated(&self.translations, language, |words| &words.title).unwrap_or(&self.title)
    }

    /// This pack and all chapters within it, in playing order.
    pub fn folders(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.chapters.iter().flat_map(Self::folders)).collect()
    }

    /// Every file of this pack and its chapters, in playing order.
    pub fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        self.folders().into_iter().flat_map(|pack| &pack.entries)
    }

    fn named(folder: &Path) -> Self {
        let name = folder.file_name().unwrap_or(folder.as_os_str());
        Self { path: folder.into(), title: name.to_string_lossy().into(), ..Self::default() }
    }

    fn embedded(dir: &Dir) -> Self {
        let mut pack = Self::named(dir.path());
        for file in dir.files().filter(|file| is_level_file(file.path())) {
            pack.add_file(file.path(), Ok(file.contents().into()));
        }
        pack.chapters = dir.dirs().map(Self::embedded).collect();
        pack.sorted()
    }

    /// `seen` holds the folders read so far, so that links bring in none twice and cannot loop.
    fn on_disk(folder: &Path, depth: usize, seen: &mut HashSet<PathBuf>) -> io::Result<Self> {
        let real = fs::canonicalize(folder)?;
        // `.` and `..` have no name of their own.
        let named = if folder.file_name().is_some() { folder } else { &real };
        let mut pack = Self { path: folder.into(), ..Self::named(named) };
        if !seen.insert(real) {
            return Ok(pack);
        }
        if depth > DEEPEST {
            return Err(io::Error::other(format!("chapters may nest only {DEEPEST} deep")));
        }
        let mut paths =
            fs::read_dir(folder)?.map(|item| Ok(item?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
        for path in paths {
            if path.is_dir() && !is_hidden(&path) {
                match Self::on_disk(&path, depth + 1, seen) {
                    Ok(chapter) => pack.chapters.push(chapter),
                    Err(error) => pack.problems.push(Reading::failed(&name(&path), &error)),
                }
            } else if is_level_file(&path) && (path.is_file() || !path.exists()) {
                pack.add_file(&path, File::open(&path).and_then(limited));
            }
        }
        Ok(pack.sorted())
    }

    fn add_file(&mut self, path: &Path, bytes: io::Result<Vec<u8>>) {
        let names_the_pack = path.ends_with(PACK_FILE);
        let reading = match bytes {
            Err(error) => Reading::failed(&name(path), &error),
            Ok(bytes) if names_the_pack => Reading::with(&name(path), &bytes, |reading, faults| {
                (self.title, self.translations) = ron::read_pack(reading.text(), faults)?;
                None
            }),
            Ok(bytes) => read_bytes(&name(path), &bytes),
        };
        if !names_the_pack {
            self.entries.push(Entry { path: path.into(), reading });
        } else if !reading.faults().is_empty() {
            self.problems.push(reading);
        }
    }

    fn sorted(mut self) -> Self {
        // Without its ending, `arch.ron` comes before `arch-2.ron`.
        let stem = |path: &Path| name(&path.with_extension(""));
        let order = |a: String, b: String| natord::compare_ignore_case(&a, &b).then(a.cmp(&b));
        self.chapters.retain(|c| c.entries.len() + c.chapters.len() + c.problems.len() > 0);
        self.entries.sort_by(|a, b| order(stem(&a.path), stem(&b.path)).then(a.path.cmp(&b.path)));
        self.chapters.sort_by(|a, b| order(name(&a.path), name(&b.path)));
        self
    }
}

fn name(path: &Path) -> String {
    path.display().to_string()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_level_file(path: &Path) -> bool {
    let is = |wanted| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
    (is("ron") || is("txt")) && !is_hidden(path)
}

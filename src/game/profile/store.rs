//! One versioned RON file. Every write locks it, merges in what is there, and replaces it whole.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Home;
use crate::disk;

/// How long to wait for another copy of the game to finish its write, before trying again later.
const LOCK_TRIES: usize = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub trait Saved: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    /// The format that this build writes, and the newest that it reads.
    const FORMAT: u32;

    fn path(home: &Home) -> PathBuf;

    /// Takes in what another copy of the game has written since this one last saw `base`.
    fn merge(&mut self, base: &Self, theirs: Self);

    /// Takes in a save that was kept in a file beside this one.
    fn merge_back(&mut self, aside: Self) {
        if *self == Self::default() {
            *self = aside;
        }
    }

    /// Moves what an earlier format said in other fields into today's.
    fn upgrade(&mut self) {}
}

/// A save's `format` field. It is written as `N`, whatever was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub struct FormatNumber<const N: u32>;

impl<const N: u32> From<u32> for FormatNumber<N> {
    fn from(_: u32) -> Self {
        Self
    }
}

impl<const N: u32> From<FormatNumber<N>> for u32 {
    fn from(_: FormatNumber<N>) -> Self {
        N
    }
}

/// Something that the player should be told.
#[derive(Debug)]
pub enum Trouble {
    /// The file could not be read, and now has this name.
    Damaged(PathBuf),
    /// The file is from a newer Lodestone and is left alone. This one is used in its place.
    Newer(PathBuf),
    /// This file could not be read or written. Nothing in memory is lost.
    Failed(PathBuf, io::Error),
}

pub struct Store<T> {
    /// The save's usual file.
    usual: PathBuf,
    /// The file in use, which is another if the usual one is from a newer Lodestone.
    path: PathBuf,
    /// What this copy of the game last read or wrote.
    base: T,
}

impl<T: Saved> Store<T> {
    pub fn open(home: &Home) -> (Self, T, Vec<Trouble>) {
        let mut store = Self { usual: T::path(home), path: T::path(home), base: T::default() };
        let mut troubles = Vec::new();
        // On a read-only disk there is no lock to be had, and no writer to fear.
        let lock = store.path.exists().then(|| store.lock());
        match store.read(&mut troubles) {
            Ok(found) => store.base = found.unwrap_or_default(),
            Err(error) => troubles.push(Trouble::Failed(store.path.clone(), error)),
        }
        drop(lock);
        let (mut value, mut merged) = (store.base.clone(), Vec::new());
        for file in store.files_aside() {
            if let Ok(Contents::Sound(aside)) = fs::read(&file).map(|bytes| parse(&bytes)) {
                value.merge_back(aside);
                merged.push(file);
            }
        }
        // If this write fails, the game's next one says so, and the next start merges them again.
        if !merged.is_empty() && store.write(&mut value, &mut troubles).is_ok() {
            merged.iter().for_each(|file| _ = store.set_aside(file, "merged"));
        }
        (store, value, troubles)
    }

    /// The saves that older copies of the game wrote in place of the usual one, or renamed as too new.
    fn files_aside(&self) -> Vec<PathBuf> {
        let starts = ["format-", "newer-"].map(|start| self.usual.with_extension(start));
        let is_aside = |file: &PathBuf| {
            let name = file.as_os_str().as_encoded_bytes();
            *file != self.path
                && name.ends_with(b".ron")
                && starts.iter().any(|start| name.starts_with(start.as_os_str().as_encoded_bytes()))
        };
        let beside = self.usual.parent().and_then(|folder| fs::read_dir(folder).ok());
        let mut files: Vec<_> =
            beside.into_iter().flatten().flatten().map(|it| it.path()).filter(is_aside).collect();
        files.sort();
        files
    }

    pub fn is_saved(&self, value: &T) -> bool {
        self.base == *value
    }

    pub fn save(&mut self, value: &mut T) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        if let Err(error) = self.write(value, &mut troubles) {
            troubles.push(Trouble::Failed(self.path.clone(), error));
        }
        troubles
    }

    fn write(&mut self, value: &mut T, troubles: &mut Vec<Trouble>) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let _lock = self.lock()?;
        if let Some(theirs) = self.read(troubles)? {
            value.merge(&self.base, theirs);
        }
        let style = ron::ser::PrettyConfig::new().depth_limit(2).struct_names(false);
        let text = ron::ser::to_string_pretty(value, style).map_err(io::Error::other)?;
        disk::write(&self.path, (text + "\n").as_bytes())?;
        self.base = value.clone();
        Ok(())
    }

    /// A damaged file is set aside. If that fails, so does this, and with it any write.
    fn read(&mut self, troubles: &mut Vec<Trouble>) -> io::Result<Option<T>> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        match parse(&bytes) {
            Contents::Sound(value) => Ok(Some(value)),
            Contents::Newer if self.path == self.usual => {
                self.path = self.usual.with_extension(format!("format-{}.ron", T::FORMAT));
                self.base = T::default();
                troubles.push(Trouble::Newer(self.path.clone()));
                self.read(troubles)
            }
            Contents::Newer | Contents::Damaged => {
                troubles.push(Trouble::Damaged(self.set_aside(&self.path, "damaged")?));
                Ok(None)
            }
        }
    }

    fn set_aside(&self, file: &Path, why: &str) -> io::Result<PathBuf> {
        let mut names =
            (1..).map(|number| self.usual.with_extension(format!("{why}-{number}.ron")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(file, &aside).map(|()| aside)
    }

    /// The system releases the lock when its holder ends, however it ends.
    fn lock(&self) -> io::Result<File> {
        let file = File::create(self.usual.with_extension("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // Some network file systems have no locks; the write is still atomic.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::new(io::ErrorKind::WouldBlock, "another Lodestone is holding the file"))
    }
}

enum Contents<T> {
    Sound(T),
    Newer,
    Damaged,
}

fn parse<T: Saved>(bytes: &[u8]) -> Contents<T> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = disk::text(bytes).unwrap_or_default();
    // By way of a `Value`, since the file may begin with the name of its own type.
    match ron::from_str(&text).map_err(|error| error.code).and_then(ron::Value::into_rust) {
        Ok(Header { format }) if format > T::FORMAT => Contents::Newer,
        Ok(_) if let Ok(mut value) = ron::from_str::<T>(&text) => {
            value.upgrade();
            Contents::Sound(value)
        }
        _ => Contents::Damaged,
    }
}

//! One versioned RON file. Every write locks it, merges in what is there, and replaces it whole.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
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
    /// The newest format that this build reads.
    const FORMAT: u32;

    /// Sets its format to the lowest that holds it, so that an earlier release can open it if it can.
    fn stamp(&mut self);

    fn path(home: &Home) -> PathBuf;

    /// Takes in what another copy of the game has written since this one last saw `base`.
    fn merge(&mut self, base: &Self, theirs: Self);
}

/// Something that the player should be told.
#[derive(Debug)]
pub enum Trouble {
    /// The file could not be read, and now has this name.
    Damaged(PathBuf),
    /// The file is from a newer Lodestone, and now has this name.
    Newer(PathBuf),
    /// This file could not be read or written. Nothing in memory is lost.
    Failed(PathBuf, io::Error),
}

pub struct Store<T> {
    path: PathBuf,
    /// What this copy of the game last read or wrote.
    base: T,
}

impl<T: Saved> Store<T> {
    pub fn open(home: &Home) -> (Self, T, Vec<Trouble>) {
        let (mut store, mut troubles) =
            (Self { path: T::path(home), base: T::default() }, Vec::new());
        // On a read-only disk there is no lock to be had, and no writer to fear.
        let _lock = store.path.exists().then(|| store.lock());
        match store.read(&mut troubles) {
            Ok(found) => store.base = found.unwrap_or_default(),
            Err(error) => troubles.push(Trouble::Failed(store.path.clone(), error)),
        }
        let value = store.base.clone();
        (store, value, troubles)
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
        value.stamp();
        let style = ron::ser::PrettyConfig::new().depth_limit(2).struct_names(false);
        let text = ron::ser::to_string_pretty(value, style).map_err(io::Error::other)?;
        disk::write(&self.path, (text + "\n").as_bytes())?;
        self.base = value.clone();
        Ok(())
    }

    /// A file that cannot be understood is set aside. If that fails, so does this, and with it any write.
    fn read(&self, troubles: &mut Vec<Trouble>) -> io::Result<Option<T>> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        let text = disk::text(&bytes).unwrap_or_default();
        match ron::from_str::<Header>(&text) {
            Ok(Header { format }) if format > T::FORMAT => {
                troubles.push(Trouble::Newer(self.set_aside("newer")?))
            }
            Ok(_) if let Ok(value) = ron::from_str(&text) => return Ok(Some(value)),
            _ => troubles.push(Trouble::Damaged(self.set_aside("damaged")?)),
        }
        Ok(None)
    }

    fn set_aside(&self, why: &str) -> io::Result<PathBuf> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("{why}-{number}.ron")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside).map(|()| aside)
    }

    /// The system releases the lock when its holder ends, however it ends.
    fn lock(&self) -> io::Result<File> {
        let file = File::create(self.path.with_extension("lock"))?;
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

#[derive(Deserialize)]
struct Header {
    format: u32,
}

//! Where saves live.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use bevy::prelude::Resource;
use directories::ProjectDirs;

use super::{Records, Settings, WindowSize, store::Saved};

#[derive(Resource, Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        let folder = path::absolute(&folder).unwrap_or(folder);
        Self { config: folder.clone(), data: folder }
    }

    /// Whether the game itself writes `path`.
    pub fn owns(&self, path: &Path) -> bool {
        path == Settings::path(self)
            || path == Records::path(self)
            || path == WindowSize::path(self)
            || path.starts_with(self.drafts())
    }

    pub fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    /// `$LODESTONE_HOME`, or else the platform's usual folders.
    pub fn find() -> Self {
        match (env::var_os("LODESTONE_HOME"), ProjectDirs::from("", "", "lodestone")) {
            (Some(folder), _) if !folder.is_empty() => Self::at(folder),
            (_, Some(usual)) => {
                Self { config: usual.config_dir().into(), data: usual.data_dir().into() }
            }
            (_, None) => Self::at(".lodestone"),
        }
    }
}

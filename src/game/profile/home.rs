//! Where saves live.

use std::{
    env,
    path::{self, Path, PathBuf},
};

use bevy::prelude::Resource;
use directories::ProjectDirs;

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
        [self.settings(), self.progress(), self.window_size()].iter().any(|own| own == path)
            || path.starts_with(self.drafts())
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    pub(super) fn window_size(&self) -> PathBuf {
        self.config.join("window.ron")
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

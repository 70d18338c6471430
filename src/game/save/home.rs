//! Where saves live.

use std::{env, path::PathBuf};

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
        Self { config: folder.clone(), data: folder }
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

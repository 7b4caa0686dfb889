use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::LoadError;
use crate::config::AssetPlace;
use crate::local::LocalFolder;

/// Where a loose folder's `brinebox.toml` puts things, which need not have been built yet.
pub struct Layout {
    pub module: PathBuf,
    /// A folder or a URL, as `--assets` takes it.
    pub assets: OsString,
    pub id: Option<String>,
    pub title: Option<String>,
    pub args: Vec<String>,
}

impl Layout {
    pub fn read_ambient(folder: &Path) -> Result<Self, LoadError> {
        let config = LocalFolder::open_ambient(folder)?.config()?;
        let assets = match config.assets {
            AssetPlace::Folder(path) => folder.join(path.as_str()).into(),
            AssetPlace::Url(url) => url.as_str().into(),
        };
        let (module, id) =
            (folder.join(config.module.as_str()), config.id.map(|id| id.to_string()));
        Ok(Self { module, assets, id, title: config.title, args: config.args })
    }
}

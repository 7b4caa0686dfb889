use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::setting;
use crate::error::{Error, Result};

/// Where a project's `brinebox.toml` puts things. Mistakes in it are the player's to report.
pub struct Layout {
    pub module: PathBuf,
    /// A folder or a URL.
    pub assets: OsString,
}

impl Layout {
    pub fn of(project: &Path) -> Result<Self> {
        if !project.is_dir() {
            let why = format!("{} is not a folder; give a project's folder", project.display());
            return Err(Error::Refused(why));
        }
        let read = |key| setting(&project.join("brinebox.toml"), &[key]);
        let inside = |path: &str| {
            let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            if Path::new(path).components().all(is_plain) {
                return Ok(project.join(path));
            }
            Err(Error::Refused(format!(
                "brinebox.toml names {path}, which is outside the project; give a path inside it"
            )))
        };
        let assets = match read("assets") {
            Some(url) if url.contains("://") => url.into(),
            Some(folder) => inside(&folder)?.into(),
            None => project.into(),
        };
        Ok(Self { module: inside(read("module").as_deref().unwrap_or("game.wasm"))?, assets })
    }
}

//! The files that make a folder a game.

use std::io::{self, Read};
use std::path::PathBuf;

use brinebox_core::GamePath;
use brinebox_core::assets::packed::Manifest;

use super::{LocalFolder, Unusable};
use crate::LoadError;
use crate::config::Config;

impl LocalFolder {
    /// A whole file, in any spelling, if it is there.
    fn read(&self, path: &GamePath, limit: u64) -> Result<Option<Vec<u8>>, LoadError> {
        let path = self.in_own_spelling(path);
        let read = || {
            let mut bytes = Vec::new();
            self.open(&path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        match read() {
            Err(Unusable::Missing) => Ok(None),
            read => read.map(Some).map_err(|why| self.explain(&path, why)),
        }
    }

    pub fn is_packed(&self) -> bool {
        self.examine(&plain(Manifest::FILE_NAME)).is_ok()
    }

    /// Where its `brinebox.toml` is, or would be.
    pub fn config_path(&self) -> PathBuf {
        self.path().join(self.in_own_spelling(&plain(Config::FILE_NAME)).as_str())
    }

    /// The defaults, if the folder has no `brinebox.toml`.
    pub fn config(&self) -> Result<Config, LoadError> {
        let name = plain(Config::FILE_NAME);
        let Some(text) = self.read(&name, Config::SIZE_LIMIT)? else {
            return Ok(Config::default());
        };
        let place = self.path().join(Config::FILE_NAME).display().to_string();
        if text.len() as u64 > Config::SIZE_LIMIT {
            let cause = io::Error::other("it is over 1 MiB");
            return Err(LoadError::Unreadable { path: place.into(), cause });
        }
        Config::parse(&text).map_err(|cause| LoadError::Config { place, cause })
    }

    pub fn module(&self, name: &GamePath, limit: u64) -> Result<Vec<u8>, LoadError> {
        let Some(module) = self.read(name, limit)? else {
            let (place, module) = (self.path().display().to_string(), name.to_string());
            return Err(LoadError::NoGame { place, module });
        };
        LoadError::check_module(self.path().join(name.as_str()).display(), &module, limit)?;
        Ok(module)
    }
}

fn plain(name: &str) -> GamePath {
    GamePath::root().resolve(name).expect("a plain name")
}

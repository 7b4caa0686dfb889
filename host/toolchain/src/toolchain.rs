use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::error::{At, Error, Result};
use crate::files;

/// Set for the compilers that a build starts too, since they may start in another folder.
pub const FOLDER_VARIABLE: &str = "BRINEBOX_TOOLCHAIN";

/// One user's compilers, and the libraries built with them.
///
/// Each item is a folder that is made once, whole, and never changed; its name says what it was
/// made from. So any number of builds, by any versions of Brinebox, can share the toolchain. It does
/// not follow `BRINEBOX_HOME`, which holds a player's state.
#[derive(Clone, Debug)]
pub struct Toolchain {
    folder: PathBuf,
}

impl Toolchain {
    /// `BRINEBOX_TOOLCHAIN`, or a folder in the platform's cache. It creates nothing.
    pub fn from_environment() -> Result<Self> {
        let folder = match std::env::var_os(FOLDER_VARIABLE).filter(|path| !path.is_empty()) {
            Some(path) => std::path::absolute(&path).at(path)?,
            None => {
                let folders = directories::BaseDirs::new().ok_or(Error::NoHome)?;
                folders.cache_dir().join("brinebox-toolchain")
            }
        };
        Ok(Self::in_folder(folder))
    }

    pub(crate) fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder of an item. If it is not there yet, `make` fills an empty one, while others who
    /// want the item wait.
    pub(crate) fn item(
        &self,
        name: &str,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let item = self.folder.join(name);
        if item.exists() {
            return Ok(item);
        }
        let _lock = self.lock(name).map_err(|error| {
            error.getting(name, "Mend that, or set BRINEBOX_TOOLCHAIN to another folder.")
        })?;
        if !item.exists() {
            let partial = self.folder.join("partial").join(name);
            if partial.exists() {
                fs::remove_dir_all(&partial).at(&partial)?;
            }
            fs::create_dir(&partial).at(&partial)?;
            make(&partial)?;
            fs::rename(&partial, &item).at(&item)?;
        }
        Ok(item)
    }

    fn lock(&self, name: &str) -> Result<File> {
        let folder = self.folder.join("partial");
        fs::create_dir_all(&folder).at(&folder)?;
        files::lock(&folder.join(format!("{name}.lock")))
    }
}

/// A name for an item that differs whenever any of its ingredients does.
pub(crate) fn keyed(name: &str, ingredients: impl IntoIterator<Item: AsRef<[u8]>>) -> String {
    let mut digest = Sha256::new();
    for ingredient in ingredients {
        digest.update((ingredient.as_ref().len() as u64).to_le_bytes());
        digest.update(ingredient);
    }
    format!("{name}-{}", hex::encode(&digest.finalize()[..8]))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::files;

    #[test]
    fn an_item_that_many_want_at_once_is_made_once() {
        let folder = tempfile::tempdir().unwrap();
        let toolchain = Toolchain::in_folder(folder.path().into());
        let makings = AtomicUsize::new(0);
        let make = |item: &Path| {
            makings.fetch_add(1, Ordering::Relaxed);
            files::write(&item.join("file"), "whole")
        };
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let item = toolchain.item("item", make).unwrap();
                    assert_eq!(fs::read(item.join("file")).unwrap(), b"whole");
                });
            }
        });
        assert_eq!(makings.into_inner(), 1);
    }

    #[test]
    fn nothing_of_a_failed_attempt_reaches_the_item() {
        let folder = tempfile::tempdir().unwrap();
        let toolchain = Toolchain::in_folder(folder.path().into());
        let failed = toolchain.item("item", |item| {
            files::write(&item.join("half"), "")?;
            Err(Error::NoHome)
        });
        assert!(failed.is_err());
        let item = toolchain.item("item", |_| Ok(())).unwrap();
        assert!(files::entries(&item).unwrap().is_empty());
    }
}

//! Where one project is built. It is kept, so that the next build does only what has changed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::build_tool::brinebox;
use crate::error::{At, Result};
use crate::files;
use crate::project::{Build, template};
use crate::toolchain::{Toolchain, keyed};

/// A work folder that has not been used for this long is removed.
const KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const LOCK: &str = "lock";
const ID: &str = "id";

pub struct WorkFolder {
    path: PathBuf,
    /// The copy of the source. It has the source's name, which some builds count on.
    pub tree: PathBuf,
    _lock: File,
}

impl WorkFolder {
    pub fn open(
        builds: &Path,
        source: &Path,
        toolchain: &Toolchain,
        build: &Build,
    ) -> Result<Self> {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
        let name: String = files::name_of(source).replace(|letter| !is_plain(letter), "-");
        let name =
            Some(name.trim_matches(['-', '.'])).filter(|name| !name.is_empty()).unwrap_or("game");
        let path = builds.join(keyed(name, [source.as_os_str().as_encoded_bytes()]));
        let path = fs::create_dir_all(&path).and_then(|()| dunce::canonicalize(&path)).at(&path)?;
        let lock = files::lock(&path.join(LOCK))?;
        remove_abandoned(builds);

        let prefix = build.prefix.map(std::path::absolute).transpose().at("--prefix")?;
        let player = brinebox()?;
        let release = fs::metadata(&player).and_then(|file| file.modified()).at(&player)?;
        let settings =
            (player, release, toolchain.folder(), build.preset, prefix, build.definitions);
        let settings = format!("{settings:?}");
        if !fs::read(path.join("settings")).is_ok_and(|old| old == settings.as_bytes()) {
            let mut old = files::entries(&path)?;
            old.retain(|entry| !entry.ends_with(LOCK) && !entry.ends_with(ID));
            old.iter().try_for_each(|entry| files::remove(entry))?;
            files::write(&path.join("settings"), settings)?;
        }

        let tree = path.join("source").join(name);
        let work = Self { path, tree, _lock: lock };
        for folder in [work.stage(), work.scratch()] {
            files::remove(&folder)?;
            fs::create_dir_all(&folder).at(&folder)?;
        }
        Ok(work)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What the install rule writes goes somewhere in here.
    pub fn stage(&self) -> PathBuf {
        self.path.join("stage")
    }

    pub fn destdir(&self) -> PathBuf {
        self.stage().join("destdir")
    }

    pub fn scratch(&self) -> PathBuf {
        self.path.join("scratch")
    }

    /// An id for the game, which outlasts its folder.
    pub fn id(&self) -> Result<String> {
        let path = self.path.join(ID);
        if let Ok(id) = fs::read_to_string(&path) {
            return Ok(id);
        }
        let id = template::new_id(&files::name_of(&self.tree)).at(&path)?;
        files::write(&path, &id).map(|()| id)
    }
}

/// Failing to is no reason to stop a build.
fn remove_abandoned(builds: &Path) {
    for folder in files::entries(builds).unwrap_or_default() {
        let Ok(lock) = File::open(folder.join(LOCK)) else { continue };
        let age = lock.metadata().and_then(|file| file.modified()).map(|date| date.elapsed());
        if matches!(age, Ok(Ok(age)) if age > KEPT_FOR) && lock.try_lock().is_ok() {
            let _ = files::remove(&folder);
        }
    }
}

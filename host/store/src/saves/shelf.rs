use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;

use brinebox_core::storage::{Change, Durability, Storage, Version};
use cap_std::fs::Dir;
use serde::{Deserialize, Serialize};

use super::{Saves, table};
use crate::blobs::Blobs;
use crate::scratch::lock_file;
use crate::{Database, GameKey, Home, StoreError};

const ABOUT: &str = "about.json";

/// What the last run knew of a game, for people to recognise it by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub game: GameKey,
    /// The URL or path that it was run from.
    pub place: String,
    pub title: Option<String>,
    pub id: Option<String>,
    /// The module's SHA-256.
    pub module: Option<String>,
}

impl About {
    fn is_same_game(&self, other: &Self) -> bool {
        (self.id.is_some() && self.id == other.id)
            || (self.module.is_some() && self.module == other.module)
    }
}

/// The saves of all games.
pub struct Shelf {
    folder: Dir,
    path: PathBuf,
}

impl Shelf {
    pub fn open(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { folder: Home::open_ambient_folder(&home.saves())?, path: home.saves() })
    }

    /// Every game that has been run, with saves or not.
    pub fn games(&self) -> Result<Vec<About>, StoreError> {
        let about = |entry: cap_std::fs::DirEntry| read_about(&entry.open_dir().ok()?);
        let mut games: Vec<About> = self.folder.entries()?.flatten().filter_map(about).collect();
        games.sort_by(|a, b| a.game.cmp(&b.game));
        Ok(games)
    }

    /// A game may be running meanwhile.
    pub fn read(&self, game: &GameKey) -> Result<Saves, StoreError> {
        self.open_saves(game, &self.folder.open_dir(game.folder_name())?, None)
    }

    /// Refused while another process writes to them.
    pub fn write(&self, about: &About) -> Result<Saves, StoreError> {
        let name = about.game.folder_name();
        self.folder.create_dir_all(&name)?;
        let folder = self.folder.open_dir(&name)?;
        let lock = lock_file(&folder)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::SavesInUse(about.game.clone()),
            TryLockError::Error(error) => error.into(),
        })?;
        let saves = self.open_saves(&about.game, &folder, Some(lock))?;
        let known = read_about(&folder);
        if known.as_ref() != Some(about) {
            // On a full disk an old description will do, and the game can still read its saves.
            write_about(&folder, about).or_else(|error| known.map(drop).ok_or(error))?;
        }
        Ok(saves)
    }

    fn open_saves(
        &self,
        game: &GameKey,
        folder: &Dir,
        lock: Option<File>,
    ) -> Result<Saves, StoreError> {
        let path = self.path.join(game.folder_name());
        // A new index names no blob, so all of them would be deleted as leftovers.
        let index = Database::open_checked(folder, &path, &table::SCHEMA, || {
            let has_blobs = folder.read_dir("blobs").is_ok_and(|mut blobs| blobs.next().is_some());
            if has_blobs { Err(StoreError::IndexLost(path.clone())) } else { Ok(()) }
        })?;
        folder.create_dir_all("blobs")?;
        Ok(Saves { index, blobs: Blobs::new(folder.open_dir("blobs")?), lock })
    }

    /// Deletes every version of every save of a game.
    pub fn remove(&self, about: &About) -> Result<(), StoreError> {
        let saves = self.write(about)?;
        let rows = saves.index.read(table::rows)?;
        // The bytes go first: on a full disk, the index needs the room that they free.
        rows.iter().filter_map(|row| row.blob).for_each(|blob| saves.delete(blob));
        let changes: Vec<_> =
            rows.into_iter().map(|row| Change::Remove(row.path, row.version)).collect();
        saves.commit(&changes, Durability::PowerLoss)?;
        Ok(saves.rows().map(drop)?)
    }

    /// For a game with no saves: the same game from another place, if that has some.
    pub fn twin_with_saves(&self, about: &About, saves: &Saves) -> Option<GameKey> {
        let has_saves = |saves: &Saves| {
            let rows = saves.index.read(table::rows).unwrap_or_default();
            rows.iter().any(|row| row.version == Version::Current && row.blob.is_some())
        };
        if has_saves(saves) {
            return None;
        }
        let others = self.games().ok()?.into_iter().filter(|other| other.game != about.game);
        let mut twins = others.filter(|other| other.is_same_game(about)).map(|other| other.game);
        twins.find(|twin| self.read(twin).is_ok_and(|saves| has_saves(&saves)))
    }
}

fn read_about(folder: &Dir) -> Option<About> {
    serde_json::from_slice(&folder.read(ABOUT).ok()?).ok()
}

fn write_about(folder: &Dir, about: &About) -> io::Result<()> {
    let mut file = folder.create("about.new")?;
    io::Write::write_all(&mut file, &serde_json::to_vec_pretty(about)?)?;
    file.sync_data()?;
    folder.rename("about.new", folder, ABOUT)
}

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use brinebox_core::saves::{Access, Saves};
use brinebox_core::storage::Version;
use brinebox_core::{GameId, PlaceKind};
use cap_std::fs::Dir;

use super::{GameInfo, folder};
use crate::scratch::lock_file;
use crate::{GameKey, Home, StoreError};

/// The saves of all games.
pub struct SaveStore {
    folder: Dir,
    path: PathBuf,
}

impl SaveStore {
    pub fn open(home: &Home) -> Result<Self, StoreError> {
        Ok(Self { folder: Home::open_ambient_folder(&home.saves())?, path: home.saves() })
    }

    /// Every game that has been run, with saves or not.
    pub fn games(&self) -> Result<Vec<GameInfo>, StoreError> {
        let info = |entry: cap_std::fs::DirEntry| {
            let info = GameInfo::read(&entry.open_dir().ok()?)?;
            (entry.file_name() == *info.game.folder_name()).then_some(info)
        };
        let mut games: Vec<GameInfo> = self.folder.entries()?.flatten().filter_map(info).collect();
        games.sort_by(|a, b| a.game.cmp(&b.game));
        Ok(games)
    }

    /// A game may be running meanwhile.
    pub fn read(&self, game: &GameKey) -> Result<Saves, StoreError> {
        let name = game.folder_name();
        folder::open(self.folder.open_dir(&name)?, &self.path.join(name), Access::Read, None)
    }

    /// Refused while another process writes to them.
    pub fn write(&self, info: &GameInfo, access: Access) -> Result<Saves, StoreError> {
        let name = info.game.folder_name();
        self.folder.create_dir_all(&name)?;
        let folder = self.folder.open_dir(&name)?;
        let lock = lock(&folder, &info.game)?;
        let saves = folder::open(folder.try_clone()?, &self.path.join(name), access, Some(lock))?;
        // On a full disk an old description will do, and the game can still read its saves.
        info.write(&folder).or_else(|error| GameInfo::read(&folder).map(drop).ok_or(error))?;
        Ok(saves)
    }

    /// Format 1 kept a local game's saves under its path alone. This moves any that are at the place
    /// of `game` to the game that last used them, which may be another.
    pub fn move_saves_of_format_1(&self, game: &GameInfo) -> Result<(), StoreError> {
        if game.place_kind() == PlaceKind::Url {
            return Ok(());
        }
        let old = GameKey::new(&game.place);
        let Ok(folder) = self.folder.open_dir(old.folder_name()) else { return Ok(()) };
        let info = GameInfo::read(&folder).unwrap_or(game.clone());
        let new = GameKey::new(GameId::local_key(info.id.as_ref(), &game.place));
        if !self.folder.exists(new.folder_name()) {
            let _lock = lock(&folder, &old)?;
            self.folder.rename(old.folder_name(), &self.folder, new.folder_name())?;
            GameInfo { game: new, ..info }.write(&folder)?;
        }
        Ok(())
    }

    /// Of the games whose saves `game` would inherit, the newest.
    pub fn predecessor<'a>(&self, game: &GameInfo, games: &'a [GameInfo]) -> Option<&'a GameInfo> {
        self.newest(games.iter().filter(|other| game.inherits_from(other)))
    }

    /// The game that has inherited from this one at its URL. An earlier version, which may still be
    /// the one to play offline, goes on with the saves of that.
    pub fn heir<'a>(&self, game: &GameInfo, games: &'a [GameInfo]) -> Option<&'a GameInfo> {
        let known =
            games.iter().find(|known| known.game == game.game && known.place == game.place)?;
        let heirs = games.iter().filter(|other| other.inherits_from(known));
        let newest = self.newest(heirs.chain([known]))?;
        (newest != known && game.place_kind() == PlaceKind::Url).then_some(newest)
    }

    /// The one that was last run in a new version.
    pub fn newest<'a>(&self, games: impl Iterator<Item = &'a GameInfo>) -> Option<&'a GameInfo> {
        games.max_by_key(|info| {
            GameInfo::written(&self.folder.open_dir(info.game.folder_name()).ok()?)
        })
    }

    /// The name of what may be the same game from another place, if that has saves.
    pub fn lookalike_with_saves(&self, game: &GameInfo) -> Option<String> {
        let has_saves = |saves: Saves| saves.count_files(Version::Current) > 0;
        let games = self.games().ok()?;
        let mut lookalikes = games.iter().filter(|other| game.resembles(other));
        Some(
            lookalikes
                .find(|lookalike| self.read(&lookalike.game).is_ok_and(has_saves))?
                .name_among(&games),
        )
    }
}

fn lock(folder: &Dir, game: &GameKey) -> Result<File, StoreError> {
    let lock = lock_file(folder)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => StoreError::SavesInUse(game.clone()),
        TryLockError::Error(error) => error.into(),
    })?;
    Ok(lock)
}

//! Opens the saves that a run plays with.

use brinebox_core::saves::{Access, Lineage, Saves};
use brinebox_core::storage::Version;
use brinebox_core::{GameId, PlaceKind};

use super::save_store::lock;
use super::{GameInfo, SaveStore, at_once};
use crate::{GameKey, StoreError, quoted};

pub struct PlayableSaves {
    pub saves: Saves,
    /// The game that they belong to, which may be an heir of the one that was run.
    pub owner: GameInfo,
    /// What to tell the person if one turns out to be damaged.
    pub remedy: String,
}

impl SaveStore {
    /// Does all that comes before play: it migrates, inherits from an earlier version, and gives
    /// checksums to saves that lack them. If the game has no saves but seems to have some from another
    /// place, it logs the command that brings them over.
    pub fn open_to_play(&self, game: &GameInfo) -> Result<PlayableSaves, StoreError> {
        self.move_saves_of_format_1(game)?;
        let games = if Lineage::applies_to(game.id.as_ref()) { self.games()? } else { Vec::new() };
        let mut history: Vec<_> = games.iter().filter(|other| other.place == game.place).collect();
        history.sort_by_cached_key(|other| self.last_changed(other));
        let lineage = Lineage {
            game: game.identity(),
            place: game.place_kind(),
            history: history.iter().map(|other| other.identity()).collect(),
        };
        let heir = history.iter().find(|other| other.game.as_str() == lineage.owner());
        let owner = heir.copied().filter(|heir| heir.game != game.game).unwrap_or(game);

        let name = quoted(&owner.name_among(&games));
        let remedy = format!("quit, and run: brinebox saves repair {name}");
        let saves = self.write(owner, Access::Play { remedy: remedy.clone() })?;
        at_once(lineage.prepare(&saves, async |key| self.read(&GameKey::new(key)).map(Some)))?;
        if saves.count_files(Version::Current) == 0
            && let Some(lookalike) = self.lookalike_with_saves(owner)
        {
            tracing::info!(
                "this game has no saves, but has some from another place; to bring them over, quit \
                 and run: brinebox saves import {name} --from {}",
                quoted(&lookalike)
            );
        }
        Ok(PlayableSaves { saves, owner: owner.clone(), remedy })
    }

    /// Format 1 kept a local game's saves under its path alone. This moves any that are at the place
    /// of `game` to the game that last used them, which may be another.
    fn move_saves_of_format_1(&self, game: &GameInfo) -> Result<(), StoreError> {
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

    /// The name of what may be the same game from another place, if that has saves.
    fn lookalike_with_saves(&self, game: &GameInfo) -> Option<String> {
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

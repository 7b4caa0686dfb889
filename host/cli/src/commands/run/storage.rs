//! A run's saves and `/tmp`.

use std::sync::Arc;

use anyhow::{Context, Result};
use brinebox_core::GameId;
use brinebox_core::saves::Access;
use brinebox_core::storage::{Storage, Version};
use brinebox_store::saves::{GameInfo, SaveStore, at_once};
use brinebox_store::{Home, Scratch};

use super::source::Loaded;
use crate::commands::saves::quoted;

/// Dropping it removes what was only for this run.
pub struct RunStorage {
    pub saves: Arc<dyn Storage>,
    pub temporary: Arc<Scratch>,
}

pub fn open(
    home: &Home,
    game: &Loaded,
    module_sha256: &[u8],
    is_replay: bool,
) -> Result<RunStorage> {
    let saves = if is_replay { None } else { Some(open_saves(home, game, module_sha256)?) };
    let temporary = Arc::new(Scratch::create(home)?);
    Ok(RunStorage { saves: saves.unwrap_or(temporary.clone()), temporary })
}

fn open_saves(home: &Home, game: &Loaded, module_sha256: &[u8]) -> Result<Arc<dyn Storage>> {
    let info = GameInfo {
        game: game.key.clone(),
        place: game.place.clone(),
        title: game.title.clone(),
        id: game.id.clone(),
        module: Some(hex::encode(module_sha256)),
    };
    let store = SaveStore::open(home)?;
    store.move_saves_of_format_1(&info)?;
    // A game whose author chose its id has no heir or predecessor, and its key is its name.
    let may_have_kin = info.id.as_ref().is_none_or(GameId::is_generated);
    let games = if may_have_kin { store.games()? } else { Vec::new() };
    let info = store.heir(&info, &games).cloned().unwrap_or(info);
    let name = quoted(&info.name_among(&games));
    let remedy = format!("quit, and run: brinebox saves repair {name}");
    let saves = store.write(&info, Access::Play { remedy })?;
    if saves.is_unused()
        && let Some(earlier) = store.predecessor(&info, &games)
    {
        at_once(saves.inherit(&store.read(&earlier.game)?))
            .context("cannot bring over the saves of the game's earlier version")?;
    }
    at_once(saves.seal_all());
    if saves.count_files(Version::Current) == 0
        && let Some(lookalike) = store.lookalike_with_saves(&info)
    {
        tracing::info!(
            "this game has no saves, but has some from another place; to bring them over, quit and run: \
             brinebox saves import {name} --from {}",
            quoted(&lookalike)
        );
    }
    Ok(Arc::new(saves))
}

impl Drop for RunStorage {
    fn drop(&mut self) {
        self.temporary.remove();
    }
}

//! A run's saves and `/tmp`.

use std::sync::Arc;

use anyhow::Result;
use brinebox_core::storage::Storage;
use brinebox_store::saves::{GameInfo, SaveStore};
use brinebox_store::{Home, Scratch};

use super::source::Loaded;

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
    Ok(Arc::new(SaveStore::open(home)?.open_to_play(&info)?.saves))
}

impl Drop for RunStorage {
    fn drop(&mut self) {
        self.temporary.remove();
    }
}

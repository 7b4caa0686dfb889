//! A run's saves and `/tmp`.

use std::sync::Arc;

use anyhow::Result;
use brinebox_core::storage::Storage;
use brinebox_store::saves::{About, Shelf};
use brinebox_store::{GameKey, Home, Scratch};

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
    let about = About {
        game: game.key.clone(),
        place: game.place.clone(),
        title: game.title.clone(),
        id: game.id.clone(),
        module: Some(hex::encode(module_sha256)),
    };
    let shelf = Shelf::open(home)?;
    let saves = shelf.write(&about)?;
    if let Some(twin) = shelf.twin_with_saves(&about, &saves) {
        let quoted =
            |key: &GameKey| shlex::try_quote(key.as_str()).unwrap_or_default().into_owned();
        tracing::info!(
            "this game has no saves, but has some from another place; to bring them over, quit and run: \
             brinebox saves import {} --from {}",
            quoted(&about.game),
            quoted(&twin)
        );
    }
    Ok(Arc::new(saves))
}

impl Drop for RunStorage {
    fn drop(&mut self) {
        self.temporary.remove();
    }
}

//! What `brinebox cache` shows and does, game by game.

mod listing;
mod pin;

use std::io;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_store::cache::{Cache, CachedGame, GameCache};

pub use listing::{CachedAsset, Listing};
pub use pin::{Pinned, pin};

use crate::packed::drop_unused_chunks;
use crate::start::{StartRecord, parse_url, start_names};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no game called {0} is in the cache; `brinebox cache list` shows the names")]
    UnknownGame(String),
    #[error("{0} could be any of these games; name one:\n{1}")]
    AmbiguousGame(String, String),
    #[error("the cache has no file {0} of this game; `brinebox cache show` lists its files")]
    UnknownFile(String),
    #[error(
        "the cache has only a part of {0}, or a damaged one; `brinebox cache pin` fetches the rest"
    )]
    NotWhole(GamePath),
    #[error("{0} and its assets are on this machine already, and need no pinning")]
    Local(String),
    #[error(
        "only {stored} of the game's {total} bytes could be fetched, so it is not pinned; try again"
    )]
    CutShort { stored: u64, total: u64 },
    #[error(
        "the game changed on its server or in the cache meanwhile, so it is not pinned; try again"
    )]
    Unsettled,
    #[error(transparent)]
    Load(#[from] crate::LoadError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The cached game with this key, or that was started from this URL or path, or has this id or title.
pub fn find_game(cache: &Arc<Cache>, name: &str) -> Result<CachedGame, Error> {
    let mut names = vec![name.to_owned()];
    match parse_url(name) {
        Some(url) => names.extend(url.iter().flat_map(start_names)),
        None => names.extend(std::fs::canonicalize(name).map(|path| path.display().to_string())),
    }
    let mut found = Vec::new();
    for game in cache.games()? {
        if game.key.as_str() == name {
            return Ok(game);
        }
        let starts = StartRecord::all(&GameCache::new(cache.clone(), game.key.clone()))?;
        let ids = starts.iter().filter_map(|start| Some(start.id.as_ref()?.to_string()));
        let urls = starts.iter().map(|start| start.url.clone());
        let mut own = ids.chain(urls).chain(game.title.clone()).chain([game.key.to_string()]);
        if own.any(|own| names.contains(&own)) {
            found.push(game);
        }
    }
    if found.len() > 1 {
        let keys: Vec<_> = found.iter().map(|game| game.key.as_str()).collect();
        return Err(Error::AmbiguousGame(name.into(), keys.join("\n")));
    }
    found.pop().ok_or_else(|| Error::UnknownGame(name.into()))
}

/// The URL or path to load a game from. `name` is one already, or as for [`find_game`].
pub fn place_of(cache: &Arc<Cache>, name: &str) -> Result<String, Error> {
    let key = match find_game(cache, name) {
        Ok(game) if parse_url(name).is_none() || game.key.as_str() == name => game.key,
        Ok(_) | Err(Error::UnknownGame(_)) => return Ok(name.into()),
        Err(error) => return Err(error),
    };
    let starts = StartRecord::all(&GameCache::new(cache.clone(), key.clone()))?;
    Ok(starts.into_iter().next().map_or(key.to_string(), |start| start.url))
}

/// Drops what no game can use, and then evicts until the cache is in its budget. It gives the bytes
/// freed.
pub fn prune(cache: &Arc<Cache>) -> io::Result<u64> {
    let size = |games: &[CachedGame]| games.iter().map(|game| game.bytes).sum::<u64>();
    let games = cache.games()?;
    for game in &games {
        let game = GameCache::new(cache.clone(), game.key.clone());
        drop_unused_chunks(&game)?;
        game.drop_retired()?;
    }
    cache.sweep()?;
    cache.trim()?;
    Ok(size(&games).saturating_sub(size(&cache.games()?)))
}

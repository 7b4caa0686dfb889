//! Finds the game that a person has named.

use std::io;
use std::sync::Arc;

use brinebox_store::cache::{Cache, CachedGame, GameCache};

use crate::start::{parse_url, start_names};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no game called {0} is in the cache; `brinebox cache list` shows the names")]
    UnknownGame(String),
    #[error("{0} could be any of these games; name one:\n{1}")]
    AmbiguousGame(String, String),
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
        let starts = GameCache::new(cache.clone(), game.key.clone()).start_records()?;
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
    let starts = GameCache::new(cache.clone(), key.clone()).start_records()?;
    Ok(starts.into_iter().next().map_or(key.to_string(), |start| start.url))
}

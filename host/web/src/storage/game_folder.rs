//! One game's folder, which one tab uses at a time.

use std::io;

use brinebox_core::assets::packed::ContentHash;
use brinebox_core::sorting::sort_by;
use serde::Deserialize;

use super::folder::{list, remove};
use crate::browser::{Operation, ask};
use crate::page::{self, PageUpdate};

const MANIFESTS: &str = "brinebox/entries";
const GAMES: &str = "brinebox/games";

/// Where the manifest at `url` is kept.
pub fn manifest_path(url: &str) -> String {
    format!("{MANIFESTS}/{}", ContentHash::of(url.as_bytes()))
}

/// Those of every URL that has been played.
pub async fn manifest_paths() -> io::Result<Vec<String>> {
    let files = list(MANIFESTS).await?;
    let names = files.iter().filter_map(|file| file.name.strip_suffix(".a"));
    Ok(names.map(|name| format!("{MANIFESTS}/{name}")).collect())
}

pub struct GameFolder(String);

/// What the browser allows this origin, and what that uses already.
#[derive(Deserialize)]
pub struct Quota {
    pub quota: u64,
    pub usage: u64,
}

impl GameFolder {
    fn of(key: &str) -> Self {
        Self(format!("{GAMES}/{}", ContentHash::of(key.as_bytes())))
    }

    pub async fn has_saves(key: &str) -> io::Result<bool> {
        Ok(Self::last_saved(key).await?.is_some())
    }

    pub async fn last_saved(key: &str) -> io::Result<Option<u64>> {
        let files = list(&Self::of(key).folder("saves")).await?;
        Ok(files.iter().filter(|file| file.size > 0).map(|file| file.modified).max())
    }

    /// Waits for any other tab to leave the game, and keeps it for as long as this worker lives.
    pub async fn claim(key: &str) -> io::Result<Self> {
        let home = Self::of(key);
        let lock = |wait| ask::<bool>(Operation::Lock { name: &home.0, wait }, &[]);
        let mut held = lock(false).await?;
        if !held.value {
            page::tell(PageUpdate::Busy(true));
            held = lock(true).await?;
            page::tell(PageUpdate::Busy(false));
        }
        std::mem::forget(held.handle);
        Ok(home)
    }

    pub fn folder(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }

    pub async fn quota() -> io::Result<Quota> {
        Ok(ask(Operation::Quota(()), &[]).await?.value)
    }

    /// Drops the caches of games that no tab has open, the longest unplayed first, until `bytes`
    /// are free. Saves stay.
    pub async fn evict_other_games(mut bytes: u64) -> io::Result<()> {
        let mut caches = Vec::new();
        for game in list(GAMES).await? {
            let home = Self(format!("{GAMES}/{}", game.name));
            let files = list(&home.folder("cache")).await?;
            let played = files.iter().map(|file| file.modified).max();
            caches.push((played, files.iter().map(|file| file.size).sum::<u64>(), home));
        }
        sort_by(&mut caches, |(a, ..), (b, ..)| a.cmp(b));
        for (_, size, home) in caches {
            let held = ask::<bool>(Operation::Lock { name: &home.0, wait: false }, &[]).await?;
            if held.value && bytes > 0 {
                remove(&home.folder("cache")).await?;
                bytes = bytes.saturating_sub(size);
            }
        }
        Ok(())
    }
}

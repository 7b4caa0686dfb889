//! The manifest: from the server, or else the one that was kept for playing offline.

use std::io;
use std::sync::Arc;

use brinebox_core::Limits;
use brinebox_core::assets::offline::stand_in_notice;
use brinebox_core::assets::packed::{GameId, Manifest};
use brinebox_core::assets::retry::RetryPolicy;
use brinebox_core::saves::Lineage;
use brinebox_core::storage::Durability;
use serde::{Deserialize, Serialize};

use super::downloader::Downloader;
use super::error::DownloadError;
use crate::browser::{Fetch, folder_of, origin_of};
use crate::page::{self, Failure, FailureKind, PageUpdate};
use crate::storage::{Journal, Table, manifest_path, manifest_paths};

/// One version of a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredManifest {
    /// After redirects.
    pub url: String,
    pub json: Vec<u8>,
    /// Whether all of it has been stored.
    pub is_whole: bool,
}

impl Table for Option<StoredManifest> {
    type Change = StoredManifest;

    fn apply(&mut self, record: StoredManifest) {
        *self = Some(record);
    }

    fn snapshot(&self) -> Vec<StoredManifest> {
        self.iter().cloned().collect()
    }
}

pub struct ResolvedGame {
    path: String,
    /// The manifest's, before redirects.
    url: String,
    pub record: StoredManifest,
    pub manifest: Manifest,
    /// The version that would be played offline.
    kept: Option<(StoredManifest, Manifest)>,
    pub downloader: Arc<Downloader>,
}

impl ResolvedGame {
    /// With `wants_latest`, the kept version stands in only for a server that does not answer.
    pub async fn load(url: &str, wants_latest: bool, limits: &Limits) -> Result<Self, Failure> {
        let (path, downloader) = (manifest_path(url), Arc::<Downloader>::default());
        let kept = read(&path).await?;
        let policy = RetryPolicy::with_stored_copy(kept.is_some());
        let (record, manifest) = match (fetch(&downloader, url, limits, policy).await, &kept) {
            (Ok(found), _) => found,
            (Err(error), Some(kept)) if !wants_latest || error.setback().is_some() => {
                announce_stand_in(&format!("{url}: {error}"), error.setback().is_some());
                downloader.reachability.give_up();
                kept.clone()
            }
            (Err(error), _) => return Err(FailureKind::Load.because(format!("{url}: {error}"))),
        };
        Ok(Self { path, url: url.into(), record, manifest, kept, downloader })
    }

    /// For when the game's folder has been claimed: whoever had it may have kept another version.
    pub async fn refresh(&mut self) -> io::Result<()> {
        self.kept = read(&self.path).await?;
        if self.downloader.reachability.is_down()
            && let Some((kept, true)) = self.previous()
        {
            (self.record, self.manifest) = kept.clone();
        }
        Ok(())
    }

    /// The game's folder, as given.
    pub fn folder(&self) -> String {
        folder_of(&self.url)
    }

    /// Whose saves and cache these are.
    pub fn game_key(&self) -> String {
        game_key(&self.url, &self.record, &self.manifest)
    }

    /// Other keys under which this URL may have left saves before keys were recorded, the newest
    /// last. None has an id that an author chose.
    pub fn earlier_keys(&self) -> Vec<String> {
        let kept =
            self.kept.iter().filter(|(_, manifest)| Lineage::applies_to(manifest.id.as_ref()));
        let kept_key = kept.map(|(record, manifest)| game_key(&self.url, record, manifest));
        // Format 1 kept the saves of a game with no id under its folder after redirects.
        let urls = [&self.url, &self.record.url]
            .into_iter()
            .chain(self.kept.iter().map(|(kept, _)| &kept.url));
        let mut keys = Vec::new();
        for key in kept_key.chain(urls.map(|url| folder_of(url))) {
            if key != self.game_key() && !keys.contains(&key) {
                keys.insert(0, key);
            }
        }
        keys
    }

    /// Turns to the kept version, if there is another one of the same game.
    pub fn fall_back(&mut self, cause: &dyn std::fmt::Display) -> bool {
        let Some((kept, true)) = self.previous() else { return false };
        (self.record, self.manifest) = kept.clone();
        announce_stand_in(&format!("the new one cannot start: {cause}"), false);
        self.downloader.reachability.give_up();
        true
    }

    /// The kept version if it is another than this one, and whether it has this game's cache.
    pub fn previous(&self) -> Option<(&(StoredManifest, Manifest), bool)> {
        let kept = self.kept.as_ref().filter(|(_, manifest)| *manifest != self.manifest)?;
        Some((kept, game_key(&self.url, &kept.0, &kept.1) == self.game_key()))
    }

    /// Makes this the version to play offline.
    pub async fn keep(&self, is_whole: bool) -> io::Result<()> {
        let record = StoredManifest { is_whole, ..self.record.clone() };
        Journal::<Option<StoredManifest>>::open(&self.path)
            .await?
            .commit(&[record], Durability::Kill)
    }

    /// The versions of this game that its other URLs play offline.
    pub async fn siblings(&self) -> io::Result<Vec<Manifest>> {
        let others = self.kept_at_other_urls().await?.into_iter();
        Ok(others.filter(|(key, _)| *key == self.game_key()).map(|(_, other)| other).collect())
    }

    /// The key and the name of each game from this one's origin that it may be a later upload of.
    /// One that is at several URLs comes once for each.
    pub async fn possible_predecessors(&self) -> io::Result<Vec<(String, String)>> {
        let Some(id) = self.manifest.id.as_ref().filter(|id| id.is_marked()) else {
            return Ok(Vec::new());
        };
        let mut games = self.kept_at_other_urls().await?;
        games.extend(self.kept.clone().map(with_key));
        let predecessor = |(key, other): (String, Manifest)| {
            let is_from_here = key == game_key(&self.url, &self.record, &other);
            let has_same_title = other.title == self.manifest.title;
            let id =
                other.id.filter(|other| is_from_here && id.may_succeed(other, has_same_title))?;
            Some((key, other.title.unwrap_or(id.to_string())))
        };
        Ok(games.into_iter().filter_map(predecessor).collect())
    }

    async fn kept_at_other_urls(&self) -> io::Result<Vec<(String, Manifest)>> {
        let mut others = Vec::new();
        for path in manifest_paths().await?.iter().filter(|path| **path != self.path) {
            others.extend(read(path).await?.map(with_key));
        }
        Ok(others)
    }
}

fn with_key((record, manifest): (StoredManifest, Manifest)) -> (String, Manifest) {
    (game_key(&record.url, &record, &manifest), manifest)
}

async fn read(path: &str) -> io::Result<Option<(StoredManifest, Manifest)>> {
    let record = Journal::<Option<StoredManifest>>::open(path).await?.table;
    Ok(record.and_then(|record| Manifest::parse(&record.json).ok().map(|parsed| (record, parsed))))
}

/// Being offline is no news to the person playing.
fn announce_stand_in(cause: &str, is_outage: bool) {
    tracing::info!("{}", stand_in_notice(&cause));
    if !is_outage {
        page::tell(PageUpdate::StoodIn(cause));
    }
}

fn game_key(given: &str, record: &StoredManifest, manifest: &Manifest) -> String {
    GameId::key(manifest.id.as_ref(), &origin_of(&record.url), &folder_of(given))
}

async fn fetch(
    downloader: &Downloader,
    url: &str,
    limits: &Limits,
    policy: RetryPolicy,
) -> Result<(StoredManifest, Manifest), DownloadError> {
    let (mut retries, patience) = downloader.reachability.plan(policy);
    let request = Fetch { patience: patience.or(Fetch::PATIENCE), ..Fetch::for_player(url, url) };
    let attempt = async || {
        let mut response = downloader.send(&request, None).await?;
        let json = response.read_all(Manifest::size_limit(limits)).await?;
        let manifest = Manifest::parse(&json)?;
        Ok((StoredManifest { url: response.head.url, json, is_whole: false }, manifest))
    };
    loop {
        match attempt().await {
            Err(error) => downloader.pause(error, &mut retries).await?,
            found => return found,
        }
    }
}

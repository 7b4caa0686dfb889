//! The manifest: from the server, or else the one that was kept for playing offline.

use std::io;

use brinebox_core::assets::packed::{GameId, Manifest};
use brinebox_core::assets::retry::patience;
use brinebox_core::storage::Durability;
use brinebox_core::{Limits, PlaceKind};
use serde::{Deserialize, Serialize};

use super::trouble::Trouble;
use crate::browser::{Fetch, within};
use crate::page::{Failure, FailureKind};
use crate::storage::{Journal, Table, entry_path};

/// One version of a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    /// After redirects.
    pub url: String,
    pub json: Vec<u8>,
    /// Whether all of it has been stored.
    pub is_whole: bool,
}

impl Table for Option<Record> {
    type Change = Record;

    fn apply(&mut self, record: Record) {
        *self = Some(record);
    }

    fn snapshot(&self) -> Vec<Record> {
        self.iter().cloned().collect()
    }
}

pub struct Entry {
    path: String,
    /// The manifest's, before redirects.
    url: String,
    pub record: Record,
    pub manifest: Manifest,
    /// The version that would be played offline.
    pub kept: Option<Record>,
    pub is_online: bool,
}

impl Entry {
    pub async fn load(url: &str, limits: &Limits) -> Result<Self, Failure> {
        let path = entry_path(url);
        let kept = Journal::<Option<Record>>::open(&path).await?.table;
        let (record, is_online) = match (fetch(url, limits, kept.is_some()).await, &kept) {
            (Ok(record), _) => (record, true),
            (Err(trouble), Some(kept)) if trouble.setback().is_some() => {
                tracing::info!(
                    "playing the stored version, since {url} cannot be loaded: {trouble}"
                );
                (kept.clone(), false)
            }
            (Err(trouble), _) => return Err(FailureKind::Load.because(format!("{url}: {trouble}"))),
        };
        let manifest = Manifest::parse(&record.json);
        let manifest =
            manifest.map_err(|error| FailureKind::Load.because(format!("{url}: {error}")))?;
        Ok(Self { path, url: url.into(), record, manifest, kept, is_online })
    }

    /// Whose saves and cache these are.
    pub fn game_key(&self) -> String {
        game_key(&self.url, &self.record, &self.manifest)
    }

    /// The keys of the games whose saves this one inherits, the latest first.
    pub fn predecessors(&self) -> Vec<String> {
        let kept =
            self.kept.as_ref().and_then(|kept| Some((kept, Manifest::parse(&kept.json).ok()?)));
        let kept_key = kept.iter().map(|(record, manifest)| {
            (manifest.id.as_ref(), game_key(&self.url, record, manifest))
        });
        // Format 1 kept the saves of a game with no id under its folder after redirects.
        let urls =
            [&self.url, &self.record.url].into_iter().chain(self.kept.iter().map(|kept| &kept.url));
        let mut keys = Vec::new();
        for (id, key) in kept_key.chain(urls.map(|url| (None, folder_of(url).into()))) {
            let is_other = key != self.game_key() && !keys.contains(&key);
            if is_other && GameId::inherits(self.manifest.id.as_ref(), id, PlaceKind::Url) {
                keys.push(key);
            }
        }
        keys
    }

    /// Turns to the kept version, if there is another one of the same game.
    pub fn fall_back(&mut self) -> bool {
        let parse = |kept: &Record| Some((kept.clone(), Manifest::parse(&kept.json).ok()?));
        let same_game =
            |(record, manifest): &_| game_key(&self.url, record, manifest) == self.game_key();
        let Some(kept) = self.previous().and_then(parse).filter(same_game) else { return false };
        ((self.record, self.manifest), self.is_online) = (kept, false);
        true
    }

    /// The kept version, if it is another than this one.
    pub fn previous(&self) -> Option<&Record> {
        self.kept.as_ref().filter(|kept| kept.json != self.record.json)
    }

    /// Makes this the version to play offline.
    pub async fn keep(&mut self, is_whole: bool) -> io::Result<()> {
        let record = Record { is_whole, ..self.record.clone() };
        self.kept = Some(record.clone());
        Journal::<Option<Record>>::open(&self.path).await?.commit(&[record], Durability::Kill)
    }
}

/// A browser gives a URL in normal form, so its slashes divide it.
fn game_key(given: &str, record: &Record, manifest: &Manifest) -> String {
    let url = &record.url;
    let origin = url.match_indices('/').nth(2).map_or(&url[..], |(slash, _)| &url[..slash]);
    GameId::key(manifest.id.as_ref(), origin, folder_of(given))
}

fn folder_of(url: &str) -> &str {
    let url = url.split('?').next().unwrap_or_default();
    url.rfind('/').map_or(url, |slash| &url[..=slash])
}

async fn fetch(url: &str, limits: &Limits, is_kept: bool) -> Result<Record, Trouble> {
    let request = Fetch::get(url, url);
    let mut response = within(is_kept.then(|| patience(false)), request.send(&[])).await?;
    if response.head.status != 200 {
        return Err(Trouble::Status(response.head.status));
    }
    let json = response.read_all(Manifest::size_limit(limits)).await?;
    Ok(Record { url: response.head.url, json, is_whole: false })
}

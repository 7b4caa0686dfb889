//! The manifest: from the server, or else the one that was kept for playing offline.

use std::io;

use brinebox_core::Limits;
use brinebox_core::assets::packed::{GameId, Manifest};
use brinebox_core::assets::retry::patience;
use brinebox_core::storage::Durability;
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
        Ok(Self { path, record, manifest, kept, is_online })
    }

    /// Whose saves and cache these are.
    pub fn game_key(&self) -> String {
        game_key(&self.record, &self.manifest)
    }

    /// Turns to the kept version, if there is another one of the same game.
    pub fn fall_back(&mut self) -> bool {
        let parse = |kept: &Record| Some((kept.clone(), Manifest::parse(&kept.json).ok()?));
        let same_game = |(record, manifest): &_| game_key(record, manifest) == self.game_key();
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

/// A browser gives a response's URL in normal form, so its slashes divide it.
fn game_key(record: &Record, manifest: &Manifest) -> String {
    let url = record.url.split('?').next().unwrap_or_default();
    let origin = url.match_indices('/').nth(2).map_or(url, |(slash, _)| &url[..slash]);
    let folder = url.rfind('/').map_or(url, |slash| &url[..=slash]);
    GameId::key(manifest.id.as_ref(), origin, folder)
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

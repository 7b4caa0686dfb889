use std::io;

use brinebox_core::assets::packed::{GameId, Manifest};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{Cache, GameCache, Start};
use crate::GameKey;

/// What a URL turned out to be: all that is needed to start it again with no network. `P` says
/// where the game came from, which matters only to the network's rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StartRecord<P = IgnoredAny> {
    /// What the user named, in normal form.
    pub url: String,
    pub key: String,
    pub provenance: P,
    pub id: Option<GameId>,
    pub title: Option<String>,
    pub args: Vec<String>,
    pub files: Files,
    /// Whether all of a packed version has been in the cache.
    pub is_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Files {
    Loose {
        /// The name of its item.
        module: String,
        #[serde(with = "url_text")]
        assets: Url,
    },
    Packed {
        #[serde(with = "url_text")]
        base: Url,
        manifest: Manifest,
    },
}

impl<P: DeserializeOwned> StartRecord<P> {
    pub fn find(cache: &Cache, url: &str) -> io::Result<Option<Self>> {
        Ok(cache.start(url)?.and_then(|record| serde_json::from_str(&record).ok()))
    }
}

impl<P: Serialize> StartRecord<P> {
    /// Says whether it worked. A failure is logged, and the game can be played all the same.
    pub fn save(&self, cache: &GameCache) -> bool {
        let saved = cache.remember_start(&self.as_start()).inspect_err(|error| {
            tracing::warn!("cannot keep the game for offline play: {error}; free some disk space");
        });
        saved.is_ok()
    }

    pub fn as_start(&self) -> Start<'_> {
        let record = serde_json::to_string(self).expect("a record is plain data");
        Start { url: &self.url, title: self.title.as_deref(), record }
    }
}

impl<P> StartRecord<P> {
    pub fn key(&self) -> GameKey {
        GameKey::new(&self.key)
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        match &self.files {
            Files::Packed { manifest, .. } => Some(manifest),
            Files::Loose { .. } => None,
        }
    }
}

impl GameCache {
    /// One for each URL that a game was started from, the latest first.
    pub fn start_records(&self) -> io::Result<Vec<StartRecord>> {
        Ok(self.starts()?.iter().filter_map(|record| serde_json::from_str(record).ok()).collect())
    }
}

mod url_text {
    use serde::{Deserialize, Deserializer, Serializer};
    use url::Url;

    pub fn serialize<S: Serializer>(url: &Url, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(url.as_str())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Url, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

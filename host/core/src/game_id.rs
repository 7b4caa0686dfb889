//! Whose saves and cache a game has.

use std::fmt;

use serde::{Deserialize, Serialize};

const GENERATED: &str = "auto-";

/// What a game calls itself, so that its saves follow it from one folder of an origin to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

/// What a game was started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlaceKind {
    Url,
    Path,
}

impl GameId {
    /// For a game whose author gave it none.
    pub fn generated(random: u64) -> Self {
        Self(format!("{GENERATED}{random:016x}"))
    }

    pub fn is_generated(&self) -> bool {
        let digits = self.0.strip_prefix(GENERATED).unwrap_or_default();
        digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    /// For a game in a remote folder. As in a browser, an id means something only within the origin
    /// that really served it. The folder is the one that was asked for, since where it redirects
    /// may change with each version.
    pub fn key(id: Option<&Self>, served_by: &str, folder_as_given: &str) -> String {
        id.map_or_else(|| folder_as_given.into(), |id| format!("{served_by}#{id}"))
    }

    /// For a game on this machine. Any download can claim an id, so the path counts too.
    pub fn local_key(id: Option<&Self>, path: &str) -> String {
        Self::key(id, path, path)
    }

    /// Whether a game that has never had a save starts with a copy of those of an earlier game from
    /// the same place. An id that its author did not choose must not part a game from its saves: at
    /// a URL it may even change with each version, if the author's folder is made afresh.
    pub fn inherits(id: Option<&Self>, earlier: Option<&Self>, place: PlaceKind) -> bool {
        match (id, earlier) {
            (id, None) => id.is_none_or(Self::is_generated),
            (Some(id), Some(earlier)) => {
                place == PlaceKind::Url && id.is_generated() && earlier.is_generated()
            }
            (None, Some(_)) => false,
        }
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let text = text.trim();
        let is_plain = (1..=128).contains(&text.len()) && !text.contains(char::is_control);
        is_plain.then(|| Self(text.into())).ok_or("an id is 1 to 128 bytes of printable text")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

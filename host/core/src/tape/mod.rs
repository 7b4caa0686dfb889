//! Recording and replay.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Stop;

#[derive(Default)]
pub struct Tape {}

impl Tape {
    /// Everything a game learns that could differ between runs passes through here. A recording
    /// keeps the value or errno that `live` gives, but no wait; a replay gives them back in order,
    /// track by track, and never calls `live`.
    pub fn through<T: Serialize + DeserializeOwned>(
        &self,
        _track: &'static str,
        live: impl FnOnce() -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        live()
    }

    pub fn is_replaying(&self) -> bool {
        false
    }
}

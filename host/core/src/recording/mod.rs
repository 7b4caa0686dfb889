//! Recording and replay: everything a game learns that could differ between runs passes through
//! a [`Recorder`]. Each kind of thing has a track of its own, so a rebuilt game that logs more, or reads
//! the clock more often, still gets its input in order.

mod assets;
mod file;
mod saves;

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use file::RecordingError;

use crate::assets::{AssetError, AssetSource};
use crate::storage::Storage;
use crate::{Errno, Stop};

const FACTS: &str = "facts";

// The browser player is linked twice, with this as either constant. So all that replays is left
// out of the module that people play with.
#[cfg(target_family = "wasm")]
unsafe extern "Rust" {
    safe fn can_replay() -> bool;
}

#[cfg(not(target_family = "wasm"))]
fn can_replay() -> bool {
    true
}

/// The default neither records nor replays.
#[derive(Default)]
pub struct Recorder(Mode);

#[derive(Default)]
enum Mode {
    #[default]
    Off,
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    Record(Mutex<Record>),
    Replay {
        replay: Mutex<Replay>,
        paced: bool,
    },
}

struct Record {
    writer: file::Writer,
    /// How many of the game's calls have returned.
    moment: u64,
    /// Digests of the facts noted so far, by their keys' digests.
    facts: HashMap<u64, u64>,
    /// The last file time, and its moment.
    stamp: Option<(u64, u64)>,
    /// A browser only replays, and this leaves all that records out of its player.
    #[cfg(target_family = "wasm")]
    _never: std::convert::Infallible,
}

struct Replay {
    tracks: HashMap<String, file::Track>,
    moment: u64,
    facts: HashMap<u64, Vec<u8>>,
    differences: HashSet<u64>,
}

#[derive(Serialize, Deserialize)]
enum RecordedResult<T> {
    Value(T),
    Errno(Errno),
    Asset(AssetError),
}

impl Recorder {
    #[cfg(not(target_family = "wasm"))]
    pub fn record(sink: Box<dyn std::io::Write + Send>) -> std::io::Result<Self> {
        let record = Record {
            writer: file::Writer::new(sink)?,
            moment: 0,
            facts: HashMap::new(),
            stamp: None,
        };
        Ok(Self(Mode::Record(Mutex::new(record))))
    }

    /// A paced replay is one that someone watches: the game's sleeps take their time.
    pub fn replay(source: impl Read, paced: bool) -> Result<Self, RecordingError> {
        assert!(can_replay(), "for a replay, the page loads the other module");
        let tracks = file::read(source)?;
        let replay =
            Replay { tracks, moment: 0, facts: HashMap::new(), differences: HashSet::new() };
        Ok(Self(Mode::Replay { replay: Mutex::new(replay), paced }))
    }

    fn replaying(&self) -> Option<&Mutex<Replay>> {
        match &self.0 {
            Mode::Replay { replay, .. } if can_replay() => Some(replay),
            _ => None,
        }
    }

    pub fn is_off(&self) -> bool {
        !matches!(self.0, Mode::Record(_)) && !self.is_replaying()
    }

    pub fn is_replaying(&self) -> bool {
        self.replaying().is_some()
    }

    pub fn keeps_pace(&self) -> bool {
        matches!(self.0, Mode::Replay { paced: true, .. })
    }

    /// Writes out what a recording holds so far, so that a kill does not lose it.
    pub fn flush(&self) {
        if let Mode::Record(record) = &self.0 {
            record.lock().writer.flush();
        }
    }

    /// Writes out what a recording still holds, and says whether all of it was written.
    pub fn finish(&self) -> Result<(), RecordingError> {
        match &self.0 {
            Mode::Record(record) => record.lock().writer.finish(),
            _ => Ok(()),
        }
    }

    /// Notes the module's hash; a replay says so if it differs.
    pub fn check_module(&self, sha256: &[u8]) {
        if self.fact(&"module", || sha256.to_vec()) != sha256 {
            self.report_difference("the game's module");
        }
    }

    /// A recording keeps the value or errno that `live` gives, but no wait. A replay gives them back
    /// in order, never calls `live`, and ends the game when the track runs out. Use it once in a
    /// call, after the last point at which that call can wait outside `live`.
    pub fn through<T: Serialize + DeserializeOwned>(
        &self,
        track: &'static str,
        live: impl FnOnce() -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        match &self.0 {
            Mode::Record(record) => {
                let result = live();
                let noted = match &result {
                    Ok(value) => RecordedResult::Value(value),
                    Err(Stop::Errno(errno)) => RecordedResult::Errno(*errno),
                    Err(Stop::Asset(error)) => RecordedResult::Asset(error.clone()),
                    Err(_) => return result,
                };
                record.lock().writer.note(track, &noted);
                result
            }
            Mode::Replay { replay, .. } if can_replay() => {
                match replay.lock().next_if(track, |_| true) {
                    Some(RecordedResult::Value(value)) => Ok(value),
                    Some(RecordedResult::Errno(errno)) => Err(errno.into()),
                    Some(RecordedResult::Asset(error)) => Err(Stop::Asset(error)),
                    None => Err(Stop::Finished),
                }
            }
            _ => live(),
        }
    }

    /// For something that happens now and then: a replay has it happen at the same call.
    pub(crate) fn occasion(
        &self,
        track: &'static str,
        live: impl FnOnce() -> Option<u64>,
    ) -> Option<u64> {
        match &self.0 {
            Mode::Record(record) => live().inspect(|value| {
                let Record { writer, moment, .. } = &mut *record.lock();
                writer.note(track, &(*moment, value));
            }),
            Mode::Replay { replay, .. } if can_replay() => {
                let mut replay = replay.lock();
                let now = replay.moment;
                replay
                    .next_if(track, |&(moment, _): &(u64, u64)| moment <= now)
                    .map(|(_, value)| value)
            }
            _ => live(),
        }
    }

    /// For something that a call may ask any number of times, as it is tried again. A replay gives
    /// what the answer was by the end of that call, or asks `live` if it was never noted.
    pub fn fact<T: Serialize + DeserializeOwned>(
        &self,
        key: &impl Serialize,
        live: impl FnOnce() -> T,
    ) -> T {
        self.recall(key).unwrap_or_else(|| {
            let value = live();
            self.note_fact(key, &value);
            value
        })
    }

    /// For something that earlier players lacked. A game that did without it in its recording must
    /// do so in the replay.
    pub(crate) fn player_has(&self, feature: &str) -> bool {
        self.fact(&("player has", feature), || !self.is_replaying())
    }

    /// The time to stamp files with. In a recording it stands still for the length of a call.
    pub(crate) fn file_time(&self, live: impl FnOnce() -> u64) -> u64 {
        self.fact(&"file time", || {
            let Mode::Record(record) = &self.0 else { return live() };
            let Record { moment, stamp, .. } = &mut *record.lock();
            stamp.take_if(|(stamped, _)| stamped != moment);
            stamp.get_or_insert_with(|| (*moment, live())).1
        })
    }

    fn note_fact(&self, key: &impl Serialize, value: &impl Serialize) {
        let Mode::Record(record) = &self.0 else { return };
        let Record { writer, moment, facts, .. } = &mut *record.lock();
        let (key, value) = (digest(&encode(key)), encode(value));
        if writer.is_open() && facts.insert(key, digest(&value)) != Some(digest(&value)) {
            writer.note(FACTS, &(*moment, key, value));
        }
    }

    fn recall<T: DeserializeOwned>(&self, key: &impl Serialize) -> Option<T> {
        let mut replay = self.replaying()?.lock();
        let now = replay.moment;
        while let Some((_, key, value)) =
            replay.next_if(FACTS, |fact: &(u64, u64, Vec<u8>)| fact.0 <= now)
        {
            replay.facts.insert(key, value);
        }
        postcard::from_bytes(replay.facts.get(&digest(&encode(key)))?).ok()
    }

    pub(crate) fn call_returned(&self) {
        match &self.0 {
            Mode::Off => {}
            Mode::Record(record) => record.lock().moment += 1,
            Mode::Replay { replay, .. } => replay.lock().moment += 1,
        }
    }

    fn report_difference(&self, what: &str) {
        const MAX_REPORTS: usize = 1000;
        if let Some(replay) = self.replaying()
            && let differences = &mut replay.lock().differences
            && differences.len() < MAX_REPORTS
            && differences.insert(digest(what.as_bytes()))
        {
            tracing::warn!(
                "{what} differs from the one that was recorded, so the replay may go another way; \
                 replay against the same version of the game"
            );
        }
    }

    pub(crate) fn wrap_assets(
        self: &Arc<Self>,
        inner: Arc<dyn AssetSource>,
    ) -> Arc<dyn AssetSource> {
        if self.is_off() {
            inner
        } else {
            Arc::new(assets::RecordedAssets { recorder: self.clone(), inner })
        }
    }

    pub(crate) fn wrap_saves(self: &Arc<Self>, inner: Arc<dyn Storage>) -> Arc<dyn Storage> {
        match self.0 {
            Mode::Record(_) => Arc::new(saves::Recording::new(self.clone(), inner)),
            _ if self.is_replaying() => Arc::new(saves::Replaying::new(self, inner)),
            _ => inner,
        }
    }
}

impl Replay {
    fn next_if<T: DeserializeOwned>(
        &mut self,
        track: &str,
        wanted: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        self.tracks.get_mut(track)?.next_if(wanted)
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("recorded values are plain data")
}

fn digest(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(Sha256::digest(bytes).as_chunks().0[0])
}

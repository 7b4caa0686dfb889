//! The index as it is published, in postcard. [`super::Layout`] is the same once checked.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{DataFile, PackError};
use crate::GamePath;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Index {
    pub data: Vec<DataFile>,
    pub module: Vec<Run>,
    /// The chunks that the game reads before its first frame, in that order.
    pub boot: Vec<Run>,
    /// In the byte order of their paths.
    pub entries: Vec<IndexEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct IndexEntry {
    pub path: GamePath,
    /// `None` for an empty directory. Other directories are implied by what is in them.
    pub runs: Option<Vec<Run>>,
}

/// Neighbouring chunks of one data file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub file: u32,
    pub first: u32,
    pub count: u32,
}

/// What is left of one of the format's limits. They keep a small index from taking much memory or time.
struct IndexBudget {
    what: &'static str,
    limit: u64,
    used: u64,
}

struct Reader<'a>(&'a [u8]);

impl Index {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("an index is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, PackError> {
        let allow = |what, limit| IndexBudget { what, limit, used: 0 };
        let mut runs = allow("runs of chunks", 4_000_000);
        let mut reader = Reader(bytes);
        let data = reader.list(&mut allow("data files", 100_000), Reader::take)?;
        let module = reader.list(&mut runs, Reader::take)?;
        let boot = reader.list(&mut runs, Reader::take)?;
        let entries = reader.list(&mut allow("files", 1_000_000), |reader| {
            let path = reader.path()?;
            let is_file: bool = reader.take()?;
            let runs = is_file.then(|| reader.list(&mut runs, Reader::take)).transpose()?;
            Ok(IndexEntry { path, runs })
        })?;
        let all = entries.iter().filter_map(|entry| entry.runs.as_ref()).chain([&module, &boot]);
        allow("uses of chunks", 16_000_000)
            .spend(all.flatten().map(|run| u64::from(run.count)).sum())?;
        Ok(Self { data, module, boot, entries })
    }
}

impl IndexBudget {
    fn spend(&mut self, count: u64) -> Result<(), PackError> {
        self.used = self.used.saturating_add(count);
        let Self { what, limit, used } = *self;
        if used > limit { Err(PackError::TooMany { what, count: used, limit }) } else { Ok(()) }
    }
}

impl Reader<'_> {
    fn take<T: DeserializeOwned>(&mut self) -> Result<T, PackError> {
        let taken = postcard::take_from_bytes(self.0);
        let (value, rest) = taken.map_err(|_| PackError::BadIndex("it is garbled".into()))?;
        self.0 = rest;
        Ok(value)
    }

    fn path(&mut self) -> Result<GamePath, PackError> {
        let mut text: String = self.take()?;
        // Still too long to pass, and short enough to quote.
        text.truncate(text.ceil_char_boundary(GamePath::MAX_BYTES + 1));
        GamePath::try_from(text).map_err(|error| PackError::BadIndex(error.to_string()))
    }

    fn list<T>(
        &mut self,
        allowance: &mut IndexBudget,
        mut item: impl FnMut(&mut Self) -> Result<T, PackError>,
    ) -> Result<Vec<T>, PackError> {
        let count: u64 = self.take()?;
        allowance.spend(count)?;
        (0..count).map(|_| item(self)).collect()
    }
}

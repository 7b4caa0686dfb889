//! Records what a game reads before its first frame, for `pack --boot-trace`.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::{Asset, AssetFile, AssetSource, AssetStats, Kind, Progress, Unready};
use crate::GamePath;

/// A game that never shows a frame could otherwise fill memory. Later reads are left out.
pub const MOST_BOOT_READS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BootRead {
    pub path: GamePath,
    pub offset: u64,
    pub length: u64,
}

/// Start-up: all that came before the first frame, or before now if there has been none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BootTrace {
    #[serde(default)]
    pub requests: u64,
    #[serde(default)]
    pub bytes_downloaded: u64,
    /// In order, with reads that follow on from each other joined.
    pub reads: Vec<BootRead>,
}

#[derive(Default)]
struct TraceBuilder {
    trace: Mutex<BootTrace>,
    is_over: AtomicBool,
}

/// Any source, with its start-up recorded.
pub struct Traced {
    source: Arc<dyn AssetSource>,
    builder: Arc<TraceBuilder>,
}

impl Traced {
    pub fn new(source: Arc<dyn AssetSource>) -> Self {
        Self { source, builder: Arc::default() }
    }

    pub fn boot_trace(&self) -> BootTrace {
        self.note_traffic();
        self.builder.trace.lock().clone()
    }

    fn note_traffic(&self) {
        if !self.builder.is_over.load(Ordering::Relaxed) {
            let AssetStats { requests, bytes_downloaded, .. } = self.source.stats();
            let mut trace = self.builder.trace.lock();
            (trace.requests, trace.bytes_downloaded) = (requests, bytes_downloaded);
        }
    }
}

impl AssetSource for Traced {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        Ok(match self.source.lookup(path)? {
            Asset::File(file) if !self.builder.is_over.load(Ordering::Relaxed) => {
                let (path, builder) = (path.clone(), self.builder.clone());
                Asset::File(Arc::new(TracedFile { file, path, builder }))
            }
            asset => asset,
        })
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        self.source.peek(path)
    }

    fn knows_all_names(&self) -> bool {
        self.source.knows_all_names()
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        self.source.list(directory)
    }

    fn respell(&self, path: &GamePath) -> Option<GamePath> {
        self.source.respell(path)
    }

    fn progress(&self, path: &GamePath) -> Progress {
        self.source.progress(path)
    }

    fn stats(&self) -> AssetStats {
        self.source.stats()
    }

    fn first_frame_shown(&self) {
        self.note_traffic();
        self.builder.is_over.store(true, Ordering::Relaxed);
        self.source.first_frame_shown();
    }
}

struct TracedFile {
    file: Arc<dyn AssetFile>,
    path: GamePath,
    builder: Arc<TraceBuilder>,
}

impl TracedFile {
    fn record(&self, offset: u64, length: u64) {
        let reads = &mut self.builder.trace.lock().reads;
        if let Some(last) = reads.last_mut()
            && last.path == self.path
            && (last.offset..=last.offset + last.length).contains(&offset)
        {
            last.length = last.length.max(offset + length - last.offset);
        } else if reads.len() < MOST_BOOT_READS {
            reads.push(BootRead { path: self.path.clone(), offset, length });
        }
    }
}

impl AssetFile for TracedFile {
    fn size(&self) -> Result<u64, Unready> {
        self.file.size()
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        self.file.ready(range)
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
        self.file.read_at(offset, buffer)?;
        if !buffer.is_empty() && !self.builder.is_over.load(Ordering::Relaxed) {
            self.record(offset, buffer.len() as u64);
        }
        Ok(())
    }
}

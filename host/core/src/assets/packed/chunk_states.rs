//! Which chunks are here, shared by the game's threads, the planner and the downloads.

use std::collections::VecDeque;
use std::io;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};
use std::task::Poll;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};

use super::{Catalog, ChunkStore, ContentHash, Contents, Driver, PlacedChunk, Segment, Slice};
use crate::assets::{AssetError, StoredPiece};
use crate::sorting::sort;

const ABSENT: u8 = 0;
/// A download has claimed it.
const COMING: u8 = 1;
/// The store says that it has it.
const STORED: u8 = 2;
/// This run has seen it match its hash, in the segment that is open now.
const VERIFIED: u8 = 3;

/// Long enough for the call that waited to be tried again and see it.
const FAILURE_LIFE: Duration = Duration::from_secs(2);
const FAILURES_KEPT: usize = 256;
/// A segment that fails this often in a row is on a bad disk, not being evicted.
const MOST_LOSSES: u32 = 16;

pub(super) struct ChunkStates {
    pub catalog: Arc<Catalog>,
    pub store: Arc<dyn ChunkStore>,
    pub driver: Arc<dyn Driver>,
    states: Vec<AtomicU8>,
    files: Vec<FileState>,
    pub downloads: AtomicU32,
    /// What those have yet to bring.
    pub bytes_to_come: AtomicU64,
    /// Since the last download that succeeded.
    pub failures_in_a_row: AtomicU32,
    failures: Mutex<VecDeque<Failure>>,
}

#[derive(Default)]
struct FileState {
    /// A chunk becomes, and is trusted as, `VERIFIED` only under this lock.
    segment: RwLock<Option<Arc<dyn Segment>>>,
    losses: AtomicU32,
    downloads: AtomicU32,
}

struct Failure {
    chunks: Range<usize>,
    error: AssetError,
    at: Duration,
}

/// Why bytes cannot be read now.
pub(super) enum Miss {
    Absent,
    Failed(AssetError),
}

impl ChunkStates {
    pub fn new(catalog: Arc<Catalog>, store: Arc<dyn ChunkStore>, driver: Arc<dyn Driver>) -> Self {
        let mut states = Vec::with_capacity(catalog.chunks().len());
        for (file, name) in catalog.names().enumerate() {
            let mut stored = store.stored(&name);
            sort(&mut stored);
            states.extend(catalog.chunks()[catalog.chunks_of(file)].iter().map(|chunk| {
                AtomicU8::new(stored.binary_search(&chunk.offset).map_or(ABSENT, |_| STORED))
            }));
        }
        let files = catalog.names().map(|_| FileState::default()).collect();
        let (downloads, bytes_to_come, failures_in_a_row, failures) = Default::default();
        Self {
            catalog,
            store,
            driver,
            states,
            files,
            downloads,
            bytes_to_come,
            failures_in_a_row,
            failures,
        }
    }

    pub fn chunk(&self, number: usize) -> &PlacedChunk {
        &self.catalog.chunks()[number]
    }

    /// All the chunks of this one's data file.
    pub fn neighbours(&self, chunk: usize) -> Range<usize> {
        self.catalog.chunks_of(self.chunk(chunk).file)
    }

    pub fn size_of(&self, chunks: impl Iterator<Item = usize>) -> u64 {
        chunks.map(|chunk| u64::from(self.chunk(chunk).chunk.size)).sum()
    }

    pub fn is_absent(&self, chunk: usize) -> bool {
        self.states[chunk].load(Acquire) == ABSENT
    }

    pub fn is_held(&self, chunk: usize) -> bool {
        self.states[chunk].load(Acquire) >= STORED
    }

    pub fn is_verified(&self, chunk: usize) -> bool {
        self.states[chunk].load(Acquire) == VERIFIED
    }

    pub fn claim(&self, chunk: usize) -> bool {
        self.change(chunk, ABSENT, COMING)
    }

    pub fn release(&self, chunk: usize) {
        self.change(chunk, COMING, ABSENT);
    }

    fn change(&self, chunk: usize, from: u8, to: u8) -> bool {
        self.states[chunk].compare_exchange(from, to, AcqRel, Acquire).is_ok()
    }

    pub fn downloads_of(&self, file: usize) -> &AtomicU32 {
        &self.files[file].downloads
    }

    /// Whether a data file's segment is open, having tried to open it.
    pub fn open(&self, file: usize) -> bool {
        let slot = &self.files[file].segment;
        if slot.read().is_some() {
            return true;
        }
        match self.store.open(self.catalog.name(file)) {
            Poll::Ready(Ok(segment)) => {
                slot.write().get_or_insert(segment);
                return true;
            }
            Poll::Ready(Err(error)) => {
                self.lose(file);
                self.fail_in_store(self.catalog.chunks_of(file), &error);
            }
            Poll::Pending => {}
        }
        false
    }

    /// Whether the store has room for these chunks of one data file, having tried to make it.
    pub fn make_room(&self, chunks: &[usize], needed: &dyn Fn() -> Vec<ContentHash>) -> bool {
        let made = self.store.make_room(self.size_of(chunks.iter().copied()), needed);
        match &made {
            Ok(evicted) if evicted.is_empty() => {}
            Ok(evicted) => {
                let gone =
                    self.catalog.names().enumerate().filter(|(_, name)| evicted.contains(name));
                gone.for_each(|(file, _)| self.lose(file));
            }
            Err(error) => self.fail_in_store(self.neighbours(chunks[0]), error),
        }
        made.is_ok()
    }

    /// Checks each chunk of `range` that this run has not yet checked.
    pub fn ready(&self, contents: &Contents, range: Range<u64>) -> Result<(), Miss> {
        let mut outcome = Ok(());
        for chunk in self.catalog.slices(contents, range).flat_map(|slice| slice.chunks) {
            if !self.is_verified(chunk) && !self.verify(chunk) {
                outcome = Err(Miss::Absent);
                self.recent_failure(chunk).map_or(Ok(()), |error| Err(Miss::Failed(error)))?;
            }
        }
        outcome
    }

    /// How many bytes from the start of `range` this run has checked, within one data file.
    pub fn verified_length(&self, contents: &Contents, range: Range<u64>) -> u64 {
        let Some(slice) = self.catalog.slices(contents, range).next() else { return 0 };
        let last = slice.chunks.take_while(|&chunk| self.is_verified(chunk)).last();
        last.map_or(0, |last| self.chunk(last).end().min(slice.bytes.end) - slice.bytes.start)
            .into()
    }

    /// For a range inside the file.
    pub fn read(&self, contents: &Contents, offset: u64, mut into: &mut [u8]) -> Result<(), Miss> {
        let range = offset..offset.saturating_add(into.len() as u64);
        for Slice { file, mut chunks, bytes } in self.catalog.slices(contents, range) {
            let part;
            (part, into) = into.split_at_mut(bytes.len());
            let was_read = self.with_segment(file, |segment| {
                let is_sound = chunks.all(|chunk| self.is_verified(chunk));
                if is_sound { segment.read_at(bytes.start, part).map(|()| true) } else { Ok(false) }
            });
            if was_read != Some(true) {
                return Err(Miss::Absent);
            }
        }
        Ok(())
    }

    /// See [`crate::assets::AssetFile::visit_stored`].
    pub fn visit_stored(
        &self,
        contents: &Contents,
        offset: u64,
        visit: &mut dyn FnMut(StoredPiece) -> bool,
    ) {
        let mut slice_start = offset;
        for Slice { file, chunks, bytes } in self.catalog.slices(contents, offset..u64::MAX) {
            let mut held = chunks.filter(|&chunk| self.is_held(chunk)).peekable();
            let is_open = held.peek().is_some() && self.open(file);
            let segment = is_open.then(|| self.files[file].segment.read().clone()).flatten();
            let place = segment.as_ref().and_then(|segment| Some((segment, segment.blob()?)));
            for (number, (segment, blob)) in held.map_while(|number| Some((number, place?))) {
                let PlacedChunk { chunk, offset: position, .. } = self.chunk(number);
                let crc = match self.is_verified(number) {
                    true => None,
                    false => match segment.crc(*position, chunk) {
                        // Only its hash can vouch for it, which `ready` checks.
                        None => continue,
                        crc => crc,
                    },
                };
                let (position, size) = (u64::from(*position), u64::from(chunk.size));
                let start = slice_start + position - u64::from(bytes.start);
                let piece = StoredPiece { bytes: start..start + size, blob, position, crc };
                if !visit(piece) {
                    return;
                }
            }
            slice_start += bytes.len() as u64;
        }
    }

    fn verify(&self, number: usize) -> bool {
        let &PlacedChunk { chunk, file, offset, .. } = self.chunk(number);
        let verify = |segment: &dyn Segment| {
            let mut bytes = vec![0; chunk.size as usize];
            segment.read_at(offset, &mut bytes)?;
            if chunk.matches(&bytes) {
                self.change(number, STORED, VERIFIED);
            } else if self.change(number, STORED, ABSENT) {
                tracing::warn!(
                    "part of the game was damaged in the cache, and will be fetched again"
                );
                segment.discard(offset);
            }
            Ok(self.is_verified(number))
        };
        self.is_held(number) && self.open(file) && self.with_segment(file, verify) == Some(true)
    }

    /// Stores bytes that have matched the chunk's hash. If the segment has just been evicted, the
    /// chunk stays absent and is asked for again.
    pub fn put(&self, number: usize, bytes: &[u8]) -> io::Result<()> {
        let PlacedChunk { chunk, file, offset, .. } = self.chunk(number);
        let put = |segment: &dyn Segment| match segment.put(*offset, &chunk.hash, bytes) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(error),
            result => Ok(result.map(|()| self.states[number].store(VERIFIED, Release))),
        };
        self.open(*file).then(|| self.with_segment(*file, put)).flatten().unwrap_or(Ok(()))
    }

    /// `None` if the segment is not open, or is lost by this attempt.
    fn with_segment<T>(
        &self,
        file: usize,
        action: impl FnOnce(&dyn Segment) -> io::Result<T>,
    ) -> Option<T> {
        let FileState { segment, losses, .. } = &self.files[file];
        let result = action(segment.read().as_deref()?);
        let error = match result {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        self.lose(file);
        let is_eviction = error.kind() == io::ErrorKind::NotFound;
        if !is_eviction && losses.fetch_add(1, Relaxed) >= MOST_LOSSES {
            self.fail_in_store(self.catalog.chunks_of(file), &error);
        }
        None
    }

    fn lose(&self, file: usize) {
        let mut segment = self.files[file].segment.write();
        *segment = None;
        for chunk in self.catalog.chunks_of(file).filter(|&chunk| self.is_held(chunk)) {
            self.states[chunk].store(ABSENT, Release);
        }
    }

    pub fn fail_in_store(&self, chunks: Range<usize>, cause: &io::Error) {
        tracing::warn!("cannot keep the game's data in the cache: {cause}; free some disk space");
        self.failures_in_a_row.fetch_add(1, Relaxed);
        self.fail(chunks, AssetError::Failed("the player cannot store it".into()));
    }

    pub fn fail(&self, chunks: Range<usize>, error: AssetError) {
        let mut failures = self.failures.lock();
        failures.truncate(FAILURES_KEPT - 1);
        failures.push_front(Failure { chunks, error, at: self.driver.now() });
    }

    pub fn has_ever_failed(&self) -> bool {
        !self.failures.lock().is_empty()
    }

    pub fn has_failed_recently(&self) -> bool {
        let last = self.failures.lock().front().map(|failure| failure.at);
        last.is_some_and(|at| self.driver.now() < at + FAILURE_LIFE)
    }

    pub fn recent_failure(&self, chunk: usize) -> Option<AssetError> {
        let (error, at) = self.last_failure(chunk)?;
        (self.driver.now() < at + FAILURE_LIFE).then_some(error)
    }

    /// For a chunk that is absent, and not being tried again.
    pub fn last_failure(&self, chunk: usize) -> Option<(AssetError, Duration)> {
        let failures = self.is_absent(chunk).then(|| self.failures.lock())?;
        let failure = failures.iter().find(|failure| failure.chunks.contains(&chunk))?;
        Some((failure.error.clone(), failure.at))
    }
}

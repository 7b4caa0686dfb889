//! `core`'s chunk store on the cache: an item for each data file.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::Poll;

use brinebox_core::assets::packed::{
    ChunkStore, ContentHash, Manifest, PlacedChunk, Segment, StoredVersion,
};
use parking_lot::Mutex;

use super::{CacheBlob, GameCache, Item, ItemId, ItemKind, ItemLabel, Piece, StartRecord};

/// Chunks belong to the game, whichever of its URLs they came from.
const BASE: &str = "";
/// Enough for all the data files of a 2 GiB game.
const MOST_OPEN: usize = 600;

/// The blobs that are open, oldest first.
type Pool = Mutex<VecDeque<Arc<BlobSlot>>>;
type BlobSlot = Mutex<Option<Arc<CacheBlob>>>;

pub struct CachedChunks {
    cache: Arc<GameCache>,
    /// What the cache held at the start.
    items: HashMap<ContentHash, Item>,
    segments: Mutex<HashMap<ContentHash, Arc<CachedSegment>>>,
    pool: Arc<Pool>,
}

struct CachedSegment {
    cache: Arc<GameCache>,
    id: ItemId,
    blob: Arc<BlobSlot>,
    pool: Arc<Pool>,
    is_evicted: AtomicBool,
}

impl CachedChunks {
    pub fn new(cache: Arc<GameCache>) -> io::Result<Self> {
        let named = |item: Item| Some((item.label.name.parse().ok()?, item));
        let items = cache.items_below(BASE)?.into_iter().filter_map(named).collect();
        Ok(Self { cache, items, segments: Mutex::default(), pool: Arc::default() })
    }

    /// What the cache held of a version at the start, if its index was there.
    pub fn stored_version(&self, manifest: &Manifest) -> Option<StoredVersion> {
        let Poll::Ready(stored) = StoredVersion::of(manifest, self) else {
            unreachable!("segments on disk open at once")
        };
        stored
    }

    /// A chunk that was there at the start, if it matches its hash.
    pub fn read(&self, file: &ContentHash, placed: &PlacedChunk) -> Option<Vec<u8>> {
        let blob = self.cache.open(self.items.get(file)?.id).ok()?;
        let mut bytes = vec![0; placed.chunk.size as usize];
        blob.read_at(placed.offset.into(), &mut bytes).ok()?;
        placed.chunk.matches(&bytes).then_some(bytes)
    }

    fn segment(&self, file: &ContentHash) -> io::Result<Arc<CachedSegment>> {
        let mut segments = self.segments.lock();
        let id = match (segments.get(file), self.items.get(file)) {
            (Some(segment), _) if !segment.is_evicted.load(Relaxed) => return Ok(segment.clone()),
            (None, Some(item)) => item.id,
            _ => {
                let (base, name, kind) = (BASE.into(), file.to_string(), ItemKind::Chunks);
                let (version, freshness) = Default::default();
                self.cache.add(ItemLabel { base, name, kind, version, freshness })?.id
            }
        };
        let (cache, pool) = (self.cache.clone(), self.pool.clone());
        let segment =
            CachedSegment { cache, id, blob: Arc::default(), pool, is_evicted: false.into() };
        Ok(segments.entry(*file).insert_entry(segment.into()).get().clone())
    }
}

impl ChunkStore for CachedChunks {
    fn stored(&self, file: &ContentHash) -> Vec<u32> {
        let pieces = self.items.get(file).into_iter().flat_map(|item| &item.pieces);
        pieces.map(|piece| piece.offset as u32).collect()
    }

    fn find(&self, chunk: &ContentHash) -> Option<(ContentHash, u32)> {
        let (name, offset) = self.cache.find_chunk(chunk.as_bytes()).ok()??;
        Some((name.parse().ok()?, offset as u32))
    }

    fn open(&self, file: &ContentHash) -> Poll<io::Result<Arc<dyn Segment>>> {
        Poll::Ready(self.segment(file).map(|segment| segment as _))
    }

    fn make_room(
        &self,
        bytes: u64,
        needed: &dyn Fn() -> Vec<ContentHash>,
    ) -> io::Result<Vec<ContentHash>> {
        let spare = || {
            // The cache spares whatever is open, and counts a use each time it is opened again.
            let open = std::mem::take(&mut *self.pool.lock());
            open.iter().for_each(|slot| *slot.lock() = None);
            let segments = self.segments.lock();
            let id = |file| {
                segments
                    .get(file)
                    .map(|segment| segment.id)
                    .or(self.items.get(file).map(|item| item.id))
            };
            needed().iter().filter_map(id).collect()
        };
        let evicted = self.cache.make_room(bytes, spare)?;
        Ok(evicted.iter().filter_map(|name| name.parse().ok()).collect())
    }

    fn keep(&self, file: &ContentHash) {
        // A segment that cannot be made is reported when it is first needed.
        self.segment(file).iter().for_each(|segment| self.cache.keep_for_this_run(segment.id));
    }

    fn budget(&self) -> u64 {
        if self.cache.is_pinned().unwrap_or(false) { u64::MAX } else { self.cache.budget() }
    }
}

impl CachedSegment {
    fn open(&self) -> io::Result<Arc<CacheBlob>> {
        if let Some(blob) = &*self.blob.lock() {
            return Ok(blob.clone());
        }
        let blob = self.cache.open(self.id).inspect_err(|error| {
            self.is_evicted.fetch_or(error.kind() == io::ErrorKind::NotFound, Relaxed);
        })?;
        self.cache.note_use(self.id);
        *self.blob.lock() = Some(blob.clone());
        let mut pool = self.pool.lock();
        if pool.len() == MOST_OPEN {
            pool.pop_front().iter().for_each(|oldest| *oldest.lock() = None);
        }
        pool.push_back(self.blob.clone());
        Ok(blob)
    }
}

impl Segment for CachedSegment {
    fn read_at(&self, offset: u32, buffer: &mut [u8]) -> io::Result<()> {
        self.open()?.read_at(offset.into(), buffer)
    }

    fn put(&self, offset: u32, hash: &ContentHash, bytes: &[u8]) -> io::Result<()> {
        self.open()?.write_at(offset.into(), bytes)?;
        self.cache.record_chunk(self.id, Piece::of(offset.into(), bytes), hash.as_bytes())
    }

    fn discard(&self, offset: u32) {
        // If the index cannot be told, the next run finds the damage for itself.
        let _ = self.cache.discard(self.id, offset.into());
    }

    fn blob(&self) -> Option<u64> {
        Some(self.id.blob())
    }
}

/// Removes the data files that no version that can be played offline uses.
pub fn drop_unused_chunks(cache: &Arc<GameCache>) -> io::Result<()> {
    let chunks = CachedChunks::new(cache.clone())?;
    let mut used = HashSet::new();
    for manifest in cache.start_records()?.iter().filter_map(StartRecord::manifest) {
        // With its index gone, there is no telling what it uses.
        let Some(stored) = chunks.stored_version(manifest) else { return Ok(()) };
        used.extend(stored.data_files);
    }
    cache.remove(
        chunks.items.iter().filter(|(name, _)| !used.contains(*name)).map(|(_, item)| item.id),
    )
}

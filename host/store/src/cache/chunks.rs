//! `core`'s chunk store on the cache: an item for each data file.

use std::collections::{HashMap, HashSet, VecDeque};
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::Poll;

use brinebox_core::assets::packed::{
    Chunk, ChunkStore, ContentHash, Manifest, PlacedChunk, Segment, StoredVersion,
};
use parking_lot::Mutex;

use super::game::OF_GAME;
use super::{CacheBlob, GameCache, ItemId, ItemKind, ItemLabel, Piece, StartRecord, all_rows};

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
    items: HashMap<ContentHash, StoredSegment>,
    /// Those of `items` that this run has evicted since.
    evicted: Mutex<HashSet<ContentHash>>,
    segments: Mutex<HashMap<ContentHash, Arc<CachedSegment>>>,
    pool: Arc<Pool>,
}

#[derive(Clone)]
struct StoredSegment {
    id: ItemId,
    /// By offset.
    chunks: Arc<[StoredChunk]>,
}

struct StoredChunk {
    offset: u32,
    length: u32,
    crc: u32,
    /// The SHA-256 that its bytes matched when they were stored.
    hash: Option<[u8; 32]>,
}

struct CachedSegment {
    cache: Arc<GameCache>,
    id: ItemId,
    /// What it held at the start.
    earlier: Arc<[StoredChunk]>,
    blob: Arc<BlobSlot>,
    pool: Arc<Pool>,
    is_evicted: AtomicBool,
}

impl CachedChunks {
    pub fn new(cache: Arc<GameCache>) -> io::Result<Self> {
        let items = stored_segments(&cache)?;
        let (evicted, segments, pool) = Default::default();
        Ok(Self { cache, items, evicted, segments, pool })
    }

    /// Whether the cache held nothing of the game at the start.
    pub fn was_empty(&self) -> bool {
        self.items.values().all(|item| item.chunks.is_empty())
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
        let StoredSegment { id, chunks } = match (segments.get(file), self.items.get(file)) {
            (Some(segment), _) if !segment.is_evicted.load(Relaxed) => return Ok(segment.clone()),
            (None, Some(item)) => item.clone(),
            _ => {
                let (base, name, kind) = (BASE.into(), file.to_string(), ItemKind::Chunks);
                let (version, freshness) = Default::default();
                let id = self.cache.add(ItemLabel { base, name, kind, version, freshness })?.id;
                StoredSegment { id, chunks: Arc::default() }
            }
        };
        let (cache, pool) = (self.cache.clone(), self.pool.clone());
        let (blob, is_evicted) = Default::default();
        let segment = CachedSegment { cache, id, earlier: chunks, blob, pool, is_evicted };
        Ok(segments.entry(*file).insert_entry(segment.into()).get().clone())
    }
}

fn stored_segments(game: &GameCache) -> io::Result<HashMap<ContentHash, StoredSegment>> {
    let items = format!("SELECT id, name FROM items WHERE {OF_GAME} AND base = ?2 ORDER BY id");
    let pieces = "SELECT offset, length, crc, hash FROM pieces WHERE item = ? ORDER BY offset";
    let chunk = |row: &rusqlite::Row| {
        let hash = row.get_ref(3)?.as_blob().ok().and_then(|hash| hash.try_into().ok());
        let offset = row.get::<_, i64>(0)? as u32;
        Ok(StoredChunk { offset, length: row.get(1)?, crc: row.get(2)?, hash })
    };
    let segments = game.cache.index.read(|index| {
        all_rows(index, &items, [game.key.as_str(), BASE], |row| {
            let (id, name): (ItemId, String) = (row.get(0)?, row.get(1)?);
            let chunks = all_rows(index, pieces, [id], chunk)?.into();
            Ok(name.parse().ok().map(|name| (name, StoredSegment { id, chunks })))
        })
    })?;
    Ok(segments.into_iter().flatten().collect())
}

impl ChunkStore for CachedChunks {
    fn stored(&self, file: &ContentHash) -> Vec<u32> {
        let item = self.items.get(file).filter(|_| !self.evicted.lock().contains(file));
        item.iter().flat_map(|item| &*item.chunks).map(|chunk| chunk.offset).collect()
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
        let evicted: Vec<_> = evicted.iter().filter_map(|name| name.parse().ok()).collect();
        self.evicted.lock().extend(evicted.iter().filter(|file| self.items.contains_key(file)));
        Ok(evicted)
    }

    fn keep(&self, file: &ContentHash) {
        // A segment that cannot be made is reported when it is first needed.
        self.segment(file).iter().for_each(|segment| self.cache.keep_for_this_run(segment.id));
    }

    fn keep_until_replaced(&self, file: &ContentHash) {
        if let Some(item) = self.items.get(file) {
            // The use keeps it ahead of an unfinished update in later runs too.
            self.cache.note_use(item.id);
            self.cache.spare_until_replaced(item.id);
        }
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

    fn crc(&self, offset: u32, chunk: &Chunk) -> Option<u32> {
        let at = self.earlier.binary_search_by_key(&offset, |stored| stored.offset).ok()?;
        let StoredChunk { length, crc, hash, .. } = self.earlier[at];
        // Another index may have given a data file of this name other chunks.
        (length == chunk.size && hash == Some(*chunk.hash.as_bytes())).then_some(crc)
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

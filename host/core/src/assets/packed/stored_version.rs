use std::task::{Poll, ready};

use super::{ChunkStore, ContentHash, Contents, Layout, Manifest, PackError, PlacedChunk};
use crate::Limits;
use crate::assets::AssetError;
use crate::assets::offline::Predecessor;
use crate::sorting::sort;

/// What a store holds of one version, found with no download.
pub struct StoredVersion {
    pub layout: Layout,
    /// Those that the version uses, held or not.
    pub data_files: Vec<ContentHash>,
    can_start: bool,
    pub is_whole: bool,
}

impl StoredVersion {
    /// `None` if the version's index is not all there. `Pending` is as for [`ChunkStore::open`].
    pub fn of(manifest: &Manifest, store: &dyn ChunkStore) -> Poll<Option<Self>> {
        if store.stored(&manifest.index.name).is_empty() {
            return Poll::Ready(None);
        }
        let Ok(segment) = ready!(store.open(&manifest.index.name)) else {
            return Poll::Ready(None);
        };
        // Whatever is here has passed the limits of the run that stored it.
        let limits =
            Limits { manifest_bytes: u64::MAX, module_bytes: u64::MAX, ..Limits::default() };
        let index = manifest.read_index(&limits, |placed: &PlacedChunk| {
            let mut bytes = vec![0; placed.chunk.size as usize];
            if segment.read_at(placed.offset, &mut bytes).is_ok() && placed.chunk.matches(&bytes) {
                return Ok(bytes);
            }
            let cause = AssetError::Failed("it is not in the cache".into());
            Err(PackError::Unavailable { what: "index", cause })
        });
        let layout = index.and_then(|index| Layout::decode(&index, &limits)).ok();
        Poll::Ready(layout.map(|layout| Self::count(layout, manifest.index.name, store)))
    }

    fn count(layout: Layout, index: ContentHash, store: &dyn ChunkStore) -> Self {
        let mut offsets: Vec<_> = layout.catalog.names().map(|name| store.stored(&name)).collect();
        offsets.iter_mut().for_each(|offsets| sort(offsets));
        let is_held = |contents: &Contents| {
            let mut chunks = contents.chunks().flat_map(|run| &layout.catalog.chunks()[run]);
            chunks.all(|chunk| offsets[chunk.file].binary_search(&chunk.offset).is_ok())
        };
        let can_start = is_held(&layout.module);
        let is_whole = can_start && layout.files().all(|(_, contents)| is_held(contents));
        let data_files = layout.catalog.names().chain([index]).collect();
        Self { layout, data_files, can_start, is_whole }
    }

    /// What this version is to an update. If it is whole, `store` is told to evict it last.
    pub fn as_predecessor(&self, store: &dyn ChunkStore) -> Predecessor {
        if self.is_whole {
            self.data_files.iter().for_each(|file| store.keep_until_replaced(file));
            Predecessor::Whole
        } else if self.can_start {
            Predecessor::Partial
        } else {
            Predecessor::None
        }
    }
}

//! A cached game's files, and which parts of each are present.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::packed::{ChunkStore, Contents, Layout};
use serde::Serialize;

use super::{BLOCK, CachedChunks, CachedFile, GameCache, Item, ItemKind, MODULE_BASE};

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("the cache has no file {0} of this game; `brinebox cache show` lists its files")]
    UnknownFile(String),
    #[error(
        "the cache has only a part of {0}, or a damaged one; `brinebox cache pin` fetches the rest"
    )]
    NotWhole(GamePath),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug, Serialize)]
pub struct CachedAsset {
    pub path: GamePath,
    /// `file`, `directory`, `missing` or `refused`.
    pub kind: &'static str,
    pub size: Option<u64>,
    pub stored: u64,
    /// In order.
    pub present: Vec<Range<u64>>,
}

/// The version that the game would play offline.
pub struct Listing {
    cache: Arc<GameCache>,
    packed: Option<(Layout, CachedChunks)>,
    loose: BTreeMap<GamePath, Item>,
}

impl Listing {
    pub fn read(cache: Arc<GameCache>) -> io::Result<Self> {
        let start = cache.start_records()?.into_iter().next();
        let chunks = CachedChunks::new(cache.clone())?;
        let layout = start.and_then(|start| Some(chunks.stored_version(start.manifest()?)?.layout));
        let mut items = if layout.is_some() { Vec::new() } else { cache.items()? };
        items.retain(|item| {
            item.label.kind != ItemKind::Chunks && item.label.final_base().is_some()
        });
        let is_module = |item: &Item| item.label.final_base() == Some(MODULE_BASE);
        // Where two have one name, the later counts.
        items.sort_by_key(|item| {
            let is_promoted = item.label.final_base() == Some(&item.label.base);
            (is_promoted, !is_module(item), item.is_whole(), item.run)
        });
        let named = |item: Item| {
            let is_module = is_module(&item);
            let name = &item.label.name;
            let name =
                if is_module { name.rsplit('/').find(|name| !name.is_empty())? } else { name };
            Some((GamePath::root().resolve(name).ok()?, item))
        };
        let loose = items.into_iter().filter_map(named).collect();
        Ok(Self { cache, packed: layout.map(|layout| (layout, chunks)), loose })
    }

    pub fn assets(&self) -> Vec<CachedAsset> {
        let Some((layout, chunks)) = &self.packed else {
            let loose = |(path, item): (_, &Item)| {
                let pieces = item.pieces.iter().map(|piece| piece.offset..piece.end());
                CachedAsset::new(path, item.label.kind, item.label.version.size, pieces)
            };
            return self.loose.iter().map(loose).collect();
        };
        let stored: Vec<Vec<u32>> =
            layout.catalog.names().map(|name| chunks.stored(&name)).collect();
        let packed = |(path, contents): (_, &Contents)| {
            let mut end = 0;
            let present = contents.chunks().flatten().filter_map(|number| {
                let placed = &layout.catalog.chunks()[number];
                let start = end;
                end += u64::from(placed.chunk.size);
                stored[placed.file].binary_search(&placed.offset).ok().map(|_| start..end)
            });
            CachedAsset::new(path, ItemKind::File, Some(contents.size()), present)
        };
        layout.files().map(packed).collect()
    }

    /// Writes a file that is all there, checking each part first.
    pub fn copy(&self, name: &str, sink: &mut dyn Write) -> Result<(), CopyError> {
        let path = GamePath::root().resolve(name).ok();
        let asset = self.assets().into_iter().find(|asset| Some(&asset.path) == path.as_ref());
        let asset = asset.filter(|asset| asset.kind == ItemKind::File.as_str());
        let CachedAsset { path, size, stored, .. } =
            asset.ok_or_else(|| CopyError::UnknownFile(name.into()))?;
        let not_whole = || CopyError::NotWhole(path.clone());
        if size != Some(stored) {
            return Err(not_whole());
        }
        if let Some((layout, chunks)) = &self.packed {
            let contents =
                layout.find(&path).map(|number| layout.file(number).1).ok_or_else(not_whole)?;
            for placed in contents.chunks().flat_map(|numbers| &layout.catalog.chunks()[numbers]) {
                sink.write_all(
                    &chunks.read(layout.catalog.name(placed.file), placed).ok_or_else(not_whole)?,
                )?;
            }
            return Ok(());
        }
        let file = CachedFile::new(self.cache.clone(), &self.loose[&path]);
        let (blob, mut buffer) = (file.open()?, vec![0; BLOCK as usize]);
        for start in (0..stored).step_by(BLOCK as usize) {
            let end = stored.min(start + BLOCK);
            let block = &mut buffer[..(end - start) as usize];
            file.check(&blob, start..end).then_some(()).ok_or_else(not_whole)?;
            blob.read_at(start, block)?;
            sink.write_all(block)?;
        }
        Ok(())
    }
}

impl CachedAsset {
    fn new(
        path: &GamePath,
        kind: ItemKind,
        size: Option<u64>,
        parts: impl Iterator<Item = Range<u64>>,
    ) -> Self {
        let mut present = Vec::<Range<u64>>::new();
        for part in parts {
            match present.last_mut() {
                Some(last) if last.end == part.start => last.end = part.end,
                _ => present.push(part),
            }
        }
        let stored = present.iter().map(|part| part.end - part.start).sum();
        Self { path: path.clone(), kind: kind.as_str(), size, stored, present }
    }
}

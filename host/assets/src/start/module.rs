//! A loose game's module, which is stored only once all of it has come and it looks like one.

use std::io;
use std::sync::Arc;

use brinebox_core::assets::Progress;
use brinebox_core::assets::offline::SNIFFED_BYTES;
use brinebox_fetch::{AddressSpace, Provenance, Url};
use brinebox_store::cache::{
    CachedFile, FileWriter, Freshness, GameCache, ItemId, ItemKind, Label, Version, pending_base,
};

use super::entry::{Entry, uncached};
use crate::LoadError;
use crate::http::{self, Effort, Limit, Link, Stream};
use crate::loose::ServedModule;

/// Apart from the assets, which a game can have fetched from anywhere that allows it.
pub const BASE: &str = "module";

pub struct Module {
    pub bytes: Vec<u8>,
    pub served: ServedModule,
    /// If another build of this name plays offline: the item that waits to replace that, or why
    /// there is none.
    pub pending: Option<io::Result<ItemId>>,
}

/// The build that plays offline.
pub fn stored(cache: &Arc<GameCache>, name: &str) -> io::Result<Option<(Vec<u8>, Version)>> {
    let items = cache.versions_of(BASE, name)?;
    Ok(items.into_iter().rev().find_map(|item| {
        let module = CachedFile::new(cache.clone(), &item).read_whole()?;
        cache.keep_for_this_run(item.id);
        Some((module, item.label.version))
    }))
}

/// Gives the module, and where it really came from.
pub async fn fetch(
    entry: &Entry<'_>,
    link: &Arc<Link>,
    cache: &Arc<GameCache>,
    url: &Url,
    name: &str,
) -> Result<(Module, Provenance), LoadError> {
    let limit = entry.setup.limits.module_bytes;
    let stored = stored(cache, name)?;
    let effort = if stored.is_some() { entry.effort } else { Effort::Full };
    let version = stored.as_ref().map(|(_, version)| version);
    let (response, is_unchanged) =
        link.revalidate(url, uncached(http::request_whole(url)), version, effort).await?;
    let mut provenance = response.provenance();
    let served = |version| ServedModule { link: link.clone(), url: url.clone(), version };
    if is_unchanged && let Some((bytes, version)) = stored {
        // A name that now leads to this machine must not lend its reach to what came from afar.
        let earlier = entry.stored.map_or(AddressSpace::Public, |record| record.provenance.space);
        provenance.space = provenance.space.min(earlier);
        LoadError::check_module(url, &bytes, limit)?;
        return Ok((Module { bytes, served: served(version), pending: None }, provenance));
    }
    let mut stream = Stream::begin(link, url, response, Limit(limit, Some("--max-module"))).await?;
    LoadError::check_module(url, &stream.peek(SNIFFED_BYTES).await?, u64::MAX)?;
    let total = stream.version.size;
    let report = |stored| (entry.setup.on_progress)(&Progress { stored, total, error: None });
    let bytes = stream.read_to_end(report).await?;
    let version = Version { size: Some(bytes.len() as u64), ..stream.version };
    let is_update = stored.is_some_and(|(stored, _)| stored != bytes);
    let base = if is_update { pending_base(BASE) } else { BASE.into() };
    let item = store(cache, base, name, &bytes, version.clone()).inspect_err(|error| {
        tracing::warn!("cannot keep the game for offline play: {error}; free some disk space");
    });
    Ok((Module { bytes, served: served(version), pending: is_update.then_some(item) }, provenance))
}

fn store(
    cache: &Arc<GameCache>,
    base: String,
    name: &str,
    module: &[u8],
    version: Version,
) -> io::Result<ItemId> {
    // It makes no room: which version must be spared is not known yet, and the run's end trims.
    let (name, kind) = (name.into(), ItemKind::File);
    let item = cache.add(Label { base, name, kind, version, freshness: Freshness::default() })?;
    cache.keep_for_this_run(item.id);
    let mut writer = FileWriter::new(Arc::new(CachedFile::new(cache.clone(), &item)), 0)?;
    writer.write(module)?;
    writer.checkpoint().map(|()| item.id)
}

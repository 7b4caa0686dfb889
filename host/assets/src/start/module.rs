//! A loose game's module, which is stored only once all of it has come and it looks like one.

use std::io;
use std::sync::Arc;

use brinebox_core::assets::offline::SNIFFED_BYTES;
use brinebox_core::assets::{FileVersion, Progress};
use brinebox_fetch::download::{self, Downloader, FileStream, RetryPolicy, SizeLimit};
use brinebox_fetch::{AddressSpace, Provenance, Url};
use brinebox_store::cache::{
    CachedFile, FileWriter, Freshness, GameCache, Item, ItemId, ItemKind, ItemLabel, MODULE_BASE,
    pending_base,
};

use super::resolver::{GameResolver, uncached};
use crate::LoadError;
use crate::loose::ServedModule;

pub struct Module {
    pub bytes: Vec<u8>,
    pub served: ServedModule,
    /// If another build of this name plays offline: the item that waits to replace that, or why
    /// there is none.
    pub pending: Option<io::Result<ItemId>>,
}

/// The build that plays offline.
pub fn find_stored(cache: &Arc<GameCache>, name: &str) -> io::Result<Option<(Vec<u8>, Item)>> {
    let mut items = cache.versions_of(MODULE_BASE, name)?.into_iter().rev();
    Ok(items.find_map(|item| Some((CachedFile::new(cache.clone(), &item).read_whole()?, item))))
}

/// The same, for a run that may play it.
pub fn stored(cache: &Arc<GameCache>, name: &str) -> io::Result<Option<(Vec<u8>, FileVersion)>> {
    Ok(find_stored(cache, name)?.map(|(module, item)| {
        cache.keep_for_this_run(item.id);
        (module, item.label.version)
    }))
}

/// Gives the module, and where it really came from.
pub async fn fetch(
    resolver: &GameResolver<'_>,
    downloader: &Arc<Downloader>,
    cache: &Arc<GameCache>,
    url: &Url,
    name: &str,
) -> Result<(Module, Provenance), LoadError> {
    let limit = resolver.setup.limits.module_bytes;
    let stored = stored(cache, name)?;
    let policy = if stored.is_some() { resolver.policy } else { RetryPolicy::Full };
    let version = stored.as_ref().map(|(_, version)| version);
    let (response, is_unchanged) =
        downloader.revalidate(url, uncached(download::request_whole(url)), version, policy).await?;
    let mut provenance = response.provenance();
    let served =
        |version| ServedModule { downloader: downloader.clone(), url: url.clone(), version };
    if is_unchanged && let Some((bytes, version)) = stored {
        // A name that now leads to this machine must not lend its reach to what came from afar.
        let earlier =
            resolver.stored.map_or(AddressSpace::Public, |record| record.provenance.space);
        provenance.space = provenance.space.min(earlier);
        LoadError::check_module(url, &bytes, limit)?;
        return Ok((Module { bytes, served: served(version), pending: None }, provenance));
    }
    let mut stream =
        FileStream::begin(downloader, url, response, SizeLimit(limit, Some("--max-module")))
            .await?;
    LoadError::check_module(url, &stream.peek(SNIFFED_BYTES).await?, u64::MAX)?;
    let total = stream.version.size;
    let report = |stored| (resolver.setup.on_progress)(&Progress { stored, total, error: None });
    let bytes = stream.read_to_end(report).await?;
    let version = FileVersion { size: Some(bytes.len() as u64), ..stream.version };
    let is_update = stored.is_some_and(|(stored, _)| stored != bytes);
    let base = if is_update { pending_base(MODULE_BASE) } else { MODULE_BASE.into() };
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
    version: FileVersion,
) -> io::Result<ItemId> {
    // It makes no room: which version must be spared is not known yet, and the run's end trims.
    let (name, kind) = (name.into(), ItemKind::File);
    let item =
        cache.add(ItemLabel { base, name, kind, version, freshness: Freshness::default() })?;
    cache.keep_for_this_run(item.id);
    let mut writer = FileWriter::new(Arc::new(CachedFile::new(cache.clone(), &item)), 0)?;
    writer.write(module)?;
    writer.checkpoint().map(|()| item.id)
}

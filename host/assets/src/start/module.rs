//! A loose game's module, which is stored only once all of it has come and it looks like one.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use brinebox_core::assets::Progress;
use brinebox_fetch::{AddressSpace, Provenance, Url};
use brinebox_store::cache::{
    CachedFile, FileWriter, Freshness, GameCache, ItemKind, Label, Version,
};

use super::entry::{Entry, uncached};
use crate::LoadError;
use crate::error::SNIFFED_BYTES;
use crate::http::{self, Effort, Limit, Link, Stream};

/// Apart from the assets, which a game can have fetched from anywhere that allows it.
pub const BASE: &str = "module";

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
) -> Result<(Vec<u8>, Provenance), LoadError> {
    let limit = entry.setup.limits.module_bytes;
    let stored = stored(cache, name)?;
    let effort = if stored.is_some() { entry.effort } else { Effort::Full };
    let version = stored.as_ref().map(|(_, version)| version);
    let (response, is_unchanged) =
        link.revalidate(url, uncached(http::request_whole(url)), version, effort).await?;
    let mut provenance = response.provenance();
    if let Some((module, _)) = stored.filter(|_| is_unchanged) {
        // A name that now leads to this machine must not lend its reach to what came from afar.
        let earlier = entry.stored.map_or(AddressSpace::Public, |record| record.provenance.space);
        provenance.space = provenance.space.min(earlier);
        LoadError::check_module(url, &module, limit)?;
        return Ok((module, provenance));
    }
    let mut stream = Stream::begin(link, url, response, Limit(limit, Some("--max-module"))).await?;
    LoadError::check_module(url, &stream.peek(SNIFFED_BYTES).await?, u64::MAX)?;
    let total = stream.version.size;
    let report = |stored| (entry.setup.on_progress)(&Progress { stored, total, error: None });
    let module = stream.read_to_end(report).await?;
    if let Err(error) = store(cache, name, &module, stream.version) {
        tracing::warn!("cannot keep the game for offline play: {error}; free some disk space");
    }
    Ok((module, provenance))
}

fn store(cache: &Arc<GameCache>, name: &str, module: &[u8], version: Version) -> io::Result<()> {
    let size = module.len() as u64;
    cache.make_room(size, HashSet::new)?;
    let (base, name, kind) = (BASE.into(), name.into(), ItemKind::File);
    let version = Version { size: Some(size), ..version };
    let item = cache.add(Label { base, name, kind, version, freshness: Freshness::default() })?;
    cache.keep_for_this_run(item.id);
    let mut writer = FileWriter::new(Arc::new(CachedFile::new(cache.clone(), &item)), 0)?;
    writer.write(module)?;
    writer.checkpoint()
}

//! What the cache has of the version that a URL plays offline, when its server has another.

use std::io;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::Predecessor;
use brinebox_store::cache::{CachedChunks, Files, GameCache, Item, ItemKind};

use super::{StartRecord, module};

/// `cache` is that of the stored version's game, and spares the version until it is replaced.
/// It also gives the version's files, and whether each is whole.
pub fn survey(
    stored: &StartRecord,
    cache: &Arc<GameCache>,
) -> io::Result<(Predecessor, Vec<(GamePath, bool)>)> {
    match &stored.files {
        Files::Packed { manifest, .. } => {
            let chunks = CachedChunks::new(cache.clone())?;
            let Some(stored) = chunks.stored_version(manifest) else {
                return Ok((Predecessor::None, Vec::new()));
            };
            let files = stored.layout.files().map(|(path, _)| (path.clone(), stored.is_whole));
            Ok((stored.as_predecessor(&chunks), files.collect()))
        }
        Files::Loose { module, assets } => {
            let Some((_, module)) = module::find_stored(cache, module)? else {
                return Ok((Predecessor::None, Vec::new()));
            };
            cache.note_use(module.id);
            let mut items = cache.items_below(assets.as_str())?;
            items.retain(|item| item.label.kind == ItemKind::File);
            items.iter().chain([&module]).for_each(|item| cache.spare_until_replaced(item.id));
            let is_whole = items.iter().all(Item::is_whole);
            let file =
                |item: &Item| Some((item.label.name.clone().try_into().ok()?, item.is_whole()));
            let predecessor = if is_whole { Predecessor::Whole } else { Predecessor::Partial };
            Ok((predecessor, items.iter().filter_map(file).collect()))
        }
    }
}

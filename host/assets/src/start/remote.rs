//! Starts a game from a URL: the server's version if that can be had, or else the stored one.

use std::sync::Arc;

use brinebox_core::assets::packed::PackError;
use brinebox_fetch::{Client, Url};
use brinebox_store::cache::{Cache, GameCache};

use super::entry::{self, Entry};
use super::{Files, Setup, StartRecord, module};
use crate::LoadError;
use crate::http::{Counters, Effort, Link};
use crate::packed::PackedRun;
use crate::tasks::Tasks;

pub struct Started {
    pub record: StartRecord,
    pub module: Vec<u8>,
    pub cache: Arc<GameCache>,
    pub client: Client,
    /// To the game's own origin.
    pub link: Arc<Link>,
    pub packed: Option<Arc<PackedRun>>,
}

struct Starter<'a> {
    entry: Entry<'a>,
    tasks: &'a Arc<Tasks>,
}

pub fn start(
    url: &Url,
    cache: Arc<Cache>,
    tasks: &Arc<Tasks>,
    counters: &Arc<Counters>,
    setup: &Setup,
) -> Result<Started, LoadError> {
    let stored =
        entry::names(url).iter().find_map(|name| StartRecord::find(&cache, name).transpose());
    let stored = stored.transpose()?;
    let link = Link::new(setup.network.clone(), None, counters.clone());
    let effort = if stored.is_some() { Effort::Brief } else { Effort::Full };
    let starter =
        Starter { entry: Entry { cache, link, effort, stored: stored.as_ref(), setup }, tasks };
    if setup.network.settings().offline {
        let started = stored.as_ref().map(|stored| starter.stored(stored)).transpose()?;
        return started.flatten().ok_or_else(|| LoadError::NotCached(url.to_string()));
    }
    let error = match starter.online(url) {
        Ok(started) => return Ok(started),
        Err(error) => error,
    };
    let may_fall_back = match &error {
        LoadError::Server(trouble) => trouble.is_outage(),
        LoadError::Packed { cause, .. } => matches!(cause, PackError::Unavailable { .. }),
        _ => false,
    };
    if let Some(stored) = &stored
        && may_fall_back
        && let Ok(Some(started)) = starter.stored(stored)
    {
        match error {
            LoadError::Server(trouble) => tracing::info!("playing the stored version: {trouble}"),
            _ => tracing::info!("playing the stored version, since the new one cannot be loaded"),
        }
        return Ok(started);
    }
    if stored.is_some() && !may_fall_back {
        tracing::info!("an earlier version of this game is stored; --offline plays that");
    }
    Err(error)
}

impl Starter<'_> {
    fn online(&self, url: &Url) -> Result<Started, LoadError> {
        let found = self.entry.setup.runtime.block_on(self.entry.find(url))?;
        let (client, link) = self.connect(&found.record);
        link.learn_from(&self.entry.link);
        match found.module {
            Some((module, cache)) => {
                found.record.save(&cache);
                Ok(Started { record: found.record, module, cache, client, link, packed: None })
            }
            None => self.packed(found.record, client, link),
        }
    }

    /// `None` if its module has left the cache.
    fn stored(&self, record: &StartRecord) -> Result<Option<Started>, LoadError> {
        let (client, link) = self.connect(record);
        link.give_up();
        let Files::Loose { module, .. } = &record.files else {
            return self.packed(record.clone(), client, link).map(Some);
        };
        let cache = GameCache::new(self.entry.cache.clone(), record.key());
        let Some((module, _)) = module::stored(&cache, module)? else { return Ok(None) };
        record.save(&cache);
        Ok(Some(Started { record: record.clone(), module, cache, client, link, packed: None }))
    }

    fn packed(
        &self,
        record: StartRecord,
        client: Client,
        link: Arc<Link>,
    ) -> Result<Started, LoadError> {
        let Entry { cache, stored, setup, .. } = &self.entry;
        let cache = GameCache::new(cache.clone(), record.key());
        let offline = stored.filter(|stored| stored.key == record.key).cloned();
        let (run, module) = PackedRun::load(
            record.clone(),
            offline,
            link.clone(),
            self.tasks.clone(),
            cache.clone(),
            setup,
        )?;
        Ok(Started { record, module, cache, client, link, packed: Some(run) })
    }

    fn connect(&self, record: &StartRecord) -> (Client, Arc<Link>) {
        let network = &self.entry.setup.network;
        let client = network.client(record.provenance.clone());
        (client.clone(), Link::new(network.clone(), Some(client), self.entry.link.counters.clone()))
    }
}

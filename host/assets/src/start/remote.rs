//! Starts a game from a URL: the server's version if that can be had, or else the stored one.

use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::{Predecessor, stand_in_notice};
use brinebox_fetch::{Client, Url};
use brinebox_store::cache::{Cache, GameCache};

use super::entry::{self, Entry};
use super::module::{self, Module};
use super::{Files, Setup, StartRecord, predecessor};
use crate::LoadError;
use crate::http::{Counters, Effort, Link};
use crate::loose::{Outset, ServedModule, Update};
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
    /// For a loose game's own assets.
    pub outset: Outset,
    /// The stored version plays for want of the server's, and through no fault of the cache.
    pub lacks_server: bool,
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
    let Some(Ok(Some(mut started))) = stored.as_ref().map(|stored| starter.stored(stored)) else {
        return Err(error);
    };
    started.lacks_server = !matches!(error, LoadError::Cache(_));
    let notice = stand_in_notice(&error.as_answer(url));
    match error {
        LoadError::Server(trouble) if trouble.is_outage() => tracing::info!("{notice}"),
        _ => tracing::warn!("{notice}"),
    }
    Ok(started)
}

impl Starter<'_> {
    fn online(&self, url: &Url) -> Result<Started, LoadError> {
        let found = self.entry.setup.runtime.block_on(self.entry.find(url))?;
        let (record, (client, link)) = (found.record.clone(), self.connect(&found.record));
        link.reach.learn_from(&self.entry.link.reach);
        let Some((Module { bytes: module, served, pending }, cache)) = found.module else {
            return self.packed(record, client, link);
        };
        let (predecessor, files) = self.predecessor(&record, &cache)?;
        let is_update = pending.is_some() || predecessor != Predecessor::None;
        if !is_update {
            record.save(&cache);
        }
        let update = is_update.then(|| Update { record: record.clone(), module: pending, files });
        let outset = Outset { module: Some(served), update, is_stand_in: false };
        Ok(Started {
            record,
            module,
            cache,
            client,
            link,
            packed: None,
            outset,
            lacks_server: false,
        })
    }

    /// `None` if its module has left the cache.
    fn stored(&self, record: &StartRecord) -> Result<Option<Started>, LoadError> {
        let (record, (client, link)) = (record.clone(), self.connect(record));
        link.reach.give_up();
        let Files::Loose { module: name, .. } = &record.files else {
            return self.packed(record, client, link).map(Some);
        };
        let cache = GameCache::new(self.entry.cache.clone(), record.key());
        let Some((module, version)) = module::stored(&cache, name)? else { return Ok(None) };
        record.save(&cache);
        let served = name.parse().ok().map(|url| ServedModule { link: link.clone(), url, version });
        let outset = Outset { module: served, update: None, is_stand_in: true };
        Ok(Some(Started {
            record,
            module,
            cache,
            client,
            link,
            packed: None,
            outset,
            lacks_server: false,
        }))
    }

    fn packed(
        &self,
        record: StartRecord,
        client: Client,
        link: Arc<Link>,
    ) -> Result<Started, LoadError> {
        let cache = GameCache::new(self.entry.cache.clone(), record.key());
        let (predecessor, _) = self.predecessor(&record, &cache)?;
        let (tasks, setup) = (self.tasks.clone(), self.entry.setup);
        let (run, module) = PackedRun::load(
            record.clone(),
            predecessor,
            link.clone(),
            tasks,
            cache.clone(),
            setup,
        )?;
        let outset = Outset::default();
        Ok(Started {
            record,
            module,
            cache,
            client,
            link,
            packed: Some(run),
            outset,
            lacks_server: false,
        })
    }

    /// As [`predecessor::survey`], for what `record` would replace.
    fn predecessor(
        &self,
        record: &StartRecord,
        cache: &Arc<GameCache>,
    ) -> std::io::Result<(Predecessor, Vec<(GamePath, bool)>)> {
        match self.entry.stored {
            Some(stored) if stored.key != record.key => {
                let earlier = GameCache::new(self.entry.cache.clone(), stored.key());
                if earlier.is_pinned()? {
                    cache.begin_pinning();
                }
                predecessor::survey(stored, &earlier)
            }
            Some(stored) if stored.files != record.files || stored.args != record.args => {
                predecessor::survey(stored, cache)
            }
            _ => Ok((Predecessor::None, Vec::new())),
        }
    }

    fn connect(&self, record: &StartRecord) -> (Client, Arc<Link>) {
        let network = &self.entry.setup.network;
        let client = network.client(record.provenance.clone());
        (client.clone(), Link::new(network.clone(), Some(client), self.entry.link.counters.clone()))
    }
}

//! Starts a game from a URL: the server's version if that can be had, or else the stored one.

use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::{Predecessor, stand_in_notice};
use brinebox_fetch::download::{Downloader, RetryPolicy, TrafficCounters};
use brinebox_fetch::{Client, Url};
use brinebox_store::cache::{Cache, Files, GameCache};

use super::module::{self, Module};
use super::resolver::{self, GameResolver};
use super::{Setup, StartRecord, predecessor};
use crate::LoadError;
use crate::loose::{ServedModule, StartState, Update};
use crate::packed::PackedRun;
use crate::tasks::Tasks;

pub struct Started {
    pub record: StartRecord,
    pub module: Vec<u8>,
    pub cache: Arc<GameCache>,
    pub client: Client,
    /// To the game's own origin.
    pub downloader: Arc<Downloader>,
    pub packed: Option<Arc<PackedRun>>,
    /// For a loose game's own assets.
    pub start: StartState,
    /// The stored version plays for want of the server's, and through no fault of the cache.
    pub lacks_server: bool,
}

struct Starter<'a> {
    resolver: GameResolver<'a>,
    tasks: &'a Arc<Tasks>,
}

pub fn start(
    url: &Url,
    cache: Arc<Cache>,
    tasks: &Arc<Tasks>,
    counters: &Arc<TrafficCounters>,
    setup: &Setup,
) -> Result<Started, LoadError> {
    let stored =
        resolver::names(url).iter().find_map(|name| StartRecord::find(&cache, name).transpose());
    let stored = stored.transpose()?;
    let downloader = Downloader::new(setup.network.clone(), None, counters.clone());
    let policy = if stored.is_some() { RetryPolicy::Brief } else { RetryPolicy::Full };
    let starter = Starter {
        resolver: GameResolver { cache, downloader, policy, stored: stored.as_ref(), setup },
        tasks,
    };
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
        LoadError::Server(error) if error.is_outage() => tracing::info!("{notice}"),
        _ => tracing::warn!("{notice}"),
    }
    Ok(started)
}

impl Starter<'_> {
    fn online(&self, url: &Url) -> Result<Started, LoadError> {
        let found = self.resolver.setup.runtime.block_on(self.resolver.find(url))?;
        let (record, (client, downloader)) = (found.record.clone(), self.connect(&found.record));
        downloader.reachability.learn_from(&self.resolver.downloader.reachability);
        let Some((Module { bytes: module, served, pending }, cache)) = found.module else {
            return self.packed(record, client, downloader);
        };
        let (predecessor, files) = self.predecessor(&record, &cache)?;
        let is_update = pending.is_some() || predecessor != Predecessor::None;
        if !is_update {
            record.save(&cache);
        }
        let update = is_update.then(|| Update { record: record.clone(), module: pending, files });
        let start = StartState { module: Some(served), update, is_stand_in: false };
        Ok(Started {
            record,
            module,
            cache,
            client,
            downloader,
            packed: None,
            start,
            lacks_server: false,
        })
    }

    /// `None` if its module has left the cache.
    fn stored(&self, record: &StartRecord) -> Result<Option<Started>, LoadError> {
        let (record, (client, downloader)) = (record.clone(), self.connect(record));
        downloader.reachability.give_up();
        let Files::Loose { module: name, .. } = &record.files else {
            return self.packed(record, client, downloader).map(Some);
        };
        let cache = GameCache::new(self.resolver.cache.clone(), record.key());
        let Some((module, version)) = module::stored(&cache, name)? else { return Ok(None) };
        record.save(&cache);
        let served = name.parse().ok().map(|url| ServedModule {
            downloader: downloader.clone(),
            url,
            version,
        });
        let start = StartState { module: served, update: None, is_stand_in: true };
        Ok(Some(Started {
            record,
            module,
            cache,
            client,
            downloader,
            packed: None,
            start,
            lacks_server: false,
        }))
    }

    fn packed(
        &self,
        record: StartRecord,
        client: Client,
        downloader: Arc<Downloader>,
    ) -> Result<Started, LoadError> {
        let cache = GameCache::new(self.resolver.cache.clone(), record.key());
        let (predecessor, _) = self.predecessor(&record, &cache)?;
        let (tasks, setup) = (self.tasks.clone(), self.resolver.setup);
        let (run, module) = PackedRun::load(
            record.clone(),
            predecessor,
            downloader.clone(),
            tasks,
            cache.clone(),
            setup,
        )?;
        let start = StartState::default();
        Ok(Started {
            record,
            module,
            cache,
            client,
            downloader,
            packed: Some(run),
            start,
            lacks_server: false,
        })
    }

    /// As [`predecessor::survey`], for what `record` would replace.
    fn predecessor(
        &self,
        record: &StartRecord,
        cache: &Arc<GameCache>,
    ) -> std::io::Result<(Predecessor, Vec<(GamePath, bool)>)> {
        match self.resolver.stored {
            Some(stored) if stored.key != record.key => {
                let earlier = GameCache::new(self.resolver.cache.clone(), stored.key());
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

    fn connect(&self, record: &StartRecord) -> (Client, Arc<Downloader>) {
        let network = &self.resolver.setup.network;
        let client = network.client(record.provenance.clone());
        (
            client.clone(),
            Downloader::new(
                network.clone(),
                Some(client),
                self.resolver.downloader.counters.clone(),
            ),
        )
    }
}

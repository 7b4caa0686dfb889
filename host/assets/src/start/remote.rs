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
    let policy = RetryPolicy::with_stored_copy(stored.is_some());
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
        let mut started = self.connect(found.record);
        started.downloader.reachability.learn_from(&self.resolver.downloader.reachability);
        let Some((Module { bytes, served, pending }, cache)) = found.module else {
            return self.packed(started);
        };
        (started.module, started.cache) = (bytes, cache);
        let Started { record, cache, .. } = &started;
        let (predecessor, files) = self.predecessor(record, cache)?;
        let is_update = pending.is_some() || predecessor != Predecessor::None;
        if !is_update {
            record.save(cache);
        }
        let update = is_update.then(|| Update { record: record.clone(), module: pending, files });
        started.start = StartState { module: Some(served), update, is_stand_in: false };
        Ok(started)
    }

    /// `None` if its module has left the cache.
    fn stored(&self, record: &StartRecord) -> Result<Option<Started>, LoadError> {
        let started = self.connect(record.clone());
        started.downloader.reachability.give_up();
        let Files::Loose { module: name, .. } = &record.files else {
            return self.packed(started).map(Some);
        };
        let Some((module, version)) = module::stored(&started.cache, name)? else {
            return Ok(None);
        };
        record.save(&started.cache);
        let downloader = started.downloader.clone();
        let served = name.parse().ok().map(|url| ServedModule { downloader, url, version });
        let start = StartState { module: served, update: None, is_stand_in: true };
        Ok(Some(Started { module, start, ..started }))
    }

    fn packed(&self, started: Started) -> Result<Started, LoadError> {
        let Started { record, cache, downloader, .. } = &started;
        let (predecessor, _) = self.predecessor(record, cache)?;
        let (run, module) = PackedRun::load(
            record.clone(),
            predecessor,
            downloader.clone(),
            self.tasks.clone(),
            cache.clone(),
            self.resolver.setup,
        )?;
        Ok(Started { module, packed: Some(run), ..started })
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

    /// The game's cache and its way to its server. The caller adds the module.
    fn connect(&self, record: StartRecord) -> Started {
        let GameResolver { cache, downloader, setup, .. } = &self.resolver;
        let client = setup.network.client(record.provenance.clone());
        let counters = downloader.counters.clone();
        Started {
            cache: GameCache::new(cache.clone(), record.key()),
            downloader: Downloader::new(setup.network.clone(), Some(client.clone()), counters),
            record,
            client,
            module: Vec::new(),
            packed: None,
            start: StartState::default(),
            lacks_server: false,
        }
    }
}

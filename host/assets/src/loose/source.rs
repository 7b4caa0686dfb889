use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use brinebox_core::GamePath;
use brinebox_core::assets::{
    Asset, AssetError, AssetJob, AssetSource, AssetStats, Kind, Need, Progress, Unready,
};
use brinebox_core::job::Completion;
use brinebox_fetch::Url;
use brinebox_store::cache::{GameCache, Item};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::names::{Check, Known, Name, Names};
use super::{FAILURE_LIFE, FILLS, Site};
use crate::Setup;
use crate::http::{Link, Trouble};
use crate::tasks::Tasks;

/// Past this many, a job completes at once with nothing done, and its caller asks again.
const MOST_JOBS: usize = 65_536;

pub struct LooseAssets {
    site: Arc<Site>,
    /// The last asset that a call waited for, while it waits. Each job in progress holds a clone.
    awaited: Arc<Mutex<Option<GamePath>>>,
}

impl LooseAssets {
    /// It starts to check what the last run used.
    pub fn new(
        base: Url,
        link: Arc<Link>,
        cache: Arc<GameCache>,
        tasks: Arc<Tasks>,
        module: &[u8],
        setup: &Setup,
    ) -> io::Result<Self> {
        let mut stored = BTreeMap::<GamePath, Vec<Item>>::new();
        for item in cache.items_below(base.as_str())? {
            if let Ok(path) = GamePath::try_from(item.label.name.clone()) {
                stored.entry(path).or_default().push(item);
            }
        }
        let requests = setup.limits.requests as usize;
        let site = Arc::new(Site {
            base,
            link,
            cache,
            tasks,
            module: (module.len() as u64) << 32 | u64::from(crc32fast::hash(module)),
            unsized_limit: setup.unsized_bytes,
            names: Mutex::default(),
            urgent: Semaphore::new(requests),
            early: Semaphore::new((requests * 3).div_ceil(4)),
            fills: Semaphore::new(FILLS),
            used: 0.into(),
            missed: 0.into(),
        });
        let last_run = stored.values().flatten().map(|item| item.run).max();
        let mut names = site.names.lock();
        for (path, items) in stored {
            let is_due = items.iter().any(|item| Some(item.run) == last_run)
                && site.trusted(&items).is_none();
            names.set(&path, Name::Stored(items));
            if is_due {
                site.check(&mut names, &path, None);
            }
        }
        drop(names);
        Ok(Self { site, awaited: Arc::default() })
    }

    /// Starts a job, and returns at once.
    pub fn start(&self, AssetJob { path, need }: AssetJob, completion: Completion) {
        if Arc::strong_count(&self.awaited) > MOST_JOBS {
            return;
        }
        let (awaited, own) = (self.awaited.clone(), (need != Need::Whole).then(|| path.clone()));
        if own.is_some() {
            awaited.lock().clone_from(&own);
        }
        let completion = Completion::new(move || {
            awaited.lock().take_if(|path| own.as_ref() == Some(path));
            completion.complete();
        });
        let mut names = self.site.names.lock();
        match self.site.settled(&mut names, &path) {
            Some(Ok(Known::File(file))) => {
                drop(names);
                file.want(need, completion);
            }
            Some(_) => {}
            None => self.site.check(&mut names, &path, Some((need, completion))),
        }
    }

    /// The files that this or an earlier run has found.
    pub fn known_files(&self) -> Vec<GamePath> {
        let mut directories = vec![GamePath::root()];
        let mut files = Vec::new();
        while let Some(directory) = directories.pop() {
            for (name, kind) in self.list(&directory) {
                let list = if kind == Kind::File { &mut files } else { &mut directories };
                list.extend(directory.resolve(&name));
            }
        }
        files
    }
}

impl Site {
    /// The answer for a name, if it needs no request.
    fn settled(
        self: &Arc<Self>,
        names: &mut Names,
        path: &GamePath,
    ) -> Option<Result<Known, AssetError>> {
        let own = names.get(path).and_then(|name| {
            if let Name::Stored(items) = name {
                *name = Name::Known(self.recall(path, self.trusted(items)?));
            }
            match name {
                Name::Known(Known::File(file)) if file.is_superseded() => None,
                Name::Known(known) => Some(Ok(known.clone())),
                Name::Failed(error, at) if at.elapsed() < FAILURE_LIFE => Some(Err(error.clone())),
                _ => None,
            }
        });
        // Servers that list no folders answer 404 or 403 for them.
        let is_file = matches!(own, Some(Ok(Known::File(_))));
        if !is_file && names.holds_anything(path) {
            return Some(Ok(Known::Directory(None)));
        }
        own
    }

    /// Has the server asked about a name, once however many wait for it.
    fn check(
        self: &Arc<Self>,
        names: &mut Names,
        path: &GamePath,
        job: Option<(Need, Completion)>,
    ) {
        let is_urgent = job.as_ref().is_some_and(|(need, _)| *need != Need::Whole);
        if let Some(Name::Checking(check)) = names.get(path) {
            check.waiters.extend(job);
            if !is_urgent || std::mem::replace(&mut check.is_urgent, true) {
                return;
            }
        } else {
            let stored = match names.get(path) {
                Some(Name::Stored(items)) => std::mem::take(items),
                _ => Vec::new(),
            };
            let waiters = Vec::from_iter(job);
            names.set(
                path,
                Name::Checking(Check { waiters, stored, is_urgent, has_started: false }),
            );
        }
        let (site, path) = (self.clone(), path.clone());
        self.tasks.spawn(async move {
            let _place = if is_urgent { &site.urgent } else { &site.early }.acquire().await;
            let is_ours = match site.names.lock().get(&path) {
                Some(Name::Checking(check)) => !std::mem::replace(&mut check.has_started, true),
                _ => false,
            };
            if is_ours {
                // Boxed, so that a task is small until it has its place.
                Box::pin(site.discover(&path)).await;
            }
        });
    }
}

impl AssetSource for LooseAssets {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        let site = &self.site;
        let wait = || Unready::Wait(AssetJob { path: path.clone(), need: Need::Entry });
        let known = site.settled(&mut site.names.lock(), path).ok_or_else(wait)??;
        known.item().into_iter().for_each(|item| site.cache.note_use(item));
        match known {
            Known::File(file) => match file.open() {
                Ok(handle) => Ok(Asset::File(handle)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => Err(wait()),
                Err(error) => {
                    tracing::warn!("cannot open {path} in the cache: {error}");
                    Err(Trouble::Cache(error).for_game(path).into())
                }
            },
            Known::Directory(_) => Ok(Asset::Directory),
            Known::Absent(error, _) => Err(error.into()),
        }
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        self.site.names.lock().kind(path)
    }

    fn knows_all_names(&self) -> bool {
        false
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        self.site.names.lock().list(directory)
    }

    fn progress(&self, path: &GamePath) -> Progress {
        self.site.names.lock().get(path).map(|name| name.progress()).unwrap_or_default()
    }

    fn stats(&self) -> AssetStats {
        let traffic = self.site.link.counters.traffic();
        let cache_misses = self.site.missed.load(Relaxed);
        let awaited = self.awaited.lock().clone();
        AssetStats {
            cache_hits: self.site.used.load(Relaxed).saturating_sub(cache_misses),
            cache_misses,
            requests: traffic.requests,
            bytes_downloaded: traffic.bytes,
            awaited: awaited.map(|path| (path.clone(), self.progress(&path))),
        }
    }

    fn first_frame_shown(&self) {
        // So that the next run starts well even if this one is killed.
        let cache = self.site.cache.clone();
        self.site.tasks.spawn(async move { drop(cache.flush_uses()) });
    }
}

//! One run of a packed game: its loader's thread, and which version is left to play offline.

use std::sync::Arc;
use std::time::Instant;

use brinebox_core::assets::Progress;
use brinebox_core::assets::packed::{Driver, Loader, Next, PackedAssets};
use brinebox_core::assets::retry::fill_pause;
use brinebox_store::cache::GameCache;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::driver::NetworkDriver;
use super::{CachedChunks, drop_unused_chunks};
use crate::http::Link;
use crate::start::{Files, StartRecord};
use crate::tasks::Tasks;
use crate::{LoadError, Setup};

pub struct PackedRun {
    pub assets: Arc<PackedAssets>,
    driver: Arc<NetworkDriver>,
    cache: Arc<GameCache>,
    state: Mutex<State>,
    /// Signalled whenever the loader has nothing more to do for now.
    rested: Condvar,
}

struct State {
    loader: Loader,
    /// This version, and the one that would be played offline now.
    record: StartRecord,
    offline: Option<StartRecord>,
    rests: u64,
    is_over: bool,
}

impl PackedRun {
    /// Blocks until the game can start, and gives its module.
    pub fn load(
        record: StartRecord,
        offline: Option<StartRecord>,
        link: Arc<Link>,
        tasks: Arc<Tasks>,
        cache: Arc<GameCache>,
        setup: &Setup,
    ) -> Result<(Arc<Self>, Vec<u8>), LoadError> {
        let Files::Packed { base, manifest } = &record.files.clone() else {
            unreachable!("a loose game's module is loaded with its entry")
        };
        let refused = LoadError::packed(base);
        let store = Arc::new(CachedChunks::new(cache.clone())?);
        let driver = Arc::new(NetworkDriver::new(base.clone(), link, tasks));
        let mut loader =
            Loader::new(manifest, setup.limits, store, driver.clone()).map_err(&refused)?;
        let (module, assets) = loop {
            match loader.poll().map_err(&refused)? {
                Next::Download(download) => driver.start(download),
                Next::Ready { module, assets } => break (module, assets),
                Next::Idle => {
                    (setup.on_progress)(&loader.progress());
                    driver.wait_for_wake(None);
                }
                Next::Again | Next::Whole => {}
            }
        };
        // Until the update is whole too, the version that was pinned stays the one to play offline.
        if cache.is_pinned()? {
            assets.fill();
        }
        let mut state = State { loader, record, offline, rests: 0, is_over: false };
        if state.offline.as_ref().is_none_or(|offline| offline.manifest() == Some(manifest)) {
            state.record.is_whole = state.offline.as_ref().is_some_and(|offline| offline.is_whole);
            state.keep_for_offline(&cache);
        }
        let run =
            Arc::new(Self { assets, driver, cache, state: state.into(), rested: Condvar::new() });
        let thread = std::thread::Builder::new().name("packed assets".into());
        let (serving, may_resume) = (run.clone(), !setup.network.settings().offline);
        thread.spawn(move || serving.serve(may_resume))?;
        Ok((run, module))
    }

    fn serve(&self, may_resume: bool) {
        let mut state = self.state.lock();
        let (mut resumptions, mut resume_at) = (0, None);
        while !state.is_over {
            if resume_at.take_if(|at| *at <= Instant::now()).is_some() {
                state.loader.resume_fill();
                resumptions += 1;
            }
            if !self.poll(&mut state) {
                state.rests += 1;
                self.rested.notify_all();
                if may_resume && state.loader.is_fill_interrupted() {
                    resume_at.get_or_insert(Instant::now() + fill_pause(resumptions));
                }
                MutexGuard::unlocked(&mut state, || self.driver.wait_for_wake(resume_at));
            }
            MutexGuard::bump(&mut state);
        }
    }

    /// Whether there may be more to do.
    fn poll(&self, state: &mut State) -> bool {
        match state.loader.poll() {
            Ok(Next::Download(download)) => self.driver.start(download),
            Ok(Next::Whole) if !std::mem::replace(&mut state.record.is_whole, true) => {
                state.keep_for_offline(&self.cache);
                // Offline, what looks unused may be the next version, half fetched.
                if self.driver.is_online()
                    && let Err(error) = drop_unused_chunks(&self.cache)
                {
                    tracing::warn!(
                        "cannot drop the game's earlier version from the cache: {error}"
                    );
                }
            }
            Ok(Next::Again | Next::Whole) => {}
            Ok(Next::Idle | Next::Ready { .. }) | Err(_) => return false,
        }
        true
    }

    /// Fetches all of the game, and gives how far that got.
    pub fn fill(&self, on_progress: &dyn Fn(&Progress)) -> Progress {
        let mut state = self.state.lock();
        let asked = state.rests;
        self.assets.fill();
        loop {
            self.rested.wait(&mut state);
            let progress = state.loader.progress();
            on_progress(&progress);
            if state.rests > asked && !state.loader.is_downloading() && !self.poll(&mut state) {
                return state.loader.progress();
            }
        }
    }

    /// Call it before the downloads are stopped, which would look like a failure.
    pub fn finish(&self) {
        let mut state = self.state.lock();
        state.is_over = true;
        self.poll(&mut state);
        let is_update = |offline: &&StartRecord| offline.manifest() != state.record.manifest();
        if let Some(previous) = state.offline.as_ref().filter(is_update)
            && state.loader.supersedes(previous.is_whole)
        {
            state.keep_for_offline(&self.cache);
        }
        self.driver.wake();
    }
}

impl State {
    fn keep_for_offline(&mut self, cache: &GameCache) {
        self.record.save(cache);
        self.offline = Some(self.record.clone());
    }
}

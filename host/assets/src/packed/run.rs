//! One run of a packed game: the thread that polls its session.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use brinebox_core::assets::Progress;
use brinebox_core::assets::offline::Predecessor;
use brinebox_core::assets::packed::{Driver, Next, PackedAssets, Promotion, Session};
use brinebox_fetch::download::Downloader;
use brinebox_store::cache::{CachedChunks, Files, GameCache, drop_unused_chunks};
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::driver::NetworkDriver;
use crate::pin::PROGRESS_STEP;
use crate::start::StartRecord;
use crate::tasks::Tasks;
use crate::{LoadError, Setup};

pub struct PackedRun {
    pub assets: Arc<PackedAssets>,
    driver: Arc<NetworkDriver>,
    cache: Arc<GameCache>,
    record: StartRecord,
    is_update: bool,
    state: Mutex<State>,
    /// Signalled whenever the loader has nothing more to do for now.
    rested: Condvar,
}

struct State {
    session: Session,
    rests: u64,
    is_over: bool,
}

impl PackedRun {
    /// Blocks until the game can start, and gives its module.
    pub fn load(
        record: StartRecord,
        predecessor: Predecessor,
        downloader: Arc<Downloader>,
        tasks: Arc<Tasks>,
        cache: Arc<GameCache>,
        setup: &Setup,
    ) -> Result<(Arc<Self>, Vec<u8>), LoadError> {
        let Files::Packed { base, manifest } = &record.files.clone() else {
            unreachable!("a loose game's module is loaded as its URL is resolved")
        };
        let refused = LoadError::packed(base);
        let store = Arc::new(CachedChunks::new(cache.clone())?);
        let driver = Arc::new(NetworkDriver::new(base.clone(), downloader, tasks));
        let is_new_player = store.was_empty();
        let mut session = Session::new(manifest, predecessor, setup.limits, store, driver.clone())
            .map_err(&refused)?;
        if let Some(start) = manifest.start.as_ref().filter(|_| is_new_player && driver.is_online())
        {
            // Each holds its place among the requests until the index has come, so that needs one too.
            let spare = setup.limits.requests.saturating_sub(1) as usize;
            start.first_requests().take(spare).for_each(|file| driver.give_head_start(file));
        }
        let (module, assets) = loop {
            match session.poll().map_err(&refused)? {
                Next::Download(download) => driver.start(download),
                Next::Ready { module, assets } => break (module, assets),
                Next::Idle => {
                    (setup.on_progress)(&session.loader().progress());
                    driver.wait_for_wake(None);
                }
                Next::Again | Next::Whole => {}
            }
        };
        if cache.is_pinned()? {
            assets.fill();
        }
        let state = State { session, rests: 0, is_over: false }.into();
        let (is_update, rested) = (predecessor != Predecessor::None, Condvar::new());
        let run = Arc::new(Self { assets, driver, cache, record, is_update, state, rested });
        run.promote(&mut run.state.lock().session);
        let serving = run.clone();
        std::thread::Builder::new().name("packed assets".into()).spawn(move || serving.serve())?;
        Ok((run, module))
    }

    fn serve(&self) {
        let mut state = self.state.lock();
        while !state.is_over {
            if !self.poll(&mut state.session) {
                state.rests += 1;
                self.rested.notify_all();
                let alarm = state.session.alarm();
                MutexGuard::unlocked(&mut state, || self.driver.wait_for_wake(alarm));
            }
            MutexGuard::bump(&mut state);
        }
    }

    /// Whether there may be more to do.
    fn poll(&self, session: &mut Session) -> bool {
        let next = session.poll().unwrap_or(Next::Idle);
        let is_idle = matches!(next, Next::Idle);
        if let Next::Download(download) = next {
            self.driver.start(download);
        }
        self.promote(session);
        !is_idle
    }

    fn promote(&self, session: &mut Session) {
        let Some(Promotion { is_whole, drops_the_rest }) = session.take_promotion() else { return };
        let is_saved = StartRecord { is_whole, ..self.record.clone() }.save(&self.cache);
        if is_saved && self.is_update {
            self.cache.release_predecessor();
        }
        if drops_the_rest && let Err(error) = drop_unused_chunks(&self.cache) {
            tracing::warn!("cannot drop the game's earlier version from the cache: {error}");
        }
    }

    /// Fetches all of the game, and gives how far that got.
    pub fn fill(&self, on_progress: &dyn Fn(&Progress)) -> Progress {
        let mut state = self.state.lock();
        let asked = state.rests;
        self.assets.fill();
        let mut next_report = Instant::now();
        loop {
            self.rested.wait(&mut state);
            // Measuring looks at every chunk of the game, and the loader rests after each download.
            if Instant::now() >= next_report {
                on_progress(&state.session.loader().progress());
                next_report = Instant::now() + PROGRESS_STEP;
            }
            let is_quiet = state.rests > asked && !state.session.loader().is_downloading();
            if is_quiet && !self.poll(&mut state.session) {
                return state.session.loader().progress();
            }
        }
    }

    /// By the cache's own word: another process may have evicted what this one stored.
    pub fn is_whole(&self) -> io::Result<bool> {
        let chunks = CachedChunks::new(self.cache.clone())?;
        let stored = self.record.manifest().and_then(|manifest| chunks.stored_version(manifest));
        Ok(stored.is_some_and(|stored| stored.is_whole))
    }

    /// Call it before the downloads are stopped, which would look like a failure.
    pub fn finish(&self, has_played: bool) {
        let mut state = self.state.lock();
        state.is_over = true;
        if has_played {
            state.session.note_played();
        }
        self.poll(&mut state.session);
        self.driver.wake();
    }
}

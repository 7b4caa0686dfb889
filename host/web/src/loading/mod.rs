//! Drives core's loader, tells the page how far it is, and keeps a version to play offline.

mod driver;
mod entry;
mod failure;
mod resumption;
mod trouble;

use std::sync::Arc;
use std::time::Duration;

use brinebox_core::assets::Progress;
use brinebox_core::assets::packed::{Driver, Loader, Next, PackError, PackedAssets};
use brinebox_core::{Game, GamePath, Limits};

pub use entry::Entry;
pub use failure::explain;

use crate::page::{self, Failure, FailureKind, News};
use crate::storage::{Chunks, Home};
use crate::tasks;
use driver::FetchDriver;
use resumption::Resumption;

const PROGRESS_STEP: Duration = Duration::from_millis(100);

pub struct Loading {
    pub entry: Entry,
    limits: Limits,
    loader: Loader,
    chunks: Arc<Chunks>,
    driver: Arc<FetchDriver>,
    /// When progress was last reported, and whether the game was waiting and downloading then.
    reported: Option<(Duration, [bool; 2])>,
}

impl From<PackError> for Failure {
    fn from(error: PackError) -> Self {
        FailureKind::Load.because(error)
    }
}

fn start(
    entry: &Entry,
    chunks: &Arc<Chunks>,
    limits: Limits,
) -> Result<(Arc<FetchDriver>, Loader), PackError> {
    let driver = Arc::new(FetchDriver::new(entry.record.url.clone(), entry.is_online));
    Ok((driver.clone(), Loader::new(&entry.manifest, limits, chunks.clone(), driver)?))
}

impl Loading {
    pub async fn begin(entry: Entry, home: &Home, limits: Limits) -> Result<Self, Failure> {
        let chunks = Arc::new(Chunks::open(home, &limits).await?);
        let (driver, loader) = start(&entry, &chunks, limits)?;
        Ok(Self { entry, limits, loader, chunks, driver, reported: None })
    }

    /// Gives the module and the assets.
    pub async fn until_ready(&mut self) -> Result<(Vec<u8>, Arc<PackedAssets>), Failure> {
        loop {
            match self.loader.poll() {
                Ok(Next::Ready { module, assets }) => {
                    if self.entry.kept.is_none() {
                        self.keep(false).await;
                    }
                    return Ok((module, assets));
                }
                Ok(other) => self.carry_out(other, true, None).await,
                Err(error @ PackError::Unavailable { .. }) if self.entry.fall_back() => {
                    tracing::warn!("playing the stored version, not the new one: {error}");
                    failure::forget_failure();
                    (self.driver, self.loader) = start(&self.entry, &self.chunks, self.limits)?;
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Serves the game's reads until `is_over`.
    pub async fn serve(&mut self, game: &Game, is_over: impl Fn() -> bool) {
        let mut resumption = Resumption::default();
        while !is_over() {
            let next = self.loader.poll().unwrap_or(Next::Idle);
            if matches!(next, Next::Idle) {
                resumption.consider(&mut self.loader);
            }
            // A tab can close at any time. By the first frame it is known if the rest will follow.
            if matches!(next, Next::Idle) && self.entry.previous().is_some() {
                self.consider_update(game.media.frame_times().frames > 0).await;
            }
            let awaited = game.assets.stats().awaited;
            self.carry_out(next, awaited.is_some(), awaited).await;
        }
        self.consider_update(true).await;
    }

    async fn carry_out(&mut self, next: Next, blocking: bool, file: Option<(GamePath, Progress)>) {
        match next {
            Next::Download(download) => self.driver.start(download),
            Next::Again | Next::Ready { .. } => {
                tasks::wake();
                tasks::next_turn().await;
            }
            Next::Whole => {
                self.keep(true).await;
                // Offline, what looks unused may be the next version, half fetched.
                if self.driver.is_online() {
                    self.chunks.keep_only(&self.loader.data_files().collect::<Vec<_>>());
                }
                page::tell(News::Stored(()));
            }
            Next::Idle => {
                self.report(blocking, file);
                tasks::next_turn().await;
            }
        }
    }

    async fn consider_update(&mut self, has_played: bool) {
        let is_superseded =
            |old: &entry::Record| has_played && self.loader.supersedes(old.is_whole);
        if self.entry.previous().is_some_and(is_superseded) {
            self.keep(false).await;
        }
    }

    async fn keep(&mut self, is_whole: bool) {
        if let Err(error) = self.entry.keep(is_whole).await {
            tracing::warn!("this version cannot be kept for playing offline: {error}");
        }
        // The loader has missed any turns meanwhile.
        tasks::wake();
    }

    fn report(&mut self, blocking: bool, file: Option<(GamePath, Progress)>) {
        let (now, downloading) = (self.driver.now(), self.loader.is_downloading());
        let is_due = self.reported.is_none_or(|(then, state)| {
            state != [blocking, downloading] || (downloading && now > then + PROGRESS_STEP)
        });
        if is_due {
            self.reported = Some((now, [blocking, downloading]));
            let (file, progress) = file.unzip();
            let Progress { stored, total, .. } = progress.unwrap_or_else(|| self.loader.progress());
            let (file, total) = (file.as_ref(), total.unwrap_or(stored));
            page::tell(News::Progress { file, loaded: stored, total, blocking, downloading });
        }
    }
}

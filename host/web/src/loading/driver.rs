//! Carries out the loader's downloads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use brinebox_core::assets::offline::is_html_type;
use brinebox_core::assets::packed::{Decompress, Download, Driver, Traffic, decompress};
use brinebox_core::assets::retry::{Retries, RetryPolicy};

use super::downloader::Downloader;
use super::error::DownloadError;
use super::failure::note_failure;
use super::spare_time;
use crate::browser::{Fetch, imports};
use crate::tasks;

pub struct FetchDriver {
    /// The URL of the manifest.
    game: String,
    downloader: Arc<Downloader>,
    bytes: AtomicU64,
}

impl FetchDriver {
    pub fn new(game: String, downloader: Arc<Downloader>) -> Self {
        Self { game, downloader, bytes: 0.into() }
    }

    pub fn start(self: &Arc<Self>, mut download: Download) {
        spare_time::note_request();
        let driver = self.clone();
        tasks::spawn(async move {
            let what = download.subject();
            if let Err(error) = driver.fetch_with_retries(&what, &mut download).await {
                note_failure(format!("{what}: {}: {error}", download.path()));
                download.fail(error.for_game(&what));
            }
        });
    }

    async fn fetch_with_retries(
        &self,
        what: &str,
        download: &mut Download,
    ) -> Result<(), DownloadError> {
        let (mut retries, patience) = self.downloader.reachability.plan(RetryPolicy::Full);
        let mut asks_for_range = true;
        loop {
            let start = download.range().start;
            let fetched = self.fetch(what, download, asks_for_range, patience, &mut retries).await;
            let Err(error) = fetched else { return Ok(()) };
            // Across origins, a range of a compressed reply looks like any broken connection.
            let is_fruitless = download.range().start == start && error.may_be_compressed_range();
            asks_for_range = !(asks_for_range && is_fruitless);
            self.downloader.pause(error, &mut retries).await?;
        }
    }

    async fn fetch(
        &self,
        what: &str,
        download: &mut Download,
        asks_for_range: bool,
        patience: Option<Duration>,
        retries: &mut Retries,
    ) -> Result<(), DownloadError> {
        let mut request = Fetch::for_player(&self.game, &download.path());
        // The page may have asked for a whole file already, and a browser shares only a like request.
        if asks_for_range && !download.is_whole_file() {
            let Range { start, end } = download.range();
            request.headers.push(("range".into(), format!("bytes={start}-{}", end - 1)));
        }
        let mut response = self.downloader.send(&request, patience).await?;
        if response.head.status == 200 {
            download.expect_whole_file();
        }
        let is_page = response.head.header("content-type").is_some_and(is_html_type);
        while !download.is_done() {
            let piece = response.read().await?;
            self.bytes.fetch_add(piece.as_ref().map_or(0, Vec::len) as u64, Relaxed);
            if let Some(damage) = download.feed(piece.as_deref(), is_page)? {
                note_failure(format!("{what}: {}: {damage}", response.head.url));
            }
            retries.reached(download.range().start);
        }
        Ok(())
    }
}

impl Driver for FetchDriver {
    fn wake(&self) {
        tasks::wake();
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(imports::monotonic_milliseconds() / 1e3)
    }

    fn traffic(&self) -> Traffic {
        Traffic {
            requests: self.downloader.requests.load(Relaxed),
            bytes: self.bytes.load(Relaxed),
        }
    }

    fn is_online(&self) -> bool {
        !self.downloader.reachability.is_down()
    }

    fn has_time_to_fill(&self) -> bool {
        spare_time::has_time_to_fill()
    }

    fn decompressor(&self) -> Decompress {
        decompress
    }
}

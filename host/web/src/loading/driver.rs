//! Carries out the loader's downloads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use brinebox_core::GamePath;
use brinebox_core::assets::packed::{Decompress, Download, Driver, Traffic, decompress};
use brinebox_core::assets::retry::Effort;

use super::failure::note_failure;
use super::trouble::Trouble;
use crate::browser::{Fetch, imports, sleep};
use crate::tasks;

pub struct FetchDriver {
    /// The URL of the manifest.
    game: String,
    is_online: AtomicBool,
    requests: AtomicU64,
    bytes: AtomicU64,
}

impl FetchDriver {
    pub fn new(game: String, is_online: bool) -> Self {
        Self { game, is_online: is_online.into(), requests: 0.into(), bytes: 0.into() }
    }

    pub fn start(self: &Arc<Self>, mut download: Download) {
        let driver = self.clone();
        tasks::spawn(async move {
            let what = download.purpose().map_or("the game's data".into(), GamePath::to_string);
            if let Err(trouble) = driver.fetch_with_retries(&what, &mut download).await {
                note_failure(format!("{what}: {}: {trouble}", download.path()));
                download.fail(trouble.for_game(&what));
            }
        });
    }

    async fn fetch_with_retries(&self, what: &str, download: &mut Download) -> Result<(), Trouble> {
        let effort = if self.is_online() { Effort::Full } else { Effort::Brief };
        let (mut retries, mut furthest) = (0, download.range().start);
        while let Err(trouble) = self.fetch(what, download).await {
            // Only new ground counts: a server with no ranges starts again each time.
            if download.range().start > furthest {
                (retries, furthest) = (0, download.range().start);
            }
            let pause = trouble.setback().and_then(|setback| effort.pause(setback, retries));
            sleep(pause.ok_or(trouble)?).await;
            retries += 1;
        }
        Ok(())
    }

    async fn fetch(&self, what: &str, download: &mut Download) -> Result<(), Trouble> {
        let (mut request, range) = (Fetch::get(&self.game, &download.path()), download.range());
        request.headers.push(("range".into(), format!("bytes={}-{}", range.start, range.end - 1)));
        self.requests.fetch_add(1, Relaxed);
        let mut response = request.send(&[]).await?;
        match response.head.status {
            200 => download.expect_whole_file(),
            206 => {}
            status => return Err(Trouble::Status(status)),
        }
        self.is_online.store(true, Relaxed);
        let mut is_sound = true;
        while !download.is_done() {
            let piece = response.read().await?.ok_or(Trouble::Short)?;
            self.bytes.fetch_add(piece.len() as u64, Relaxed);
            if let Err(error) = download.receive(&piece)
                && std::mem::take(&mut is_sound)
            {
                note_failure(format!("{what}: {}: {error}", response.head.url));
            }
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
        Traffic { requests: self.requests.load(Relaxed), bytes: self.bytes.load(Relaxed) }
    }

    fn is_online(&self) -> bool {
        self.is_online.load(Relaxed)
    }

    fn decompressor(&self) -> Decompress {
        decompress
    }
}

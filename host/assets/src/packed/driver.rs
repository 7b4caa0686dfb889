//! Carries out the loader's downloads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use brinebox_core::GamePath;
use brinebox_core::assets::packed::{Decompress, Download, Driver, Traffic};
use brinebox_fetch::Url;
use brinebox_fetch::download::{self, DownloadError, Downloader, FileStream};
use parking_lot::{Condvar, Mutex};

use crate::tasks::Tasks;

pub struct NetworkDriver {
    base: Url,
    downloader: Arc<Downloader>,
    tasks: Arc<Tasks>,
    started: Instant,
    is_woken: Mutex<bool>,
    woken: Condvar,
}

impl NetworkDriver {
    pub fn new(base: Url, downloader: Arc<Downloader>, tasks: Arc<Tasks>) -> Self {
        Self {
            base,
            downloader,
            tasks,
            started: Instant::now(),
            is_woken: false.into(),
            woken: Condvar::new(),
        }
    }

    pub fn wait_for_wake(&self, limit: Option<Duration>) {
        let (mut is_woken, sleeps) = (self.is_woken.lock(), |is_woken: &mut bool| !*is_woken);
        match limit {
            Some(limit) => _ = self.woken.wait_while_for(&mut is_woken, sleeps, limit),
            None => self.woken.wait_while(&mut is_woken, sleeps),
        }
        *is_woken = false;
    }

    pub fn start(&self, mut download: Download) {
        let path = GamePath::try_from(download.path()).ok();
        let url = path.and_then(|path| download::child(&self.base, &path)).expect("a plain path");
        let downloader = self.downloader.clone();
        self.tasks.spawn(async move {
            let what = download.subject();
            if let Err(error) = fetch(&downloader, &url, &what, &mut download).await {
                tracing::warn!("cannot load {what}: {error}");
                download.fail(error.for_game(what));
            }
        });
    }
}

async fn fetch(
    downloader: &Arc<Downloader>,
    url: &Url,
    what: &str,
    download: &mut Download,
) -> Result<(), DownloadError> {
    let mut stream = FileStream::immutable(downloader, url, download.range()).await?;
    if stream.is_whole_file() {
        download.expect_whole_file();
    }
    while !download.is_done() {
        let piece = match stream.chunk().await {
            Err(_) if stream.is_labelled_html => None,
            piece => piece?,
        };
        let fed = download.feed(piece.as_deref(), stream.is_labelled_html);
        if let Some(damage) = fed.map_err(|body| DownloadError::Body(url.to_string(), body))? {
            tracing::warn!("cannot load {what}: {url}: {damage}");
        }
    }
    Ok(())
}

impl Driver for NetworkDriver {
    fn wake(&self) {
        *self.is_woken.lock() = true;
        self.woken.notify_one();
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn traffic(&self) -> Traffic {
        self.downloader.counters.traffic()
    }

    fn is_online(&self) -> bool {
        !self.downloader.reachability.is_down()
    }

    fn may_connect(&self) -> bool {
        self.downloader.may_connect()
    }

    fn decompressor(&self) -> Decompress {
        super::decompress
    }
}

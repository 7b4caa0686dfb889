//! Carries out the loader's downloads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use brinebox_core::GamePath;
use brinebox_core::assets::AssetError;
use brinebox_core::assets::packed::{Decompress, Download, Driver, Traffic};
use brinebox_fetch::Url;
use parking_lot::{Condvar, Mutex};

use crate::http::{self, Link, Stream, Trouble};
use crate::tasks::Tasks;

pub struct NetworkDriver {
    base: Url,
    link: Arc<Link>,
    tasks: Arc<Tasks>,
    started: Instant,
    is_woken: Mutex<bool>,
    woken: Condvar,
}

impl NetworkDriver {
    pub fn new(base: Url, link: Arc<Link>, tasks: Arc<Tasks>) -> Self {
        Self {
            base,
            link,
            tasks,
            started: Instant::now(),
            is_woken: false.into(),
            woken: Condvar::new(),
        }
    }

    pub fn wait_for_wake(&self, deadline: Option<Instant>) {
        let (mut is_woken, sleeps) = (self.is_woken.lock(), |is_woken: &mut bool| !*is_woken);
        match deadline {
            Some(deadline) => _ = self.woken.wait_while_until(&mut is_woken, sleeps, deadline),
            None => self.woken.wait_while(&mut is_woken, sleeps),
        }
        *is_woken = false;
    }

    pub fn start(&self, mut download: Download) {
        let path = GamePath::try_from(download.path()).ok();
        let url = path.and_then(|path| http::child(&self.base, &path)).expect("a plain path");
        let link = self.link.clone();
        self.tasks.spawn(async move {
            let what = download.purpose().map_or("the game's data".into(), GamePath::to_string);
            if let Err(trouble) = fetch(&link, &url, &what, &mut download).await {
                tracing::warn!("cannot load {what}: {trouble}");
                // The index says that the file exists, so a data file that does not is an I/O error.
                download.fail(match trouble.for_game(what) {
                    AssetError::Missing(why) => AssetError::Failed(why),
                    error => error,
                });
            }
        });
    }
}

async fn fetch(
    link: &Arc<Link>,
    url: &Url,
    what: &str,
    download: &mut Download,
) -> Result<(), Trouble> {
    let mut stream = Stream::immutable(link, url, download.range()).await?;
    if stream.is_whole_file() {
        download.expect_whole_file();
    }
    let mut is_sound = true;
    while !download.is_done() {
        let bytes = stream.chunk().await?.ok_or_else(|| Trouble::Short(url.to_string()))?;
        if let Err(error) = download.receive(&bytes)
            && std::mem::take(&mut is_sound)
        {
            tracing::warn!("cannot load {what}: {url}: {error}");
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
        self.link.counters.traffic()
    }

    fn is_online(&self) -> bool {
        !self.link.is_down()
    }

    fn decompressor(&self) -> Decompress {
        super::decompress
    }
}

//! Asks the server again about all that a run has settled, to see that it is all of one version.

use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::retry::BadBody;
use brinebox_fetch::Url;
use brinebox_fetch::download::{self, DownloadError, FileStream, RetryPolicy};
use brinebox_store::cache::{BLOCK, Freshness};
use tokio::task::JoinSet;

use super::RemoteFolder;
use super::names::Resolved;
use super::probe::{ProbeResult, probe};

const REQUESTS: usize = 16;

impl RemoteFolder {
    /// The worst that the server says of any of them. A name that gets no answer counts as denied.
    pub(super) async fn recheck(self: &Arc<Self>, names: Vec<(GamePath, Resolved)>) -> ProbeResult {
        let (mut names, mut running) = (names.into_iter(), JoinSet::new());
        let mut worst = ProbeResult::Same;
        while worst != ProbeResult::Changed {
            for (path, known) in names.by_ref().take(REQUESTS - running.len()) {
                let folder = self.clone();
                running.spawn(async move { folder.recheck_one(&path, &known).await.ok() });
            }
            let Some(said) = running.join_next().await else { break };
            worst = worst.max(said.ok().flatten().unwrap_or(ProbeResult::Denied));
            if self.downloader.reachability.is_down() {
                return worst.max(ProbeResult::Denied);
            }
        }
        worst
    }

    async fn recheck_one(
        &self,
        path: &GamePath,
        known: &Resolved,
    ) -> Result<ProbeResult, DownloadError> {
        let Some(url) = download::child(&self.base, path) else { return Ok(ProbeResult::Same) };
        let said = match known {
            Resolved::File(file) => probe(&self.downloader, &url, &file.version, b"").await?,
            Resolved::Directory(_) => ProbeResult::Same,
            Resolved::Absent(..) => {
                let response =
                    self.downloader.send(download::request_start(&url, BLOCK), RetryPolicy::Brief);
                let stream =
                    FileStream::begin(&self.downloader, &url, response.await?, self.limit()).await;
                let is_absent = match stream {
                    Err(DownloadError::Status { .. }) => true,
                    stream => stream?.is_page().await?,
                };
                if is_absent { ProbeResult::Same } else { ProbeResult::Changed }
            }
        };
        let is_member = |id: &_| self.versions.lock().members.contains(id);
        if let Some(id) = known.item().filter(|_| said != ProbeResult::Same).filter(is_member) {
            // Or `max-age` would hide the change from the next run too.
            self.cache.confirm(id, Freshness { until: 0, module: self.module })?;
        }
        Ok(said)
    }

    /// Before a run that plays the stored version takes a file from a server that has come back.
    pub(super) async fn rejoin(self: &Arc<Self>, url: &Url) -> Result<(), DownloadError> {
        let mut is_back = self.is_back.lock().await;
        if *is_back {
            return Ok(());
        }
        let mut said = ProbeResult::Same;
        if let Some(module) = &self.served_module {
            said = module.probe().await?;
        }
        if said == ProbeResult::Denied {
            return Err(DownloadError::Body(url.to_string(), BadBody::Page));
        }
        let stored = self.cache.items_below(self.base.as_str())?;
        let recalled = stored.iter().filter_map(|item| {
            let path = GamePath::try_from(item.label.name.clone()).ok()?;
            let is_member = self.versions.lock().members.contains(&item.id);
            is_member.then(|| (path.clone(), self.known(&path, item)))
        });
        let recalled = recalled.collect();
        if said == ProbeResult::Same {
            said = self.recheck(recalled).await;
        }
        *is_back = said == ProbeResult::Same;
        if said == ProbeResult::Changed {
            Err(DownloadError::OtherVersion(url.to_string()))
        } else {
            Ok(())
        }
    }
}

//! Asks the server again about all that a run has settled, to see that it is all of one version.

use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_fetch::Url;
use brinebox_store::cache::{BLOCK, Freshness};
use tokio::task::JoinSet;

use super::Site;
use super::names::Known;
use super::witness::{Testimony, testify};
use crate::http::{self, Effort, Stream, Trouble};

const REQUESTS: usize = 16;

impl Site {
    /// The worst that the server says of any of them. A name that gets no answer counts as denied.
    pub(super) async fn recheck(self: &Arc<Self>, names: Vec<(GamePath, Known)>) -> Testimony {
        let (mut names, mut running) = (names.into_iter(), JoinSet::new());
        let mut worst = Testimony::Same;
        while worst != Testimony::Changed {
            for (path, known) in names.by_ref().take(REQUESTS - running.len()) {
                let site = self.clone();
                running.spawn(async move { site.recheck_one(&path, &known).await.ok() });
            }
            let Some(said) = running.join_next().await else { break };
            worst = worst.max(said.ok().flatten().unwrap_or(Testimony::Denied));
            if self.link.reach.is_down() {
                return worst.max(Testimony::Denied);
            }
        }
        worst
    }

    async fn recheck_one(&self, path: &GamePath, known: &Known) -> Result<Testimony, Trouble> {
        let Some(url) = http::child(&self.base, path) else { return Ok(Testimony::Same) };
        let said = match known {
            Known::File(file) => testify(&self.link, &url, &file.version, b"").await?,
            Known::Directory(_) => Testimony::Same,
            Known::Absent(..) => {
                let response = self.link.send(http::request_start(&url, BLOCK), Effort::Brief);
                let stream = Stream::begin(&self.link, &url, response.await?, self.limit()).await;
                let is_absent = match stream {
                    Err(Trouble::Status { .. }) => true,
                    stream => stream?.is_page().await?,
                };
                if is_absent { Testimony::Same } else { Testimony::Changed }
            }
        };
        let is_member = |id: &_| self.edition.lock().members.contains(id);
        if let Some(id) = known.item().filter(|_| said != Testimony::Same).filter(is_member) {
            // Or `max-age` would hide the change from the next run too.
            self.cache.confirm(id, Freshness { until: 0, module: self.module })?;
        }
        Ok(said)
    }

    /// Before a run that plays the stored version takes a file from a server that has come back.
    pub(super) async fn rejoin(self: &Arc<Self>, url: &Url) -> Result<(), Trouble> {
        let mut is_back = self.is_back.lock().await;
        if *is_back {
            return Ok(());
        }
        let mut said = Testimony::Same;
        if let Some(module) = &self.served_module {
            said = module.testify().await?;
        }
        if said == Testimony::Denied {
            return Err(Trouble::Page(url.to_string()));
        }
        let stored = self.cache.items_below(self.base.as_str())?;
        let recalled = stored.iter().filter_map(|item| {
            let path = GamePath::try_from(item.label.name.clone()).ok()?;
            let is_member = self.edition.lock().members.contains(&item.id);
            is_member.then(|| (path.clone(), self.known(&path, item)))
        });
        let recalled = recalled.collect();
        if said == Testimony::Same {
            said = self.recheck(recalled).await;
        }
        *is_back = said == Testimony::Same;
        if said == Testimony::Changed {
            Err(Trouble::OtherVersion(url.to_string()))
        } else {
            Ok(())
        }
    }
}

//! Sends requests, tries passing failures again, and notices when the server is down.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use brinebox_core::assets::packed::Traffic;
use brinebox_core::assets::retry::{self, Effort, Reach};
use brinebox_fetch::header::IF_NONE_MATCH;
use brinebox_fetch::{Client, HeaderValue, Network, Request, Response, StatusCode, Url};
use brinebox_store::cache::Version;

use super::{Trouble, headers};

/// A run's totals, over all its links.
#[derive(Default)]
pub struct Counters {
    requests: AtomicU64,
    pub(super) bytes: AtomicU64,
}

impl Counters {
    pub fn traffic(&self) -> Traffic {
        Traffic { requests: self.requests.load(Relaxed), bytes: self.bytes.load(Relaxed) }
    }
}

pub struct Link {
    network: Network,
    /// `None` for what the user named, to which CORS does not apply.
    client: Option<Client>,
    pub counters: Arc<Counters>,
    pub reach: Reach,
}

impl Link {
    pub fn new(network: Network, client: Option<Client>, counters: Arc<Counters>) -> Arc<Self> {
        let reach = Reach::default();
        if network.settings().offline {
            reach.give_up();
        }
        Arc::new(Self { network, client, counters, reach })
    }

    pub fn may_connect(&self) -> bool {
        !self.network.settings().offline
    }

    /// Any status but a passing one is `Ok`.
    pub async fn send(&self, mut request: Request, effort: Effort) -> Result<Response, Trouble> {
        let (mut retries, patience) = self.reach.plan(effort);
        if let Some(patience) = patience {
            request = request.stall_timeout(patience.min(self.network.settings().stall_timeout));
        }
        loop {
            let trouble = match self.send_once(request.clone()).await {
                Ok(response) => return Ok(response),
                Err(trouble) => trouble,
            };
            let Some(pause) = trouble.pause(&mut retries) else {
                if trouble.is_outage() {
                    self.reach.note_outage();
                }
                return Err(trouble);
            };
            tokio::time::sleep(pause).await;
        }
    }

    pub(super) async fn send_once(&self, request: Request) -> Result<Response, Trouble> {
        self.counters.requests.fetch_add(self.may_connect().into(), Relaxed);
        let response = match &self.client {
            Some(client) => client.fetch(request).await?,
            None => self.network.navigate(request).await?,
        };
        if retry::is_passing(response.status().as_u16()) {
            return Err(Trouble::status(&response));
        }
        self.reach.note_answer();
        Ok(response)
    }

    /// Sends `request` for `url`, unless that still has the version `stored`. It gives the response,
    /// and whether it has.
    pub async fn revalidate(
        &self,
        url: &Url,
        mut request: Request,
        stored: Option<&Version>,
        effort: Effort,
    ) -> Result<(Response, bool), Trouble> {
        let is_same = |response: &Response| {
            let version = headers::version(response, response.is_encoded());
            response.status().is_success()
                && stored.is_some_and(|stored| stored.is_same_as(&version))
        };
        let etag = stored.and_then(|stored| HeaderValue::from_str(stored.etag.as_ref()?).ok());
        if let Some(etag) = &etag {
            request = request.player_header(IF_NONE_MATCH, etag.clone());
        } else if stored.is_some_and(Version::has_validator) {
            // If-Modified-Since would pass a build with an older date, or another length.
            let response = self.send(Request::head(url.clone()), effort).await;
            match response {
                Ok(response) if is_same(&response) => return Ok((response, true)),
                Err(trouble)
                    if trouble.is_outage() && !matches!(trouble, Trouble::Status { .. }) =>
                {
                    return Err(trouble);
                }
                _ => {}
            }
        }
        let response = self.send(request, effort).await?;
        let is_not_modified = etag.is_some() && response.status() == StatusCode::NOT_MODIFIED;
        let is_unchanged = is_not_modified || is_same(&response);
        Ok((response, is_unchanged))
    }
}

//! Sends requests, tries passing failures again, and notices when the server is down.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use brinebox_core::assets::FileVersion;
use brinebox_core::assets::packed::Traffic;
use brinebox_core::assets::retry::{Reachability, RetryPolicy};

use super::{DownloadError, metadata};
use crate::header::IF_NONE_MATCH;
use crate::{Client, HeaderValue, Network, Request, Response, StatusCode, Url};

/// A run's totals, over all its downloaders.
#[derive(Default)]
pub struct TrafficCounters {
    requests: AtomicU64,
    pub(super) bytes: AtomicU64,
}

impl TrafficCounters {
    pub fn traffic(&self) -> Traffic {
        Traffic { requests: self.requests.load(Relaxed), bytes: self.bytes.load(Relaxed) }
    }
}

pub struct Downloader {
    network: Network,
    /// `None` for what the user named, to which CORS does not apply.
    client: Option<Client>,
    pub counters: Arc<TrafficCounters>,
    pub reachability: Reachability,
}

impl Downloader {
    pub fn new(
        network: Network,
        client: Option<Client>,
        counters: Arc<TrafficCounters>,
    ) -> Arc<Self> {
        let reachability = Reachability::default();
        if network.settings().offline {
            reachability.give_up();
        }
        Arc::new(Self { network, client, counters, reachability })
    }

    pub fn may_connect(&self) -> bool {
        !self.network.settings().offline
    }

    /// Any status but a passing one is `Ok`.
    pub async fn send(
        &self,
        mut request: Request,
        policy: RetryPolicy,
    ) -> Result<Response, DownloadError> {
        let (mut retries, patience) = self.reachability.plan(policy);
        if let Some(patience) = patience {
            request = request.stall_timeout(patience.min(self.network.settings().stall_timeout));
        }
        loop {
            let error = match self.send_once(request.clone()).await {
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            let pause = |setback| self.reachability.pause(setback, &mut retries, fastrand::u8(..));
            tokio::time::sleep(error.setback().and_then(pause).ok_or(error)?).await;
        }
    }

    pub(super) async fn send_once(&self, request: Request) -> Result<Response, DownloadError> {
        self.counters.requests.fetch_add(self.may_connect().into(), Relaxed);
        let response = match &self.client {
            Some(client) => client.fetch(request).await?,
            None => self.network.navigate(request).await?,
        };
        let is_answer = self.reachability.note_status(response.status().as_u16());
        if is_answer { Ok(response) } else { Err(DownloadError::status(&response)) }
    }

    /// Sends `request` for `url`, unless that still has the version `stored`. It gives the response,
    /// and whether it has.
    pub async fn revalidate(
        &self,
        url: &Url,
        mut request: Request,
        stored: Option<&FileVersion>,
        policy: RetryPolicy,
    ) -> Result<(Response, bool), DownloadError> {
        let is_same = |response: &Response| {
            let version = metadata::version(response, response.is_encoded());
            response.status().is_success()
                && stored.is_some_and(|stored| stored.is_same_as(&version))
        };
        let etag = stored.and_then(|stored| HeaderValue::from_str(stored.etag.as_ref()?).ok());
        if let Some(etag) = &etag {
            request = request.player_header(IF_NONE_MATCH, etag.clone());
        } else if stored.is_some_and(FileVersion::has_validator) {
            // If-Modified-Since would pass a build with an older date, or another length.
            let response = self.send(Request::head(url.clone()), policy).await;
            match response {
                Ok(response) if is_same(&response) => return Ok((response, true)),
                Err(error)
                    if error.is_outage() && !matches!(error, DownloadError::Status { .. }) =>
                {
                    return Err(error);
                }
                _ => {}
            }
        }
        let response = self.send(request, policy).await?;
        let is_not_modified = etag.is_some() && response.status() == StatusCode::NOT_MODIFIED;
        let is_unchanged = is_not_modified || is_same(&response);
        Ok((response, is_unchanged))
    }
}

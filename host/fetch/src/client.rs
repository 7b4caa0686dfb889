//! The Fetch standard's main loop, with credentials always omitted.

use std::sync::Arc;

use http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, IF_MODIFIED_SINCE, IF_NONE_MATCH, ORIGIN};
use http::{HeaderMap, Method, StatusCode};
use tokio::sync::Semaphore;

use crate::cors::{self, Fault, Preflight, PreflightCache, Refusal};
use crate::request::has_credentials;
use crate::{Cause, FetchError, Mode, Network, Origin, Provenance, Request, Response, redirect};

/// Makes requests for one game.
#[derive(Clone)]
pub struct Client {
    pub(crate) network: Network,
    provenance: Provenance,
    preflights: Arc<PreflightCache>,
    slots: Arc<Semaphore>,
}

/// Is shown each exchange, whether or not CORS allows it: its request, `Origin` and response.
type Observer<'a> = &'a mut (dyn FnMut(&Request, Option<&Origin>, &Response) + Send);

impl Client {
    pub(crate) fn new(network: Network, provenance: Provenance) -> Self {
        let slots = Arc::new(Semaphore::new(network.settings().requests as usize));
        Self { network, provenance, preflights: Arc::default(), slots }
    }

    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    /// Waits for a place among the requests in flight, which the response then holds.
    pub async fn fetch(&self, request: Request) -> Result<Response, FetchError> {
        self.fetch_observed(request, &mut |_, _, _| {}).await
    }

    pub(crate) async fn fetch_observed(
        &self,
        mut request: Request,
        observe: Observer<'_>,
    ) -> Result<Response, FetchError> {
        request.check_url()?;
        let slot = self.slots.clone().acquire_owned().await.ok();
        let home = self.provenance.origin();
        // Becomes `null` once another origin has steered the request to a third, or back home.
        let mut origin = home.clone();
        let mut is_cross_origin = false;
        loop {
            is_cross_origin |= !home.contains(&request.url);
            let mut response = match (is_cross_origin, request.mode) {
                (false, _) => self.send_home(&request, &origin, observe).await?,
                (true, Mode::Cors) => self.send_abroad(&request, &origin, observe).await?,
                (true, Mode::SameOrigin) => {
                    return Err(FetchError::new(&request.url, Cause::NotSameOrigin(home)));
                }
            };
            let Some(location) = redirect::location(&response)? else {
                response.is_cross_origin = is_cross_origin;
                response.slot = slot;
                return Ok(response);
            };
            if has_credentials(&location) && (is_cross_origin || !home.contains(&location)) {
                let why = "it redirects across origins to a URL with a user name or password";
                return Err(FetchError::new(&request.url, Cause::BadRedirect(why)));
            }
            if !home.contains(&request.url) && !Origin::of(&request.url).contains(&location) {
                origin = Origin::null();
            }
            redirect::follow(&mut request, response.status(), location)?;
        }
    }

    async fn send_home(
        &self,
        request: &Request,
        origin: &Origin,
        observe: Observer<'_>,
    ) -> Result<Response, FetchError> {
        let origin = (!matches!(request.method, Method::GET | Method::HEAD)).then_some(origin);
        self.send(request, origin, observe).await
    }

    async fn send_abroad(
        &self,
        request: &Request,
        origin: &Origin,
        observe: Observer<'_>,
    ) -> Result<Response, FetchError> {
        self.preflight(request, origin, observe).await?;
        let response = self.send(request, Some(origin), observe).await?;
        if !only_confirms_stored_copy(request, &response) {
            cors::check(origin, response.headers()).map_err(|fault| {
                self.preflights.forget(origin, &request.url);
                refuse(fault, origin, &response, false)
            })?;
        }
        Ok(response)
    }

    /// Sends one only if the request needs leave that has not been given yet.
    pub(crate) async fn preflight(
        &self,
        request: &Request,
        origin: &Origin,
        observe: Observer<'_>,
    ) -> Result<(), FetchError> {
        let preflight = Preflight::of(request);
        if !self.preflights.covers(origin, &preflight) {
            let answer = self.send(&preflight.request(), Some(origin), observe).await?;
            let grant = preflight.judge(origin, answer.status(), answer.headers());
            let grant = grant.map_err(|fault| refuse(fault, origin, &answer, true))?;
            self.preflights.insert(origin, &request.url, grant);
        }
        Ok(())
    }

    async fn send(
        &self,
        request: &Request,
        origin: Option<&Origin>,
        observe: Observer<'_>,
    ) -> Result<Response, FetchError> {
        let added = HeaderMap::from_iter(origin.map(|origin| (ORIGIN, origin.header_value())));
        let response = self.network.send(request, added, &self.provenance).await?;
        observe(request, origin, &response);
        Ok(response)
    }
}

fn refuse(fault: Fault, origin: &Origin, response: &Response, in_preflight: bool) -> FetchError {
    let refusal =
        Refusal { fault, origin: origin.clone(), status: response.status(), in_preflight };
    FetchError::new(response.url(), Cause::Cors(refusal))
}

/// Some servers leave CORS headers out of a 304. A browser then goes by those of its stored copy,
/// which had passed. After a redirect that copy may be another server's, and vouches for nothing.
fn only_confirms_stored_copy(request: &Request, response: &Response) -> bool {
    response.status() == StatusCode::NOT_MODIFIED
        && !response.redirected()
        && !response.headers().contains_key(ACCESS_CONTROL_ALLOW_ORIGIN)
        && [IF_NONE_MATCH, IF_MODIFIED_SINCE]
            .iter()
            .any(|name| request.player_headers.contains_key(name))
}

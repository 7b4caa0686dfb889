//! Tries a request as a game would, and tells a server's owner all that a game is not told.

mod remedy;

use http::header::{ACCESS_CONTROL_REQUEST_METHOD, LOCATION, ORIGIN, VARY};
use http::{HeaderMap, HeaderName, Method, StatusCode};
use url::{Host, Url};

pub use remedy::Remedy;

use crate::resolver::is_localhost;
use crate::{
    AddressSpace, Cause, FetchError, Network, Origin, Provenance, Request, Response, Settings,
};

pub struct Diagnosis {
    pub steps: Vec<Step>,
    pub verdict: Verdict,
}

/// One exchange, with the headers that bear on CORS.
pub struct Step {
    pub is_preflight: bool,
    pub method: Method,
    pub url: Url,
    pub sent: HeaderMap,
    pub status: StatusCode,
    pub received: HeaderMap,
}

pub enum Verdict {
    Allowed {
        visible_headers: Vec<String>,
        /// Set if the server is more local than the origin, whose games could not reach it unaided.
        out_of_reach: Option<AddressSpace>,
    },
    /// Any preflight passed, but the request could change something, so it was held back.
    NotSent,
    RefusedByCors(FetchError, Remedy),
    Failed(FetchError),
}

pub struct Trial {
    pub request: Request,
    pub origin: Origin,
    /// Whether to send even a method such as POST or DELETE.
    pub may_change_things: bool,
    pub allow_local_network: bool,
}

impl Trial {
    pub async fn run(self) -> Diagnosis {
        let mut steps = Vec::new();
        let verdict = self.judge(&mut steps).await.unwrap_or_else(|error| match error.cause() {
            Cause::Cors(refusal) => {
                let remedy = Remedy::new(refusal, &self.request);
                Verdict::RefusedByCors(error, remedy)
            }
            _ => Verdict::Failed(error),
        });
        Diagnosis { steps, verdict }
    }

    async fn judge(&self, steps: &mut Vec<Step>) -> Result<Verdict, FetchError> {
        let Self { request, origin, .. } = self;
        let settings = Settings {
            allow_local_network: self.allow_local_network,
            named_origin: Some(Origin::of(&request.url)),
            ..Settings::default()
        };
        let client = Network::new(settings).client(likely_provenance(origin));
        let mut observe = |request: &Request, origin: Option<&Origin>, response: &Response| {
            steps.push(Step::new(request, origin, response));
        };
        if !request.method.is_safe() && !self.may_change_things {
            request.check_url()?;
            let reach = client.network.reach(request, client.provenance());
            reach.map_err(|cause| FetchError::new(&request.url, cause))?;
            if !origin.contains(&request.url) {
                client.preflight(request, origin, &mut observe).await?;
            }
            return Ok(Verdict::NotSent);
        }
        let response = client.fetch_observed(request.clone(), &mut observe).await?;
        let space = response.provenance().space;
        let is_out_of_reach = space > client.provenance().space && !origin.contains(response.url());
        Ok(Verdict::Allowed {
            visible_headers: response.visible_headers().into_iter().map(|(name, _)| name).collect(),
            out_of_reach: is_out_of_reach.then_some(space),
        })
    }
}

/// Going by the origin's spelling alone, since it need not be running.
fn likely_provenance(origin: &Origin) -> Provenance {
    let url = Url::parse(origin.as_str()).ok();
    let space = match url.as_ref().and_then(Url::host) {
        Some(Host::Ipv4(address)) => AddressSpace::of(address.into()),
        Some(Host::Ipv6(address)) => AddressSpace::of(address.into()),
        Some(Host::Domain(name)) if is_localhost(name) => AddressSpace::Loopback,
        _ => AddressSpace::Public,
    };
    Provenance { url, space }
}

impl Step {
    fn new(request: &Request, origin: Option<&Origin>, response: &Response) -> Self {
        let mut sent = HeaderMap::from_iter(origin.map(|origin| (ORIGIN, origin.header_value())));
        sent.extend(request.player_headers.clone());
        let bears_on_cors = |name: &HeaderName| {
            name.as_str().starts_with("access-control-") || [LOCATION, VARY].contains(name)
        };
        let received = response.headers().iter().filter(|(name, _)| bears_on_cors(name));
        Self {
            is_preflight: sent.contains_key(ACCESS_CONTROL_REQUEST_METHOD),
            method: request.method.clone(),
            url: response.url().clone(),
            sent,
            status: response.status(),
            received: received.map(|(name, value)| (name.clone(), value.clone())).collect(),
        }
    }
}

use std::sync::Arc;
use std::time::Duration;

use http::HeaderMap;

use crate::transport::Transport;
use crate::{
    AddressSpace, Cause, Client, FetchError, Origin, Provenance, Request, Response, ports, redirect,
};

/// What the person playing has chosen.
#[derive(Clone, Debug)]
pub struct Settings {
    /// How many requests each [`Client`] has in flight; more wait their turn.
    pub requests: u32,
    /// Every request fails at once.
    pub offline: bool,
    /// Lifts the address rules, so that any game can reach this machine and its neighbours.
    pub allow_local_network: bool,
    /// Lifts them for one origin. It must come from the user, never from a game's own files.
    pub named_origin: Option<Origin>,
    pub connect_timeout: Duration,
    /// How long a server may take over its headers, and then over each piece of the body.
    pub stall_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            requests: brinebox_core::Limits::default().requests,
            offline: false,
            allow_local_network: false,
            named_origin: None,
            connect_timeout: Duration::from_secs(10),
            stall_timeout: Duration::from_secs(30),
        }
    }
}

/// The process's connections. Making one costs nothing and starts no thread.
#[derive(Clone)]
pub struct Network {
    settings: Arc<Settings>,
    transport: Arc<Transport>,
}

/// A server is silent while it takes in an upload, so each 16 KiB of one earns it another second.
pub(crate) fn patience(stall_timeout: Duration, upload_bytes: usize) -> Duration {
    stall_timeout.saturating_add(Duration::from_secs(upload_bytes as u64 / (16 << 10)))
}

impl Network {
    pub fn new(settings: Settings) -> Self {
        let transport = Arc::new(Transport::new(settings.connect_timeout));
        Self { settings: Arc::new(settings), transport }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The client for a game that came from there.
    pub fn client(&self, provenance: Provenance) -> Client {
        Client::new(self.clone(), provenance)
    }

    /// Fetches what the user named, as an address bar does: from any address, with no CORS. A
    /// redirect is the server's choice, not the user's, so it has only that server's reach.
    pub async fn navigate(&self, mut request: Request) -> Result<Response, FetchError> {
        request.check_url()?;
        let mut referrer = None;
        loop {
            let sent = match &referrer {
                Some(referrer) => self.send(&request, HeaderMap::new(), referrer).await,
                None => self.send_anywhere(&request).await,
            };
            let response = sent?;
            let Some(location) = redirect::location(&response)? else { return Ok(response) };
            referrer = Some(response.provenance());
            redirect::follow(&mut request, response.status(), location)?;
        }
    }

    /// Uses the narrowest reach that will do, which leaves the connection in the pool where the
    /// game's own requests will look for it.
    async fn send_anywhere(&self, request: &Request) -> Result<Response, FetchError> {
        let mut from = Provenance::local();
        loop {
            let sent = self.send(request, HeaderMap::new(), &from).await;
            match sent.as_ref().map_err(FetchError::cause) {
                Err(Cause::LocalAddress { address, .. }) => from.space = AddressSpace::of(*address),
                _ => return sent,
            }
        }
    }

    /// One exchange, under every rule that does not depend on the answer. All requests pass here.
    pub(crate) async fn send(
        &self,
        request: &Request,
        extra_headers: HeaderMap,
        from: &Provenance,
    ) -> Result<Response, FetchError> {
        let fail = |cause| FetchError::new(&request.url, cause);
        let reach = self.reach(request, from).map_err(fail)?;
        let stall = request.stall_timeout.unwrap_or(self.settings.stall_timeout);
        let patience = patience(stall, request.body.as_ref().map_or(0, |body| body.len()));
        let exchange = self.transport.send(request.to_wire(extra_headers), reach);
        let answer = tokio::time::timeout(patience, exchange).await;
        let answer = answer.unwrap_or(Err(Cause::Stalled(stall))).map_err(fail)?;
        Ok(Response::new(answer, request, stall))
    }

    /// The most local address that this request may go to, if it may go at all.
    pub(crate) fn reach(
        &self,
        request: &Request,
        from: &Provenance,
    ) -> Result<AddressSpace, Cause> {
        let Settings { offline, allow_local_network, named_origin, .. } = &*self.settings;
        let url = &request.url;
        if let Some(port) = url.port().filter(|&port| ports::is_bad(port)) {
            Err(Cause::BadPort(port))
        } else if from.origin().is_https() && url.scheme() != "https" {
            Err(Cause::MixedContent)
        } else if *offline {
            Err(Cause::Offline)
        } else if *allow_local_network || named_origin.iter().any(|origin| origin.contains(url)) {
            Ok(AddressSpace::Loopback)
        } else {
            Ok(from.space)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolver::check_literal;

    /// Nothing is connected to: these are the two checks that come before each hop.
    #[test]
    fn a_public_server_cannot_redirect_the_user_to_a_local_address() {
        let network = Network::new(Settings::default());
        let url = "http://203.0.113.1/".parse().ok();
        let referrer = Provenance { url, space: AddressSpace::Public };
        let may_go_to = |url: &str| {
            let request = Request::get(url.parse().unwrap());
            check_literal(&request.url, network.reach(&request, &referrer).unwrap()).is_ok()
        };
        assert!(may_go_to("http://203.0.113.2/"));
        assert!(!["http://127.0.0.1/", "http://10.0.0.1/"].into_iter().any(may_go_to));
    }
}

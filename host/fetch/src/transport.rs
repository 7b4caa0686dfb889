//! Single exchanges over pooled connections, each pool confined to an address space.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;
use tower::util::MapResponseLayer;

use crate::explain::innermost;
use crate::resolver::{self, ConfinedResolver};
use crate::{AddressSpace, Cause, Origin, reuse};

const MAX_HEADERS: usize = 256;
const MAX_HEADER_BYTES: usize = 256 * 1024;

/// What one HTTP/2 response can have buffered. The connection's window is far larger, so that
/// responses which nobody reads cannot starve the others.
const STREAM_WINDOW: u32 = 2 << 20;
const CONNECTION_WINDOW: u32 = 1 << 30;

/// reqwest caps idle connections only by origin, so a pool that has met this many starts afresh.
const MAX_POOLED_ORIGINS: usize = 32;

struct Pool {
    client: reqwest::Client,
    origins: HashSet<Origin>,
}

#[derive(Clone, Copy)]
enum Protocol {
    Plain,
    Tls,
    /// An upgrade needs HTTP/1.1, which must be settled in the TLS handshake.
    TlsForUpgrade,
}

/// A connection is checked once, when its host is resolved. So each reach has pools of its own: a
/// connection to a local address is never there for a request that may not use it.
pub(crate) struct Transport {
    connect_timeout: Duration,
    pools: [[Mutex<Option<Pool>>; 3]; 3],
}

impl Transport {
    pub fn new(connect_timeout: Duration) -> Self {
        Self { connect_timeout, pools: Default::default() }
    }

    /// Connects to no address more local than `reach`.
    pub async fn send(
        &self,
        request: reqwest::Request,
        reach: AddressSpace,
    ) -> Result<reqwest::Response, Cause> {
        resolver::check_literal(request.url(), reach)?;
        let protocol = match request.url().scheme() {
            "http" => Protocol::Plain,
            _ if request.headers().contains_key(http::header::UPGRADE) => Protocol::TlsForUpgrade,
            _ => Protocol::Tls,
        };
        let client = self.pooled_client(reach, protocol, Origin::of(request.url()))?;
        let response = reuse::execute(&client, request).await?;
        let sizes =
            response.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
        if response.headers().len() > MAX_HEADERS || sizes.sum::<usize>() > MAX_HEADER_BYTES {
            return Err(Cause::HeadersTooLarge);
        }
        Ok(response)
    }

    fn pooled_client(
        &self,
        reach: AddressSpace,
        protocol: Protocol,
        origin: Origin,
    ) -> Result<reqwest::Client, Cause> {
        let mut slot = self.pools[reach as usize][protocol as usize].lock();
        let has_room =
            |pool: &Pool| pool.origins.len() < MAX_POOLED_ORIGINS || pool.origins.contains(&origin);
        let mut pool = match slot.take().filter(has_room) {
            Some(pool) => pool,
            None => Pool { client: self.build_client(reach, protocol)?, origins: HashSet::new() },
        };
        pool.origins.insert(origin);
        Ok(slot.insert(pool).client.clone())
    }

    fn build_client(
        &self,
        reach: AddressSpace,
        protocol: Protocol,
    ) -> Result<reqwest::Client, Cause> {
        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly")]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only when it has been done already.
        _ = provider.install_default();
        let builder = reqwest::Client::builder()
            // A proxy would resolve names itself, out of sight of the address rules.
            .no_proxy()
            .dns_resolver(ConfinedResolver { reach })
            .redirect(reqwest::redirect::Policy::none())
            .user_agent(concat!("Brinebox/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(self.connect_timeout)
            .connector_layer(MapResponseLayer::new(reuse::note_dialled))
            .pool_max_idle_per_host(reuse::MAX_IDLE_PER_HOST)
            .pool_idle_timeout(Duration::from_secs(30))
            // Browsers unfold these, and skip a line that is no header.
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true)
            .http1_max_headers(MAX_HEADERS)
            .http2_max_header_list_size(MAX_HEADER_BYTES as u32)
            .http2_initial_stream_window_size(STREAM_WINDOW)
            .http2_initial_connection_window_size(CONNECTION_WINDOW);
        let builder = match protocol {
            // Reading the system's certificates is slow, and plain HTTP needs none.
            Protocol::Plain => builder.tls_certs_only([]),
            Protocol::Tls => builder,
            Protocol::TlsForUpgrade => builder.http1_only(),
        };
        builder.build().map_err(|error| Cause::Certificate(innermost(&error)))
    }
}

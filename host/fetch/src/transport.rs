//! Single exchanges over pooled connections, each pool confined to an address space.

use std::error::Error;
use std::io;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tokio::sync::{OnceCell, Semaphore};
use url::Host;

use crate::{AddressSpace, Cause};

const MAX_HEADERS: usize = 256;
const MAX_HEADER_BYTES: usize = 256 * 1024;

/// What one HTTP/2 response can have buffered. The connection's window is far larger, so that
/// responses which nobody reads cannot starve the others.
const STREAM_WINDOW: u32 = 2 << 20;
const CONNECTION_WINDOW: u32 = 1 << 30;

/// A lookup takes a thread, which cancelling its request does not free.
static LOOKUPS: Semaphore = Semaphore::const_new(16);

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
    pools: [[OnceCell<reqwest::Client>; 3]; 3],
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
        // A literal address never comes before the resolver.
        match request.url().host() {
            Some(Host::Ipv4(address)) => check(address.into(), reach)?,
            Some(Host::Ipv6(address)) => check(address.into(), reach)?,
            _ => {}
        }
        let protocol = match request.url().scheme() {
            "http" => Protocol::Plain,
            _ if request.headers().contains_key(http::header::UPGRADE) => Protocol::TlsForUpgrade,
            _ => Protocol::Tls,
        };
        let pool = &self.pools[reach as usize][protocol as usize];
        let pool = pool.get_or_try_init(|| async { self.build_pool(reach, protocol) }).await?;
        let response = pool.execute(request).await.map_err(|error| explain(&error))?;
        let sizes =
            response.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
        if response.headers().len() > MAX_HEADERS || sizes.sum::<usize>() > MAX_HEADER_BYTES {
            return Err(Cause::HeadersTooLarge);
        }
        Ok(response)
    }

    fn build_pool(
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
            .pool_max_idle_per_host(16)
            .pool_idle_timeout(Duration::from_secs(30))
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

fn check(address: IpAddr, reach: AddressSpace) -> Result<(), Cause> {
    if AddressSpace::of(address) <= reach { Ok(()) } else { Err(Cause::LocalAddress { address }) }
}

/// Its answer is the one that is connected to, so a name cannot change between check and use.
struct ConfinedResolver {
    reach: AddressSpace,
}

impl Resolve for ConfinedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let reach = self.reach;
        Box::pin(async move {
            let turn = LOOKUPS.acquire().await;
            let lookup = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                (name.as_str(), 0).to_socket_addrs()
            });
            let found = lookup.await?;
            let found = found.map_err(|error| Cause::UnknownHost(error.to_string()))?;
            Ok(Box::new(within_reach(found.collect(), reach)?.into_iter()) as Addrs)
        })
    }
}

/// If no address is within reach, the error names the one that is nearest to it.
fn within_reach(mut found: Vec<SocketAddr>, reach: AddressSpace) -> Result<Vec<SocketAddr>, Cause> {
    let least_local = found.iter().map(SocketAddr::ip).min_by_key(|&ip| AddressSpace::of(ip));
    least_local.map_or(Ok(()), |address| check(address, reach))?;
    found.retain(|address| AddressSpace::of(address.ip()) <= reach);
    Ok(found)
}

/// An error and all that is behind it. `io::Error::source` skips the error that it wraps.
fn chain<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

fn innermost(error: &(dyn Error + 'static)) -> String {
    crate::error::shorten(&chain(error).last().unwrap_or(error).to_string())
}

pub(crate) fn explain(error: &reqwest::Error) -> Cause {
    let detail = innermost(error);
    for link in chain(error) {
        if let Some(cause) = link.downcast_ref::<Cause>() {
            return cause.clone();
        }
        match link.downcast_ref::<rustls::Error>() {
            Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)) => {
                return Cause::Certificate("no trusted authority issued it".into());
            }
            Some(rustls::Error::InvalidCertificate(why)) => {
                return Cause::Certificate(crate::error::shorten(&why.to_string()));
            }
            Some(_) if error.is_connect() => return Cause::Tls(detail),
            _ => {}
        }
        match link.downcast_ref::<hyper::Error>() {
            Some(error) if error.is_parse_too_large() => return Cause::HeadersTooLarge,
            Some(error) if error.is_parse() => return Cause::BadResponse(detail),
            _ => {}
        }
    }
    if error.is_builder() {
        Cause::BadRequest("the URL is too long, or has characters that HTTP cannot carry")
    } else if error.is_connect() {
        Cause::Connect(if error.is_timeout() { "no answer in time".into() } else { detail })
    } else {
        Cause::Broken(detail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(list: &[&str]) -> Vec<SocketAddr> {
        list.iter().map(|address| SocketAddr::new(address.parse().unwrap(), 0)).collect()
    }

    #[test]
    fn a_name_with_local_addresses_too_keeps_only_those_within_reach() {
        let found = addresses(&["127.0.0.1", "203.0.113.1", "10.0.0.1"]);
        let kept = |reach| within_reach(found.clone(), reach).unwrap();
        assert_eq!(kept(AddressSpace::Public), addresses(&["203.0.113.1"]));
        assert_eq!(kept(AddressSpace::Private), addresses(&["203.0.113.1", "10.0.0.1"]));
        assert_eq!(kept(AddressSpace::Loopback), found);
    }

    #[test]
    fn a_name_with_only_local_addresses_is_refused() {
        let refusal = within_reach(addresses(&["::1", "10.0.0.1"]), AddressSpace::Public);
        assert!(refusal.unwrap_err().to_string().starts_with("10.0.0.1 is a private address"));
    }
}

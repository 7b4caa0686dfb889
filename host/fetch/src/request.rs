use std::time::Duration;

use bytes::Bytes;
use headers::{Header, HeaderMapExt};
use http::header::{ACCEPT_ENCODING, CONTENT_LENGTH, RANGE};
use http::{HeaderMap, HeaderName, HeaderValue, Method};
use url::Url;

use crate::cors::{forbidden, joined};
use crate::{Cause, FetchError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Other origins answer if they choose to.
    #[default]
    Cors,
    /// Other origins are never asked.
    SameOrigin,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) method: Method,
    pub(crate) url: Url,
    pub(crate) mode: Mode,
    /// The game's own, which CORS judges.
    pub(crate) headers: HeaderMap,
    pub(crate) player_headers: HeaderMap,
    pub(crate) body: Option<Bytes>,
    pub(crate) stall_timeout: Option<Duration>,
    pub(crate) redirects: u32,
}

const STANDARD_METHODS: [Method; 6] =
    [Method::DELETE, Method::GET, Method::HEAD, Method::OPTIONS, Method::POST, Method::PUT];

const MAX_HEADERS: usize = 256;

impl Request {
    pub fn get(url: Url) -> Self {
        Self {
            method: Method::GET,
            url,
            mode: Mode::Cors,
            headers: HeaderMap::new(),
            player_headers: HeaderMap::new(),
            body: None,
            stall_timeout: None,
            redirects: 0,
        }
    }

    pub fn head(url: Url) -> Self {
        Self { method: Method::HEAD, ..Self::get(url) }
    }

    /// With a method as a game spells it. Only the six oldest methods ignore case.
    pub fn new(method: &str, url: Url) -> Result<Self, FetchError> {
        let request = Self::get(url);
        if forbidden::is_method(method.as_bytes()) {
            return Err(request.invalid("the methods CONNECT, TRACE and TRACK are forbidden"));
        }
        let standard =
            STANDARD_METHODS.into_iter().find(|known| known.as_str().eq_ignore_ascii_case(method));
        match standard.or_else(|| method.parse().ok()) {
            Some(method) => Ok(Self { method, ..request }),
            None => Err(request.invalid("the method must be one word, such as GET")),
        }
    }

    /// Adds a header of the game's. One that only a browser may set is dropped, as a browser does.
    pub fn header(mut self, name: &[u8], value: &[u8]) -> Result<Self, FetchError> {
        let Ok(name) = HeaderName::from_bytes(name) else {
            return Err(self.invalid("a header's name must be one word, such as Content-Type"));
        };
        let Ok(value) = HeaderValue::from_bytes(value.trim_ascii()) else {
            return Err(self.invalid("a header's value cannot have control characters"));
        };
        if forbidden::is_header(&name, value.as_bytes()) {
            tracing::warn!("a game cannot set the header {name}, so it was left out");
        } else if self.headers.len() < MAX_HEADERS {
            self.headers.append(name, value);
        } else {
            return Err(self.invalid("a request can have at most 256 headers"));
        }
        Ok(self)
    }

    /// Sets a header that a browser's cache would, such as `If-None-Match` or `Range`. It causes no
    /// preflight, so a game must have no say in it.
    pub fn player_header(mut self, name: HeaderName, value: HeaderValue) -> Self {
        self.player_headers.insert(name, value);
        self
    }

    pub(crate) fn typed_player_header(mut self, header: impl Header) -> Self {
        self.player_headers.typed_insert(header);
        self
    }

    pub fn body(self, body: Bytes) -> Result<Self, FetchError> {
        if matches!(self.method, Method::GET | Method::HEAD) {
            return Err(self.invalid("a GET or HEAD request cannot have a body"));
        }
        Ok(Self { body: Some(body), ..self })
    }

    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Replaces [`crate::Settings::stall_timeout`] for this request.
    pub fn stall_timeout(self, timeout: Duration) -> Self {
        Self { stall_timeout: Some(timeout), ..self }
    }

    pub(crate) fn invalid(&self, why: &'static str) -> FetchError {
        FetchError::new(&self.url, Cause::BadRequest(why))
    }

    pub(crate) fn check_url(&self) -> Result<(), FetchError> {
        if !is_http(&self.url) {
            Err(self.invalid("the URL must start with http:// or https://"))
        } else if has_credentials(&self.url) {
            Err(self.invalid("the URL cannot have a user name or password"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn to_wire(&self, extra_headers: HeaderMap) -> reqwest::Request {
        let one_line = |name: &HeaderName| {
            Some((name.clone(), HeaderValue::from_bytes(&joined(&self.headers, name)?).ok()?))
        };
        let mut headers: HeaderMap = self.headers.keys().filter_map(one_line).collect();
        headers.extend(self.player_headers.clone());
        headers.extend(extra_headers);
        // A range of an encoded body could not be decoded.
        let codings = if headers.contains_key(RANGE) { "identity" } else { crate::body::CODINGS };
        headers.entry(ACCEPT_ENCODING).or_insert(HeaderValue::from_static(codings));
        if self.body.is_some() || matches!(self.method, Method::POST | Method::PUT) {
            headers.insert(CONTENT_LENGTH, self.body.as_ref().map_or(0, Bytes::len).into());
        }
        let mut wire = reqwest::Request::new(self.method.clone(), bare(&self.url));
        *wire.headers_mut() = headers;
        *wire.body_mut() = self.body.clone().map(Into::into);
        wire
    }
}

pub(crate) fn is_http(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

pub(crate) fn has_credentials(url: &Url) -> bool {
    !url.username().is_empty() || url.password().is_some()
}

/// Without the parts that are never sent.
pub(crate) fn bare(url: &Url) -> Url {
    let mut url = url.clone();
    url.set_fragment(None);
    // These fail only for a URL that can have no credentials.
    _ = url.set_password(None);
    _ = url.set_username("");
    url
}

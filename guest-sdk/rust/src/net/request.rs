use std::io;
use std::time::Duration;

use super::{Fetch, Mode, Response};
use crate::sys::{self, SysSpan};

/// An HTTP request that has yet to be sent.
///
/// ```no_run
/// use std::time::Duration;
/// use brinebox_sdk::net::Request;
///
/// let response = Request::post("/scores")
///     .header("Content-Type", "application/json")
///     .body(r#"{"score": 1200}"#)
///     .time_limit(Duration::from_secs(5))
///     .send()?;
/// assert_eq!(response.status(), 201);
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a request does nothing until it is sent or started"]
pub struct Request {
    method: String,
    url: String,
    headers: Vec<(String, Vec<u8>)>,
    body: Option<Vec<u8>>,
    mode: Mode,
    time_limit: Option<Duration>,
}

impl Request {
    /// The URL is whole, or relative to the game's own.
    pub fn new(method: impl Into<String>, url: impl Into<String>) -> Self {
        let (method, url) = (method.into(), url.into());
        Self { method, url, headers: Vec::new(), body: None, mode: Mode::Cors, time_limit: None }
    }

    /// A `GET` request.
    pub fn get(url: impl Into<String>) -> Self {
        Self::new("GET", url)
    }

    /// A `POST` request.
    pub fn post(url: impl Into<String>) -> Self {
        Self::new("POST", url)
    }

    /// Adds a header. One that a web page could not set, such as `Cookie`, is left out.
    pub fn header(mut self, name: impl Into<String>, value: impl Into<Vec<u8>>) -> Self {
        self.headers.push((name.into(), value.into()));
        self
    }

    /// Sets the body, which implies no `Content-Type`.
    pub fn body(self, body: impl Into<Vec<u8>>) -> Self {
        Self { body: Some(body.into()), ..self }
    }

    /// Sets whether the request may leave the game's origin.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Limits the whole exchange, up to the body's last byte. Without a limit the request fails only
    /// when the server stalls, by default for 30 seconds; with one, the server may be silent for all
    /// of it, as a long poll needs.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Sends the request, and waits for the response's status and headers.
    pub fn send(&self) -> io::Result<Response> {
        self.start()?.wait()
    }

    /// Sends the request without waiting. It fails here only if it is too large, or too many are open.
    pub fn start(&self) -> io::Result<Fetch> {
        let headers = self.headers.iter();
        let headers: Vec<_> = headers
            .map(|(name, value)| [SysSpan::of(name.as_bytes()), SysSpan::of(value)])
            .collect();
        let request = sys::SysRequest {
            url: SysSpan::of(self.url.as_bytes()),
            method: SysSpan::of(self.method.as_bytes()),
            headers: SysSpan::of(&headers),
            body: self.body.as_deref().map_or(SysSpan::default(), SysSpan::of),
            mode: self.mode as u32,
        };
        // To the player, zero means no limit.
        let time_limit = self.time_limit.map_or(0, |limit| sys::nanoseconds(Some(limit)).max(1));
        let mut id = 0;
        sys::check(sys::fetch_start(&request, time_limit, &mut id))?;
        Ok(Fetch::new(id))
    }
}

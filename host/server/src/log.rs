use std::fmt;
use std::sync::Arc;

use http::{HeaderValue, Method, StatusCode, Uri};

/// A request whose response has ended. It displays as one line of printable ASCII.
pub struct Served {
    pub method: Method,
    pub uri: Uri,
    /// `None` if no response was sent.
    pub status: Option<StatusCode>,
    /// Of the body, after compression.
    pub bytes_sent: u64,
    pub range: Option<HeaderValue>,
    pub coding: Option<HeaderValue>,
    pub is_finished: bool,
}

impl fmt::Display for Served {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let status = self.status.as_ref().map_or("-", StatusCode::as_str);
        let uri = self.uri.to_string();
        let uri = uri.as_bytes().escape_ascii();
        write!(formatter, "{} {uri} {status} {}", self.method, self.bytes_sent)?;
        for note in [&self.range, &self.coding].into_iter().flatten() {
            write!(formatter, " {}", note.as_bytes().escape_ascii())?;
        }
        if self.is_finished { Ok(()) } else { formatter.write_str(" unfinished") }
    }
}

pub(crate) type Log = Arc<dyn Fn(&Served) + Send + Sync>;

/// Logs when dropped, so that a request is logged however it ends.
pub(crate) struct PendingLine {
    pub served: Served,
    log: Log,
}

impl PendingLine {
    pub fn new<B>(request: &http::Request<B>, log: Log) -> Self {
        let served = Served {
            method: request.method().clone(),
            uri: request.uri().clone(),
            status: None,
            bytes_sent: 0,
            range: request.headers().get(http::header::RANGE).cloned(),
            coding: None,
            is_finished: false,
        };
        Self { served, log }
    }

    pub fn finish(mut self) {
        self.served.is_finished = true;
    }
}

impl Drop for PendingLine {
    fn drop(&mut self) {
        (self.log)(&self.served);
    }
}

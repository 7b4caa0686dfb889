//! Dates as HTTP writes them. The browser player defines this function on the browser's own parser.

use std::time::Duration;

#[cfg(target_family = "wasm")]
unsafe extern "Rust" {
    pub safe fn time_since_1970(date: &str) -> Option<Duration>;
}

#[cfg(not(target_family = "wasm"))]
pub fn time_since_1970(date: &str) -> Option<Duration> {
    httpdate::parse_http_date(date).ok()?.duration_since(std::time::UNIX_EPOCH).ok()
}

//! What a response's headers say about its file.

use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use brinebox_fetch::header::{
    AGE, CACHE_CONTROL, CONTENT_RANGE, CONTENT_TYPE, DATE, ETAG, EXPIRES, LAST_MODIFIED,
};
use brinebox_fetch::{Response, StatusCode};
use brinebox_store::cache::Version;

/// The bytes that a 206 holds, and the size of the whole.
pub fn content_range(response: &Response) -> Option<(Range<u64>, u64)> {
    let value = response.header(CONTENT_RANGE)?.strip_prefix("bytes ")?;
    let (range, size) = value.trim().split_once('/')?;
    let (first, last) = range.split_once('-')?;
    let [first, last, size] = [first, last, size].map(|number| number.parse::<i64>().ok());
    let [first, last, size] = [first?, last?, size?].map(|number| u64::try_from(number).ok());
    let (range, size) = (first?..last? + 1, size?);
    (!range.is_empty() && range.end <= size).then_some((range, size))
}

/// `will_decode` is whether the body's `Content-Encoding` is to be undone.
pub fn version(response: &Response, will_decode: bool) -> Version {
    let text = |name| response.header(name).map(str::to_owned);
    let is_partial = response.status() == StatusCode::PARTIAL_CONTENT;
    let stated = match is_partial {
        true => content_range(response).map(|(_, size)| size),
        false => response.content_length().filter(|&size| i64::try_from(size).is_ok()),
    };
    let size = stated.filter(|_| !will_decode);
    let ranged = is_partial && size.is_some() && !response.is_encoded();
    Version { etag: text(ETAG), modified: text(LAST_MODIFIED), size, ranged }
}

pub fn is_html(response: &Response) -> bool {
    let essence = response.header(CONTENT_TYPE).and_then(|value| value.split(';').next());
    essence.is_some_and(|essence| essence.trim().eq_ignore_ascii_case("text/html"))
}

pub fn seconds_now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// Until when explicit headers say that the answer holds, or zero. Nothing is guessed from its age.
pub fn fresh_until(response: &Response) -> u64 {
    let values = response.headers().get_all(CACHE_CONTROL).into_iter();
    let values: Vec<&str> = values.filter_map(|value| value.to_str().ok()).collect();
    let cache_control = values.join(",").to_ascii_lowercase();
    let directives = || cache_control.split(',').map(str::trim);
    if directives().any(|name| matches!(name, "no-cache" | "no-store")) {
        return 0;
    }
    let date = |name| httpdate::parse_http_date(response.header(name)?).ok();
    let lifetime = match directives().find_map(|text| text.strip_prefix("max-age=")) {
        Some(seconds) => seconds.trim_matches('"').parse().ok(),
        None => date(EXPIRES).and_then(|expires| {
            let sent = date(DATE).unwrap_or_else(SystemTime::now);
            expires.duration_since(sent).ok().map(|lifetime| lifetime.as_secs())
        }),
    };
    let age = response.header(AGE).and_then(|age| age.parse().ok()).unwrap_or(0);
    let left = lifetime.unwrap_or(0_u64).saturating_sub(age).min(u32::MAX.into());
    if left == 0 { 0 } else { seconds_now() + left }
}

//! What a response's headers say about its file.

use std::ops::Range;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use brinebox_core::assets::FileVersion;
use brinebox_core::assets::offline::is_html_type;
use headers::{ContentRange, Date, Expires, Header, HeaderMapExt, LastModified};

use crate::header::{AGE, CACHE_CONTROL, CONTENT_TYPE, ETAG, LAST_MODIFIED};
use crate::{Response, StatusCode};

/// The bytes that a 206 holds, and the size of the whole.
pub fn content_range(response: &Response) -> Option<(Range<u64>, u64)> {
    let stated: ContentRange = response.headers().typed_get()?;
    let ((first, last), size) = (stated.bytes_range()?, stated.bytes_len()?);
    (last < size && i64::try_from(size).is_ok()).then(|| (first..last + 1, size))
}

/// `will_decode` is whether the body's `Content-Encoding` is to be undone.
pub fn version(response: &Response, will_decode: bool) -> FileVersion {
    let text = |name| response.header(name).map(str::to_owned);
    let is_partial = response.status() == StatusCode::PARTIAL_CONTENT;
    let stated = match is_partial {
        true => content_range(response).map(|(_, size)| size),
        false => response.content_length().filter(|&size| i64::try_from(size).is_ok()),
    };
    let size = stated.filter(|_| !will_decode);
    let ranged = is_partial && size.is_some() && !response.is_encoded();
    FileVersion { etag: text(ETAG), modified: text(LAST_MODIFIED), size, ranged }
}

pub fn is_html(response: &Response) -> bool {
    response.header(CONTENT_TYPE).is_some_and(is_html_type)
}

pub fn seconds_now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// `headers::CacheControl` would miss a directive in capitals, and all of them if one is malformed.
fn cache_control(response: &Response) -> String {
    let values = response.headers().get_all(CACHE_CONTROL).into_iter();
    let values: Vec<&str> = values.filter_map(|value| value.to_str().ok()).collect();
    values.join(",").to_ascii_lowercase()
}

fn date<H: Header + Into<SystemTime>>(response: &Response) -> Option<SystemTime> {
    response.headers().typed_get::<H>().map(Into::into)
}

/// By the server's own clock, whose dates are in whole seconds.
pub fn was_written_within(response: &Response, time: Duration) -> bool {
    const ROUNDING: Duration = Duration::from_secs(1);
    let sent = date::<Date>(response).unwrap_or_else(SystemTime::now) + ROUNDING;
    let age = date::<LastModified>(response).and_then(|written| sent.duration_since(written).ok());
    age.is_some_and(|age| age <= time + 2 * ROUNDING)
}

/// Whether the server makes it anew for each request, so that a change is no sign of an update.
pub fn is_volatile(response: &Response) -> bool {
    cache_control(response).contains("no-store")
        || (response.header(ETAG).is_none() && was_written_within(response, Duration::ZERO))
}

/// Until when explicit headers say that the answer holds, or zero. Nothing is guessed from its age.
pub fn fresh_until(response: &Response) -> u64 {
    let cache_control = cache_control(response);
    let directives = || cache_control.split(',').map(str::trim);
    if directives().any(|name| matches!(name, "no-cache" | "no-store")) {
        return 0;
    }
    let lifetime = match directives().find_map(|text| text.strip_prefix("max-age=")) {
        Some(seconds) => seconds.trim_matches('"').parse().ok(),
        None => date::<Expires>(response).and_then(|expires| {
            let sent = date::<Date>(response).unwrap_or_else(SystemTime::now);
            expires.duration_since(sent).ok().map(|lifetime| lifetime.as_secs())
        }),
    };
    let age = response.header(AGE).and_then(|age| age.parse().ok()).unwrap_or(0);
    let left = lifetime.unwrap_or(0_u64).saturating_sub(age).min(u32::MAX.into());
    if left == 0 { 0 } else { seconds_now() + left }
}

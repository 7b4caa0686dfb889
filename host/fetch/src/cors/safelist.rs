//! What may cross origins without the server's leave.

use http::{HeaderMap, HeaderName, Method};

const LONGEST_VALUE: usize = 128;

const CONTENT_TYPES: [&str; 3] =
    ["application/x-www-form-urlencoded", "multipart/form-data", "text/plain"];

const RESPONSE_HEADERS: [&str; 7] = [
    "cache-control",
    "content-language",
    "content-length",
    "content-type",
    "expires",
    "last-modified",
    "pragma",
];

pub(super) fn has_method(method: &Method) -> bool {
    matches!(*method, Method::GET | Method::HEAD | Method::POST)
}

pub(super) fn has_response_header(name: &str) -> bool {
    RESPONSE_HEADERS.contains(&name)
}

/// The names that need a preflight, sorted. Repeats have been joined, so the five safe names can
/// never reach the standard's cap of 1,024 bytes on them all.
pub(super) fn unsafe_names(headers: &HeaderMap) -> Vec<String> {
    let unsafe_headers = headers.iter().filter(|(name, value)| !is_safe(name, value.as_bytes()));
    let mut names: Vec<_> = unsafe_headers.map(|(name, _)| name.to_string()).collect();
    names.sort();
    names
}

fn is_safe(name: &HeaderName, value: &[u8]) -> bool {
    let is_unsafe_byte = |byte: &u8| {
        (byte.is_ascii_control() && *byte != b'\t') || b"\"():<>?@[\\]{}".contains(byte)
    };
    let is_language_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b" *,-.;=".contains(byte);
    value.len() <= LONGEST_VALUE
        && match name.as_str() {
            "accept" => !value.iter().any(is_unsafe_byte),
            "accept-language" | "content-language" => value.iter().all(is_language_byte),
            "content-type" => !value.iter().any(is_unsafe_byte) && is_form_type(value),
            "range" => str::from_utf8(value).is_ok_and(is_simple_range),
            _ => false,
        }
}

fn is_form_type(value: &[u8]) -> bool {
    let essence = value.split(|&byte| byte == b';').next().unwrap_or_default().trim_ascii();
    CONTENT_TYPES.iter().any(|known| essence.eq_ignore_ascii_case(known.as_bytes()))
}

/// `bytes=FIRST-` or `bytes=FIRST-LAST`, in order. The numbers can be of any size.
fn is_simple_range(value: &str) -> bool {
    fn magnitude(number: &str) -> (usize, &str) {
        let digits = number.trim_start_matches('0');
        (digits.len(), digits)
    }
    let range = value.strip_prefix("bytes=").and_then(|range| range.split_once('-'));
    range.is_some_and(|(first, last)| {
        !first.is_empty()
            && first.bytes().chain(last.bytes()).all(|byte| byte.is_ascii_digit())
            && (last.is_empty() || magnitude(first) <= magnitude(last))
    })
}

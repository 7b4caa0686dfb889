//! What may cross origins without the server's leave.

use http::{HeaderMap, HeaderName, Method};

const LONGEST_VALUE: usize = 128;
const LONGEST_TOTAL: usize = 1024;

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

/// The names that need a preflight, sorted. Each of a name's values is judged by itself.
pub(super) fn unsafe_names(headers: &HeaderMap) -> Vec<String> {
    let (safe, mut unsafe_headers): (Vec<_>, Vec<_>) =
        headers.iter().partition(|(name, value)| is_safe(name, value.as_bytes()));
    if safe.iter().map(|(_, value)| value.len()).sum::<usize>() > LONGEST_TOTAL {
        unsafe_headers.extend(safe);
    }
    let mut names: Vec<_> = unsafe_headers.iter().map(|(name, _)| name.to_string()).collect();
    names.sort();
    names.dedup();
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

#[cfg(test)]
mod tests {
    use crate::Request;

    fn unsafe_names(headers: &[(&str, &str)]) -> Vec<String> {
        let mut request = Request::get("https://a.example".parse().unwrap());
        for (name, value) in headers {
            request = request.header(name.as_bytes(), value.as_bytes()).unwrap();
        }
        super::unsafe_names(&request.headers)
    }

    #[test]
    fn an_unsafe_value_cannot_hide_behind_a_safe_one() {
        let types = ["text/plain;a=b", "application/json"].map(|value| ("Content-Type", value));
        assert_eq!(unsafe_names(&types), ["content-type"]);
    }

    #[test]
    fn safe_values_need_a_preflight_once_they_pass_1024_bytes_in_all() {
        let longest = "a".repeat(128);
        let mut headers = vec![("Accept", longest.as_str()); 8];
        assert!(unsafe_names(&headers).is_empty());
        headers.push(("Content-Language", "a"));
        assert_eq!(unsafe_names(&headers), ["accept", "content-language"]);
    }
}

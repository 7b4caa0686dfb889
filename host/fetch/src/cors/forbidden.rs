//! What no game may send or see, on any origin.

use http::HeaderName;

const REQUEST_HEADERS: &[&str] = &[
    "accept-charset",
    "accept-encoding",
    "access-control-request-headers",
    "access-control-request-method",
    "connection",
    "content-length",
    "cookie",
    "cookie2",
    "date",
    "dnt",
    "expect",
    "host",
    "keep-alive",
    "origin",
    "referer",
    "set-cookie",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
    "via",
];

pub(crate) fn is_method(method: &[u8]) -> bool {
    ["CONNECT", "TRACE", "TRACK"].iter().any(|name| method.eq_ignore_ascii_case(name.as_bytes()))
}

pub(crate) fn is_header(name: &HeaderName, value: &[u8]) -> bool {
    match name.as_str() {
        "x-http-method" | "x-http-method-override" | "x-method-override" => {
            split_outside_quotes(value).any(|item| is_method(item.trim_ascii()))
        }
        name => {
            REQUEST_HEADERS.contains(&name)
                || name.starts_with("proxy-")
                || name.starts_with("sec-")
        }
    }
}

pub(crate) fn is_response_header(name: &str) -> bool {
    matches!(name, "set-cookie" | "set-cookie2")
}

fn split_outside_quotes(value: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (mut quoted, mut escaped) = (false, false);
    value.split(move |&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            _ => {}
        }
        byte == b',' && !quoted
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_override_is_forbidden_when_any_item_is_a_forbidden_method() {
        let name = HeaderName::from_static("x-http-method-override");
        for value in ["TRACE", "get, trace", "\"a\\\"\",\tConnect "] {
            assert!(is_header(&name, value.as_bytes()), "{value}");
        }
        for value in ["PUT", "\"TRACE\"", "\"a,TRACE,b\"", "TRACES"] {
            assert!(!is_header(&name, value.as_bytes()), "{value}");
        }
    }
}

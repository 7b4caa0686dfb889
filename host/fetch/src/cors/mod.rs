//! The Fetch standard's CORS protocol, as functions of headers.

mod cache;
pub(crate) mod forbidden;
mod preflight;
mod refusal;
mod safelist;

use http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, ACCESS_CONTROL_EXPOSE_HEADERS};
use http::{HeaderMap, HeaderName};

pub(crate) use cache::PreflightCache;
pub(crate) use preflight::Preflight;
pub use refusal::{Fault, Refusal};

use crate::Origin;
use crate::error::shorten;

/// The standard's "CORS check".
pub(crate) fn check(origin: &Origin, headers: &HeaderMap) -> Result<(), Fault> {
    match joined(headers, &ACCESS_CONTROL_ALLOW_ORIGIN) {
        None => Err(Fault::NoAllowOrigin),
        Some(allowed) if allowed == b"*" || allowed == origin.as_str().as_bytes() => Ok(()),
        Some(allowed) => Err(Fault::WrongOrigin(shorten(&String::from_utf8_lossy(&allowed)))),
    }
}

pub(crate) fn visible_headers(
    headers: &HeaderMap,
    is_cross_origin: bool,
) -> Vec<(String, Vec<u8>)> {
    let exposed = tokens(headers, &ACCESS_CONTROL_EXPOSE_HEADERS).unwrap_or_default();
    let is_visible = |name: &&HeaderName| {
        let name = name.as_str();
        let is_exposed = exposed.iter().any(|item| item == "*" || item.eq_ignore_ascii_case(name));
        !forbidden::is_response_header(name)
            && (!is_cross_origin || is_exposed || safelist::has_response_header(name))
    };
    let names = headers.keys().filter(is_visible);
    let mut visible: Vec<_> =
        names.filter_map(|name| Some((name.to_string(), joined(headers, name)?))).collect();
    visible.sort();
    visible
}

/// All of a header's lines as one value.
pub(crate) fn joined(headers: &HeaderMap, name: &HeaderName) -> Option<Vec<u8>> {
    let lines: Vec<_> = headers.get_all(name).iter().map(|line| line.as_bytes()).collect();
    (!lines.is_empty()).then(|| lines.join(&b", "[..]))
}

/// The items of a comma-separated header, or `None` if any is not a token.
fn tokens(headers: &HeaderMap, name: &HeaderName) -> Option<Vec<String>> {
    let value = String::from_utf8(joined(headers, name).unwrap_or_default()).ok()?;
    let items = value.split(',').map(str::trim_ascii).filter(|item| !item.is_empty());
    items.map(|item| is_token(item).then(|| item.to_owned())).collect()
}

pub(crate) fn is_token(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"!#$%&'*+-.^_`|~".contains(&byte);
    !text.is_empty() && text.bytes().all(allowed)
}

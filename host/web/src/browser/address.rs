//! The parts of a URL, as the browser reads it.

use super::imports;

/// `url` itself, if nothing can be relative to it.
fn resolve(reference: &str, url: &str) -> String {
    // Normal form may write each byte as an escape.
    let mut found = vec![0; 3 * (reference.len() + url.len()) + 8];
    // SAFETY: each pointer and length is a live slice, and JavaScript writes only within the last.
    let length = unsafe {
        imports::resolve_url(
            reference.as_ptr(),
            reference.len(),
            url.as_ptr(),
            url.len(),
            found.as_mut_ptr(),
            found.len(),
        )
    };
    if length == 0 { url.into() } else { String::from_utf8_lossy(&found[..length]).into() }
}

/// With its last slash.
pub fn folder_of(url: &str) -> String {
    resolve(".", url)
}

pub fn origin_of(url: &str) -> String {
    resolve("/", url).trim_end_matches('/').into()
}

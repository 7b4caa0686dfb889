//! Remembers preflights for as long as their servers allow.

use std::collections::VecDeque;
use std::time::Instant;

use parking_lot::Mutex;
use url::Url;

use super::preflight::{Grant, Preflight};
use crate::Origin;
use crate::request::bare;

const MAX_ENTRIES: usize = 256;
/// A longer grant is used once and not kept, which bounds the cache's memory.
const MAX_GRANT_BYTES: usize = 4096;

struct CachedGrant {
    origin: Origin,
    url: Url,
    grant: Grant,
    expires: Instant,
}

/// Oldest first.
#[derive(Default)]
pub(crate) struct PreflightCache(Mutex<VecDeque<CachedGrant>>);

impl PreflightCache {
    /// Also true of a request that needs no preflight.
    pub fn covers(&self, origin: &Origin, preflight: &Preflight) -> bool {
        let (url, now) = (bare(&preflight.actual.url), Instant::now());
        let mut entries = self.0.lock();
        entries.retain(|entry| entry.expires > now);
        let matching = entries.iter().filter(|entry| entry.origin == *origin && entry.url == url);
        preflight.check(&matching.map(|entry| &entry.grant).collect::<Vec<_>>()).is_ok()
    }

    pub fn insert(&self, origin: &Origin, url: &Url, grant: Grant) {
        let items = grant.methods.iter().chain(&grant.header_names);
        if items.map(String::len).sum::<usize>() > MAX_GRANT_BYTES {
            return;
        }
        let mut entries = self.0.lock();
        if entries.len() == MAX_ENTRIES {
            entries.pop_front();
        }
        let expires = Instant::now() + grant.lifetime;
        entries.push_back(CachedGrant { origin: origin.clone(), url: bare(url), grant, expires });
    }

    pub fn forget(&self, origin: &Origin, url: &Url) {
        let url = bare(url);
        self.0.lock().retain(|entry| entry.origin != *origin || entry.url != url);
    }
}

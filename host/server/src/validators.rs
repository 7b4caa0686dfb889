//! ETags, dates, and the conditions that compare them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use headers::{ETag, HeaderMapExt, IfModifiedSince, IfNoneMatch, IfRange, LastModified};
use http::HeaderMap;
use http::header::{IF_NONE_MATCH, IF_RANGE};

use crate::fault::Faults;
use crate::reply::Reply;
use crate::{Fault, Resource};

/// HTTP dates end with the year 9999.
const END_OF_DATES: Duration = Duration::from_secs(253_402_300_800);

pub(crate) struct Validators {
    /// What the ETag is made of.
    version: Option<u64>,
    modified: Option<SystemTime>,
}

impl Validators {
    pub fn of(resource: &Resource, revision: u64, faults: Faults) -> Self {
        let age = resource.modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let age =
            age.map(|age| age + Duration::from_secs(revision)).filter(|&age| age < END_OF_DATES);
        let has_any = !faults.has(Fault::NoValidators);
        let has_etag = has_any && !faults.has(Fault::NoEtag);
        Self {
            version: has_etag.then_some(resource.version.wrapping_add(revision)),
            modified: age.filter(|_| has_any).map(|age| UNIX_EPOCH + age),
        }
    }

    fn etag(&self, is_weak: bool) -> Option<ETag> {
        format!("{}\"{:016x}\"", if is_weak { "W/" } else { "" }, self.version?).parse().ok()
    }

    /// A compressed body's tag is weak, so that no range of the plain file is joined to it.
    pub fn describe(&self, reply: &mut Reply, is_compressed: bool) {
        if let Some(etag) = self.etag(is_compressed) {
            reply.headers_mut().typed_insert(etag);
        }
        if let Some(modified) = self.modified {
            reply.headers_mut().typed_insert(LastModified::from(modified));
        }
    }

    /// Whether the request has no `If-Range`, or one that names exactly this version.
    pub fn allow_range(&self, request: &HeaderMap) -> bool {
        let own = [self.etag(false).map(IfRange::etag), self.modified.map(IfRange::date)];
        let is_own = |held: IfRange| own.contains(&Some(held));
        !request.contains_key(IF_RANGE) || request.typed_get().is_some_and(is_own)
    }

    /// Dates must be equal: a file can be replaced by an older one.
    pub fn are_unchanged(&self, request: &HeaderMap) -> bool {
        if request.contains_key(IF_NONE_MATCH) {
            return request.typed_get().is_some_and(|tags: IfNoneMatch| {
                tags == IfNoneMatch::any()
                    || self.etag(false).is_some_and(|own| !tags.precondition_passes(&own))
            });
        }
        let own = self.modified.map(IfModifiedSince::from);
        own.is_some() && own == request.typed_get()
    }
}

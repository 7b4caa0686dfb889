//! ETags, dates, and the conditions that compare them.

use std::time::{Duration, UNIX_EPOCH};

use http::header::{ETAG, LAST_MODIFIED};

use crate::fault::Faults;
use crate::reply::{Reply, set};
use crate::{Fault, Resource};

/// HTTP dates end with the year 9999.
const END_OF_DATES: Duration = Duration::from_secs(253_402_300_800);

pub(crate) struct Validators {
    etag: Option<String>,
    date: Option<String>,
}

impl Validators {
    pub fn of(resource: &Resource, revision: u64, faults: Faults) -> Self {
        let etag = format!("\"{:016x}\"", resource.version.wrapping_add(revision));
        let age = resource.modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let age =
            age.map(|age| age + Duration::from_secs(revision)).filter(|&age| age < END_OF_DATES);
        let date = age.map(|age| httpdate::fmt_http_date(UNIX_EPOCH + age));
        let has_any = !faults.has(Fault::NoValidators);
        Self {
            etag: (has_any && !faults.has(Fault::NoEtag)).then_some(etag),
            date: date.filter(|_| has_any),
        }
    }

    /// A compressed body's tag is weak, so that no range of the plain file is joined to it.
    pub fn describe(&self, reply: &mut Reply, is_compressed: bool) {
        if let Some(etag) = &self.etag {
            set(reply, ETAG, format!("{}{etag}", if is_compressed { "W/" } else { "" }));
        }
        if let Some(date) = &self.date {
            set(reply, LAST_MODIFIED, date);
        }
    }

    /// The strong comparison that `If-Range` needs.
    pub fn include(&self, held: &str) -> bool {
        [&self.etag, &self.date].iter().any(|own| own.as_deref() == Some(held))
    }

    /// Dates must be equal: a file can be replaced by an older one.
    pub fn are_unchanged(
        &self,
        if_none_match: Option<&str>,
        if_modified_since: Option<&str>,
    ) -> bool {
        match if_none_match {
            Some(tags) => tags
                .split(',')
                .map(|tag| tag.trim().trim_start_matches("W/"))
                .any(|tag| tag == "*" || self.etag.as_deref() == Some(tag)),
            None => self.date.is_some() && self.date.as_deref() == if_modified_since,
        }
    }
}

//! Asking a server's leave before a request that a plain form could not make.

use std::time::Duration;

use http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_MAX_AGE,
    ACCESS_CONTROL_REQUEST_HEADERS, ACCESS_CONTROL_REQUEST_METHOD,
};
use http::{HeaderMap, HeaderValue, Method, StatusCode};

use super::{Fault, joined, safelist, tokens};
use crate::{Origin, Request};

const DEFAULT_LIFETIME: Duration = Duration::from_secs(5);
const LONGEST_LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);

/// What a request needs leave for, which may be nothing.
pub(crate) struct Preflight<'a> {
    pub(super) actual: &'a Request,
    pub header_names: Vec<String>,
}

/// What a server gave leave for.
pub(crate) struct Grant {
    pub(super) methods: Vec<String>,
    pub(super) header_names: Vec<String>,
    pub(super) lifetime: Duration,
}

impl<'a> Preflight<'a> {
    pub fn of(actual: &'a Request) -> Self {
        Self { actual, header_names: safelist::unsafe_names(&actual.headers) }
    }

    pub fn is_needed(&self) -> bool {
        self.check(&[]).is_err()
    }

    pub fn request(&self) -> Request {
        let value = |tokens: &str| HeaderValue::from_str(tokens).expect("tokens are printable");
        let Request { url, method, stall_timeout, .. } = self.actual;
        let mut request = Request::get(url.clone())
            .player_header(ACCESS_CONTROL_REQUEST_METHOD, value(method.as_str()));
        if !self.header_names.is_empty() {
            let names = value(&self.header_names.join(","));
            request = request.player_header(ACCESS_CONTROL_REQUEST_HEADERS, names);
        }
        Request { method: Method::OPTIONS, stall_timeout: *stall_timeout, ..request }
    }

    pub fn judge(
        &self,
        origin: &Origin,
        status: StatusCode,
        headers: &HeaderMap,
    ) -> Result<Grant, Fault> {
        if !status.is_success() {
            return Err(Fault::PreflightStatus);
        }
        super::check(origin, headers)?;
        let list = |name, spelled| tokens(headers, name).ok_or(Fault::MalformedList(spelled));
        let grant = Grant {
            methods: list(&ACCESS_CONTROL_ALLOW_METHODS, "Access-Control-Allow-Methods")?,
            header_names: list(&ACCESS_CONTROL_ALLOW_HEADERS, "Access-Control-Allow-Headers")?,
            lifetime: max_age(headers).unwrap_or(DEFAULT_LIFETIME).min(LONGEST_LIFETIME),
        };
        self.check(&[&grant]).map(|()| grant)
    }

    /// Whether these grants, taken together, cover the request.
    pub(super) fn check(&self, grants: &[&Grant]) -> Result<(), Fault> {
        let method = &self.actual.method;
        let mut methods = grants.iter().flat_map(|grant| &grant.methods);
        if !safelist::has_method(method)
            && !methods.any(|item| item == "*" || item == method.as_str())
        {
            return Err(Fault::Method(method.to_string()));
        }
        let is_granted = |name: &str| {
            let mut items = grants.iter().flat_map(|grant| &grant.header_names);
            items.any(|item| {
                item.eq_ignore_ascii_case(name) || item == "*" && name != "authorization"
            })
        };
        match self.header_names.iter().find(|name| !is_granted(name)) {
            Some(name) => Err(Fault::Header(name.clone())),
            None => Ok(()),
        }
    }
}

fn max_age(headers: &HeaderMap) -> Option<Duration> {
    let value = String::from_utf8(joined(headers, &ACCESS_CONTROL_MAX_AGE)?).ok()?;
    // Servers say -1 to turn caching off, and browsers oblige.
    let seconds = value.parse::<i64>().ok()?.max(0);
    Some(Duration::from_secs(seconds.unsigned_abs()))
}

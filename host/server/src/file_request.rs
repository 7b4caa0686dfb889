//! From a request to its response: lookup, validators, ranges and codings.

use std::io;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use headers::{ContentRange, HeaderMapExt};
use http::header::{
    ACCEPT_ENCODING, ACCEPT_RANGES, ALLOW, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH,
    CONTENT_TYPE, LOCATION, RANGE, RETRY_AFTER, VARY,
};
use http::request::Parts;
use http::{HeaderName, Method, StatusCode};

use crate::fault::Faults;
use crate::range::Selection;
use crate::reply::{self, Reply, set};
use crate::validators::Validators;
use crate::{Coding, Fault, Lookup, Options, Resource, Site};

const INDEX: &str = "index.html";
const STOCK_INDEX: &str = "<!DOCTYPE html>\n<html><title>Home</title><p>Welcome.</p></html>\n";

pub(crate) struct FileRequest<'a> {
    pub request: &'a Parts,
    /// The request's path, decoded.
    pub path: &'a str,
    pub site: &'a Arc<dyn Site>,
    pub options: &'a Options,
    pub faults: Faults<'a>,
}

impl FileRequest<'_> {
    pub async fn answer(&self) -> Reply {
        if let Some(reply) = self.faults.list.iter().find_map(|fault| self.substitute(fault)) {
            return reply;
        }
        if !matches!(self.request.method, Method::GET | Method::HEAD) {
            let mut reply = reply::text(StatusCode::METHOD_NOT_ALLOWED, "");
            set(&mut reply, ALLOW, "GET, HEAD");
            return reply;
        }
        self.look_up().await.unwrap_or_else(|error| {
            tracing::warn!("cannot serve {}: {error}", self.path);
            reply::text(StatusCode::INTERNAL_SERVER_ERROR, "")
        })
    }

    /// For a fault that has no use for the file.
    fn substitute(&self, fault: &Fault) -> Option<Reply> {
        let mut reply;
        match fault {
            Fault::Status(status) => {
                reply = reply::text(*status, "");
                if *status == StatusCode::TOO_MANY_REQUESTS {
                    set(&mut reply, RETRY_AFTER, 1);
                }
            }
            Fault::Redirect(base) => {
                reply = reply::text(StatusCode::FOUND, "");
                set(&mut reply, LOCATION, format!("{base}{}", self.request.uri));
            }
            Fault::EndlessBody => reply = Reply::new(Some(reply::endless_zeros())),
            Fault::Bomb => {
                let coding = self.options.compression.forced();
                reply = Reply::new(Some(coding.encode(reply::endless_zeros())));
                set(&mut reply, CONTENT_ENCODING, coding.name());
            }
            _ => return None,
        }
        Some(reply)
    }

    async fn look_up(&self) -> io::Result<Reply> {
        let index = if self.path.ends_with('/') { INDEX } else { "" };
        let name = format!("{}{index}", self.path.strip_prefix('/').unwrap_or_default());
        Ok(match self.find(&name).await? {
            Lookup::File(resource) => self.send_file(&name, resource),
            Lookup::Directory if index.is_empty() => {
                let mut reply = reply::text(StatusCode::MOVED_PERMANENTLY, "");
                let uri = &self.request.uri;
                let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
                set(&mut reply, LOCATION, format!("{}/{query}", uri.path()));
                // Browsers would otherwise keep it for good, for whatever next uses this port.
                set(&mut reply, CACHE_CONTROL, "no-cache");
                reply
            }
            _ if self.faults.has(Fault::IndexFallback) => match self.find(INDEX).await? {
                Lookup::File(resource) => self.send_file(INDEX, resource),
                _ => self.send_file(INDEX, Resource::from_bytes(STOCK_INDEX.into())),
            },
            _ if self.faults.has(Fault::ForbidMissing) => reply::text(StatusCode::FORBIDDEN, ""),
            _ => reply::text(StatusCode::NOT_FOUND, ""),
        })
    }

    async fn find(&self, name: &str) -> io::Result<Lookup> {
        if name.split('/').any(|segment| segment.is_empty() || segment.starts_with('.')) {
            return Ok(Lookup::Missing);
        }
        let (site, name) = (self.site.clone(), name.to_owned());
        tokio::task::spawn_blocking(move || site.find(&name)).await?
    }

    fn send_file(&self, name: &str, resource: Resource) -> Reply {
        let has = |fault| self.faults.has(fault);
        let revision = if has(Fault::Changing) { self.faults.turn } else { 0 };
        let validators = Validators::of(&resource, revision, self.faults);
        let content_type = mime_guess::from_path(name).first_or_octet_stream();
        let is_labelled_gzip = has(Fault::GzEncoding) && name.ends_with(".gz");
        let selection = self.selection(&validators, resource.length);
        let coding = self.coding(content_type.essence_str());
        let coding = coding.filter(|_| selection == Selection::Whole && !is_labelled_gzip);

        let mut reply = reply::empty(StatusCode::OK);
        reply.headers_mut().insert(CACHE_CONTROL, self.options.cache_control.clone());
        set(&mut reply, VARY, "accept-encoding");
        validators.describe(&mut reply, coding.is_some());
        if validators.are_unchanged(&self.request.headers) {
            *reply.status_mut() = StatusCode::NOT_MODIFIED;
            return reply;
        }
        let range = match selection {
            Selection::Whole => 0..resource.length,
            Selection::Part(range) => {
                let stated = ContentRange::bytes(range.clone(), resource.length);
                *reply.status_mut() = StatusCode::PARTIAL_CONTENT;
                reply.headers_mut().typed_insert(stated.expect("a range with both ends"));
                range
            }
            Selection::PastTheEnd => {
                *reply.status_mut() = StatusCode::RANGE_NOT_SATISFIABLE;
                reply.headers_mut().typed_insert(ContentRange::unsatisfied_bytes(resource.length));
                0..0
            }
        };
        let charset = if content_type.type_() == "text" { "; charset=utf-8" } else { "" };
        set(&mut reply, CONTENT_TYPE, format!("{content_type}{charset}"));
        if let Some(label) = coding.or(is_labelled_gzip.then_some(Coding::Gzip)) {
            set(&mut reply, CONTENT_ENCODING, label.name());
        }
        if coding.is_none() && !has(Fault::NoRanges) {
            set(&mut reply, ACCEPT_RANGES, "bytes");
        }
        if coding.is_none() && !has(Fault::Chunked) {
            set(&mut reply, CONTENT_LENGTH, range.end - range.start);
        }
        let mut chunks = reply::read(resource.content, range);
        if revision > 0 {
            let revise =
                move |chunk: Bytes| chunk.iter().map(|byte| byte ^ revision as u8).collect();
            chunks = chunks.map_ok(revise).boxed();
        }
        *reply.body_mut() = Some(match coding {
            Some(coding) => coding.encode(chunks),
            None => chunks,
        });
        reply
    }

    fn selection(&self, validators: &Validators, length: u64) -> Selection {
        let has = |fault| self.faults.has(fault);
        let ignores_ranges = [Fault::NoRanges, Fault::IgnoreRanges, Fault::AlwaysCompress].map(has);
        let is_current = has(Fault::IgnoreIfRange) || validators.allow_range(&self.request.headers);
        match self.header(RANGE) {
            Some(range) if is_current && !ignores_ranges.contains(&true) => {
                Selection::of(range, length)
            }
            _ => Selection::Whole,
        }
    }

    fn coding(&self, content_type: &str) -> Option<Coding> {
        if self.faults.has(Fault::AlwaysCompress) {
            return Some(self.options.compression.forced());
        }
        self.options.compression.negotiate(self.header(ACCEPT_ENCODING)?, content_type)
    }

    fn header(&self, name: HeaderName) -> Option<&str> {
        self.request.headers.get(name).map(|value| value.to_str().unwrap_or_default())
    }
}

//! The ways to start a stream.

use std::ops::Range;
use std::sync::Arc;

use brinebox_core::assets::retry::Retries;
use brinebox_fetch::header::CONTENT_ENCODING;
use brinebox_fetch::{Response, StatusCode, Url};
use brinebox_store::cache::Version;

use super::request::{Compressed, request_whole};
use super::{Coding, Limit, Stream, Tie};
use crate::http::{Effort, Link, Trouble, headers};

impl Stream {
    fn new(link: &Arc<Link>, url: &Url, version: Version, limit: Limit) -> Self {
        let tie = if version.has_validator() {
            Tie::Validators
        } else {
            Tie::Checksum(Default::default())
        };
        Self {
            link: link.clone(),
            url: url.clone(),
            limit,
            end: version.size,
            version,
            retries: Retries::new(Effort::Full),
            tie,
            coding: Coding::None,
            position: 0,
            connection: None,
            is_labelled_html: false,
        }
    }

    /// From the answer to [`request_whole`] or [`super::request_start`]. It starts at zero, and goes
    /// to the end of the file unless the version is `ranged`.
    pub async fn begin(
        link: &Arc<Link>,
        url: &Url,
        mut response: Response,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        let again = async || link.send(request_whole(url), Effort::Full).await;
        if !is_usable_start(&response) {
            drop(response);
            response = again().await?;
        }
        let label = response.header(CONTENT_ENCODING).unwrap_or_default().trim_start_matches("x-");
        let Some(file) =
            Compressed::by_name(url).filter(|file| label.eq_ignore_ascii_case(file.coding))
        else {
            let coding = if response.is_encoded() { Coding::Transport } else { Coding::None };
            return Self::adopt(link, url, response, coding, limit);
        };
        // Servers label `level.gz` as gzip-encoded both when they send it as it is, and when they
        // have compressed it again. Only in the second case is what is inside a gzip file.
        if let Some(magic) = file.magic {
            let mut stream = Self::adopt(link, url, response, Coding::Transport, limit)?;
            match stream.peek(magic.len()).await {
                Ok(start) if start.starts_with(magic) => return Ok(stream),
                Err(trouble) if trouble.is_outage() => return Err(trouble),
                _ => drop(stream),
            }
            response = again().await?;
        }
        Self::adopt(link, url, response, Coding::Own, limit)
    }

    fn adopt(
        link: &Arc<Link>,
        url: &Url,
        response: Response,
        coding: Coding,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        let version = headers::version(&response, coding == Coding::Transport);
        let is_labelled_html = headers::is_html(&response);
        let mut stream = Self { coding, is_labelled_html, ..Self::new(link, url, version, limit) };
        if stream.version.ranged {
            stream.end = headers::content_range(&response).map(|(range, _)| range.end);
        }
        stream.attach(response)?;
        Ok(stream)
    }

    /// A range of a known version, or all of it: see [`Self::is_whole_file`].
    pub async fn part(
        link: &Arc<Link>,
        url: &Url,
        version: Version,
        range: Range<u64>,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        if !version.has_validator() {
            return Err(Trouble::Changed(url.to_string()));
        } else if version.ranged {
            return Self::new(link, url, version, limit).with_range(range).await;
        }
        let response = link.send(request_whole(url), Effort::Full).await?;
        let stream = Self::begin(link, url, response, limit).await?;
        if !version.is_same_as(&stream.version) {
            return Err(Trouble::Changed(url.to_string()));
        }
        let version = Version { size: version.size.or(stream.version.size), ..version };
        Ok(Self { end: version.size, version, ..stream })
    }

    /// A range of a file that never changes, or all of it: see [`Self::is_whole_file`].
    pub async fn immutable(
        link: &Arc<Link>,
        url: &Url,
        range: Range<u64>,
    ) -> Result<Self, Trouble> {
        let version = Version { ranged: true, ..Version::default() };
        let stream = Self::new(link, url, version, Limit(u32::MAX.into(), None));
        Self { tie: Tie::Name, ..stream }.with_range(range).await
    }

    async fn with_range(mut self, range: Range<u64>) -> Result<Self, Trouble> {
        (self.position, self.end) = (range.start, Some(range.end));
        let response = self.link.send(self.request_rest(), Effort::Full).await?;
        self.is_labelled_html = headers::is_html(&response);
        // If the server ignores the range, all that it sends is wanted: asking again would cost as much.
        if response.status() == StatusCode::OK {
            (self.position, self.end, self.version.ranged) = (0, self.version.size, false);
        }
        self.attach(response)?;
        Ok(self)
    }
}

/// A range is of no use if it is cut from compressed bytes, or if nothing would tie the rest to it.
/// An empty file has no range at all.
fn is_usable_start(response: &Response) -> bool {
    if response.status() != StatusCode::PARTIAL_CONTENT {
        return response.status() != StatusCode::RANGE_NOT_SATISFIABLE;
    }
    let can_go_on = !response.is_encoded() && headers::version(response, false).has_validator();
    let range = headers::content_range(response);
    range.is_some_and(|(range, size)| range.start == 0 && (range.end == size || can_go_on))
}

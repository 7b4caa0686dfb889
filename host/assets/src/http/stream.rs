//! The bytes of one version of a file, in order, across as many connections as it takes.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use brinebox_fetch::header::{ACCEPT_ENCODING, CONTENT_ENCODING, IF_RANGE, RANGE};
use brinebox_fetch::{Body, Bytes, ErrorKind, HeaderValue, Request, Response, StatusCode, Url};
use brinebox_store::cache::Version;

use super::{Effort, Link, Trouble, headers};

/// A coding, the endings of files that are compressed with it, and how those files start.
const COMPRESSED_FILES: [(&str, &[&str], &[u8]); 3] = [
    ("gzip", &[".gz", ".tgz", ".svgz"], b"\x1f\x8b"),
    ("zstd", &[".zst"], b"\x28\xb5\x2f\xfd"),
    ("br", &[".br"], b""),
];

/// The most bytes that a body of unstated size may have, and the flag that raises that, if any.
#[derive(Clone, Copy)]
pub struct Limit(pub u64, pub Option<&'static str>);

pub struct Stream {
    link: Arc<Link>,
    url: Url,
    limit: Limit,
    pub version: Version,
    /// The file is named by its hash, so its validators do not matter.
    is_immutable: bool,
    will_decode: bool,
    /// The offsets of the next byte to give, and of the end of what is wanted.
    position: u64,
    end: Option<u64>,
    /// Of all bytes given, if there is no validator to tie two responses together.
    given: crc32fast::Hasher,
    connection: Option<Connection>,
    failures: u32,
}

struct Connection {
    body: Body,
    position: u64,
    /// Bytes taken from the body, and not yet given.
    peeked: Bytes,
    /// Of bytes that had been given before.
    skipped: crc32fast::Hasher,
    counted: u64,
}

fn ranged(request: Request, range: &Range<u64>) -> Request {
    let value = format!("bytes={}-{}", range.start, range.end - 1);
    request.player_header(RANGE, HeaderValue::try_from(value).expect("only digits"))
}

fn compressed_file(url: &Url) -> Option<(&'static str, &'static [u8])> {
    let path = url.path().to_ascii_lowercase();
    let is_match =
        |(_, endings, _): &(_, &[&str], _)| endings.iter().any(|end| path.ends_with(end));
    COMPRESSED_FILES.into_iter().find(is_match).map(|(coding, _, magic)| (coding, magic))
}

impl Stream {
    /// Asks for a whole file, compressed if the server will.
    pub fn request(url: &Url) -> Request {
        let codings = if compressed_file(url).is_some() { "identity" } else { "gzip, br, zstd" };
        Request::get(url.clone()).player_header(ACCEPT_ENCODING, HeaderValue::from_static(codings))
    }

    /// Asks for the start of a file. A server that would rather compress it sends it all.
    pub fn request_start(url: &Url, length: u64) -> Request {
        ranged(Self::request(url), &(0..length))
    }

    fn new(link: &Arc<Link>, url: &Url, version: Version, limit: Limit) -> Self {
        Self {
            link: link.clone(),
            url: url.clone(),
            limit,
            end: version.size,
            version,
            is_immutable: false,
            will_decode: false,
            position: 0,
            given: Default::default(),
            connection: None,
            failures: 0,
        }
    }

    /// From the answer to [`Self::request`] or [`Self::request_start`]. It starts at zero, and goes
    /// to the end of the file unless the version is `ranged`.
    pub async fn begin(
        link: &Arc<Link>,
        url: &Url,
        mut response: Response,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        let again = async || link.send(Self::request(url), Effort::Full).await;
        if !is_usable_start(&response) {
            drop(response);
            response = again().await?;
        }
        let (coding, magic) = compressed_file(url).unzip();
        let is_own_coding = |value: &str| value.trim_start_matches("x-") == coding.unwrap_or("");
        if !(response.is_encoded() && response.header(CONTENT_ENCODING).is_some_and(is_own_coding))
        {
            let will_decode = response.is_encoded();
            return Self::adopt(link, url, response, will_decode, limit);
        }
        // Servers label `level.gz` as gzip-encoded both when they send it as it is, and when they
        // have compressed it again. Only in the second case is what is inside a gzip file.
        if let Some(magic) = magic.filter(|magic| !magic.is_empty()) {
            let mut stream = Self::adopt(link, url, response, true, limit)?;
            if stream.peek(magic.len()).await.is_ok_and(|start| start.starts_with(magic)) {
                return Ok(stream);
            }
            drop(stream);
            response = again().await?;
        }
        Self::adopt(link, url, response, false, limit)
    }

    fn adopt(
        link: &Arc<Link>,
        url: &Url,
        response: Response,
        will_decode: bool,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        let mut stream = Self::new(link, url, headers::version(&response, will_decode), limit);
        stream.will_decode = will_decode;
        if stream.version.ranged {
            stream.end = headers::content_range(&response).map(|(range, _)| range.end);
        }
        stream.attach(response)?;
        Ok(stream)
    }

    /// A range of a version that has a size, or more: see [`Self::range`].
    pub async fn part(
        link: &Arc<Link>,
        url: &Url,
        version: &Version,
        range: Range<u64>,
        limit: Limit,
    ) -> Result<Self, Trouble> {
        let mut stream = if version.ranged {
            let mut stream = Self::new(link, url, version.clone(), limit);
            (stream.position, stream.end) = (range.start, Some(range.end));
            stream.connect_first().await?;
            stream
        } else {
            Self::begin(link, url, link.send(Self::request(url), Effort::Full).await?, limit)
                .await?
        };
        if !version.is_same_as(&stream.version) {
            return Err(Trouble::Changed(url.to_string()));
        }
        if stream.position == 0 && !stream.version.ranged {
            (stream.version.size, stream.end) = (version.size, version.size);
        }
        Ok(stream)
    }

    /// A range of a file that never changes, or all of it: see [`Self::is_whole_file`].
    pub async fn immutable(
        link: &Arc<Link>,
        url: &Url,
        range: Range<u64>,
    ) -> Result<Self, Trouble> {
        let version = Version { ranged: true, ..Version::default() };
        let mut stream = Self::new(link, url, version, Limit(u32::MAX.into(), None));
        (stream.position, stream.end, stream.is_immutable) = (range.start, Some(range.end), true);
        stream.connect_first().await?;
        Ok(stream)
    }

    /// If the server ignores the range, all that it sends is wanted: asking again would cost as much.
    async fn connect_first(&mut self) -> Result<(), Trouble> {
        let response = self.link.send(self.request_rest(), Effort::Full).await?;
        if response.status() == StatusCode::OK {
            (self.position, self.end, self.version.ranged) = (0, self.version.size, false);
            self.will_decode = response.is_encoded() && compressed_file(&self.url).is_none();
        }
        self.check(&response)?;
        self.attach(response)
    }

    pub fn is_whole_file(&self) -> bool {
        !self.version.ranged
    }

    /// What is still to come. With no known size, the end is `u64::MAX`.
    pub fn range(&self) -> Range<u64> {
        self.position..self.end.unwrap_or(u64::MAX)
    }

    /// At least `length` bytes from the start, unless there are fewer. They are still to come.
    pub async fn peek(&mut self, length: usize) -> Result<Bytes, Trouble> {
        let mut start = Vec::new();
        while start.len() < length
            && let Some(chunk) = self.chunk().await?
        {
            start.extend_from_slice(&chunk);
        }
        let start = Bytes::from(start);
        (self.position, self.given) = Default::default();
        if let Some(connection) = &mut self.connection {
            (connection.peeked, connection.position) = (start.clone(), 0);
            connection.skipped.reset();
        }
        Ok(start)
    }

    /// All of the file, held to the limit whether or not its size is stated.
    pub async fn read_to_end(&mut self, on_progress: impl Fn(u64)) -> Result<Vec<u8>, Trouble> {
        if self.version.size.is_some_and(|size| size > self.limit.0) {
            return Err(self.too_large());
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            bytes.extend_from_slice(&chunk);
            on_progress(self.position);
        }
        Ok(bytes)
    }

    fn too_large(&self) -> Trouble {
        Trouble::TooLarge { url: self.url.to_string(), limit: self.limit.0, flag: self.limit.1 }
    }

    /// The next bytes, or `None` at the true end.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, Trouble> {
        loop {
            let trouble = match self.try_chunk().await {
                Ok(chunk) => return Ok(chunk),
                Err(Trouble::Fetch(error)) if error.kind() == ErrorKind::TooLarge => {
                    return Err(self.too_large());
                }
                Err(trouble) => trouble,
            };
            self.connection = None;
            let pause = trouble.pause(Effort::Full, self.failures).ok_or(trouble)?;
            if self.failures > 0 {
                tokio::time::sleep(pause).await;
            }
            self.failures += 1;
        }
    }

    async fn try_chunk(&mut self) -> Result<Option<Bytes>, Trouble> {
        while self.end != Some(self.position) {
            let Some(connection) = &mut self.connection else {
                let response = self.link.send_once(self.request_rest()).await?;
                self.check(&response)?;
                self.attach(response)?;
                continue;
            };
            let Some(mut bytes) = connection.next(&self.link).await? else {
                let is_over = self.end.is_none() && connection.position >= self.position;
                return if is_over { Ok(None) } else { Err(Trouble::Short(self.url.to_string())) };
            };
            let behind = (self.position - connection.position).min(bytes.len() as u64);
            connection.position += bytes.len() as u64;
            let repeated = bytes.split_to(behind as usize);
            bytes.truncate(
                self.end.map_or(u64::MAX, |end| end - self.position).min(bytes.len() as u64)
                    as usize,
            );
            if !self.version.has_validator() && !self.is_immutable {
                connection.skipped.update(&repeated);
                let has_caught_up = connection.position >= self.position;
                if has_caught_up
                    && connection.skipped.clone().finalize() != self.given.clone().finalize()
                {
                    return Err(Trouble::Changed(self.url.to_string()));
                }
                connection.skipped.update(&bytes);
                self.given.update(&bytes);
            }
            if !bytes.is_empty() {
                self.position += bytes.len() as u64;
                self.failures = 0;
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    }

    fn request_rest(&self) -> Request {
        let can_be_tied = self.version.has_validator() || self.is_immutable;
        let Some(end) = self.end.filter(|_| can_be_tied && !self.will_decode) else {
            return Self::request(&self.url);
        };
        let request = ranged(Request::get(self.url.clone()), &(self.position..end));
        let strong = self.version.etag.as_ref().filter(|etag| !etag.starts_with("W/"));
        match strong.and_then(|etag| HeaderValue::from_str(etag).ok()) {
            Some(etag) => request.player_header(IF_RANGE, etag),
            None => request,
        }
    }

    /// Servers ignore `If-Range`, so every response is held to the version.
    fn check(&self, response: &Response) -> Result<(), Trouble> {
        let found = headers::version(response, self.will_decode);
        let is_same = match self.version.has_validator() {
            true => self.version.is_same_as(&found),
            // What was given before is compared as it comes again.
            false => self.is_immutable || self.version.size == found.size,
        };
        let has_shrunk = response.status() == StatusCode::RANGE_NOT_SATISFIABLE;
        if (has_shrunk && !self.is_immutable) || (response.status().is_success() && !is_same) {
            return Err(Trouble::Changed(self.url.to_string()));
        }
        Ok(())
    }

    fn attach(&mut self, response: Response) -> Result<(), Trouble> {
        let position = match response.status().as_u16() {
            200 | 203 => Some(0),
            206 => headers::content_range(&response).map(|(range, _)| range.start),
            _ => return Err(Trouble::status(&response)),
        };
        let is_raw_coding = response.is_encoded() && !self.will_decode;
        let position = position
            .filter(|&position| position <= self.position)
            .filter(|_| !is_raw_coding || compressed_file(&self.url).is_some())
            .ok_or_else(|| Trouble::WrongRange(self.url.to_string()))?;
        let limit = self.version.size.map_or(self.limit.0, |_| u64::MAX);
        let body = if self.will_decode { response.decoded(limit) } else { response.raw(limit) };
        let (peeked, skipped) = Default::default();
        self.connection = Some(Connection { body, position, peeked, skipped, counted: 0 });
        Ok(())
    }
}

impl Connection {
    async fn next(&mut self, link: &Link) -> Result<Option<Bytes>, Trouble> {
        if !self.peeked.is_empty() {
            return Ok(Some(std::mem::take(&mut self.peeked)));
        }
        let next = self.body.chunk().await;
        let counted = std::mem::replace(&mut self.counted, self.body.wire_bytes());
        link.counters.bytes.fetch_add(self.counted - counted, Relaxed);
        Ok(next?)
    }
}

/// A range is of no use if it is cut from compressed bytes, or if nothing would tie the rest to it.
/// An empty file has no range at all.
fn is_usable_start(response: &Response) -> bool {
    match response.status() {
        StatusCode::PARTIAL_CONTENT => {
            headers::content_range(response).is_some_and(|(range, size)| {
                let can_go_on =
                    !response.is_encoded() && headers::version(response, false).has_validator();
                range.start == 0 && (range.end == size || can_go_on)
            })
        }
        status => status != StatusCode::RANGE_NOT_SATISFIABLE,
    }
}

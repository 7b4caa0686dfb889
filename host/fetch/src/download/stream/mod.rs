//! The bytes of one version of a file, in order, across as many connections as it takes.

mod connection;
mod opening;
mod request;

use std::ops::Range;
use std::sync::Arc;

use brinebox_core::assets::FileVersion;
use brinebox_core::assets::offline::{SNIFFED_BYTES, is_web_page};
use brinebox_core::assets::retry::{BadBody, Retries};

pub use request::{request_start, request_whole};

use super::{DownloadError, Downloader, metadata};
use crate::{Bytes, ErrorKind, Request, Response, StatusCode, Url};
use connection::Connection;

/// The most bytes that a body of unstated size may have, and the flag that raises that, if any.
#[derive(Clone, Copy)]
pub struct SizeLimit(pub u64, pub Option<&'static str>);

pub struct FileStream {
    downloader: Arc<Downloader>,
    url: Url,
    limit: SizeLimit,
    pub version: FileVersion,
    /// How hard to try again when a connection fails.
    pub retries: Retries,
    resume_check: ResumeCheck,
    coding: Coding,
    /// The offsets of the next byte to give, and of the end of what is wanted.
    position: u64,
    end: Option<u64>,
    connection: Option<Connection>,
    /// The first response says that it is an HTML page.
    pub is_labelled_html: bool,
}

/// What shows that a later response is of the same file as the first.
enum ResumeCheck {
    Validators,
    /// There are none, so it is fetched from its start, and must repeat the bytes given so far.
    Checksum(crc32fast::Hasher),
    /// It is named by its hash.
    NamedByHash,
}

/// The `Content-Encoding` of the first response.
#[derive(Clone, Copy, PartialEq)]
enum Coding {
    None,
    /// To be undone. Ranges of such a response are of no use.
    Transport,
    /// A label for the file's own compression, which stays.
    Own,
}

impl FileStream {
    pub fn is_whole_file(&self) -> bool {
        !self.version.ranged
    }

    /// What is still to come. With no known size, the end is `u64::MAX`.
    pub fn range(&self) -> Range<u64> {
        self.position..self.end.unwrap_or(u64::MAX)
    }

    /// At least `length` bytes from the start, unless there are fewer. They are still to come.
    pub async fn peek(&mut self, length: usize) -> Result<Bytes, DownloadError> {
        let mut start = Vec::new();
        while start.len() < length
            && let Some(chunk) = self.chunk().await?
        {
            start.extend_from_slice(&chunk);
        }
        let start = Bytes::from(start);
        self.position = 0;
        if let ResumeCheck::Checksum(given) = &mut self.resume_check {
            given.reset();
        }
        self.connection.iter_mut().for_each(|connection| connection.rewind(start.clone()));
        Ok(start)
    }

    /// Whether it is a web page, by its label or by its start. Only for a stream that is at its start.
    pub async fn is_page(&mut self) -> Result<bool, DownloadError> {
        Ok(self.is_labelled_html || is_web_page(&self.peek(SNIFFED_BYTES).await?))
    }

    /// All of the file, held to the limit whether or not its size is stated.
    pub async fn read_to_end(
        &mut self,
        on_progress: impl Fn(u64),
    ) -> Result<Vec<u8>, DownloadError> {
        self.end = self.version.size;
        if self.end.is_some_and(|size| size > self.limit.0) {
            return Err(self.too_large());
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            bytes.extend_from_slice(&chunk);
            on_progress(self.position);
        }
        Ok(bytes)
    }

    /// The next bytes, or `None` at the true end.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, DownloadError> {
        loop {
            let error = match self.try_chunk().await {
                Ok(chunk) => return Ok(chunk),
                Err(error) if error.kind() == Some(ErrorKind::TooLarge) => {
                    return Err(self.too_large());
                }
                Err(error) => error,
            };
            self.connection = None;
            let pause = |setback| self.retries.pause(setback, fastrand::u8(..));
            tokio::time::sleep(error.setback().and_then(pause).ok_or(error)?).await;
        }
    }

    async fn try_chunk(&mut self) -> Result<Option<Bytes>, DownloadError> {
        while self.end != Some(self.position) {
            let Some(connection) = &mut self.connection else {
                let response = self.downloader.send_once(self.request_rest()).await?;
                self.attach(response)?;
                continue;
            };
            let Some(mut bytes) = connection.next_from(self.position, &self.downloader).await?
            else {
                let is_over = self.end.is_none() && connection.position() == self.position;
                return if is_over {
                    Ok(None)
                } else {
                    Err(DownloadError::Body(self.url.to_string(), BadBody::Short))
                };
            };
            let wanted = self.end.map_or(u64::MAX, |end| end - self.position);
            bytes.truncate(wanted.try_into().unwrap_or(usize::MAX));
            if let ResumeCheck::Checksum(given) = &mut self.resume_check {
                if connection.take_skipped().is_some_and(|crc| crc != given.clone().finalize()) {
                    return Err(DownloadError::Changed(self.url.to_string()));
                }
                given.update(&bytes);
            }
            self.position += bytes.len() as u64;
            self.retries.reached(self.position);
            return Ok(Some(bytes));
        }
        Ok(None)
    }

    fn request_rest(&self) -> Request {
        let can_go_on = self.coding != Coding::Transport
            && !matches!(self.resume_check, ResumeCheck::Checksum(_));
        match self.end.filter(|_| can_go_on) {
            Some(end) => request::request_range(&self.url, self.position..end, &self.version),
            None => request_whole(&self.url),
        }
    }

    /// Goes on with this response. Servers ignore `If-Range`, so each is held to the version.
    fn attach(&mut self, response: Response) -> Result<(), DownloadError> {
        let will_decode = response.is_encoded() && self.coding != Coding::Own;
        let found = metadata::version(&response, will_decode);
        let is_same = match self.resume_check {
            ResumeCheck::Validators => self.version.is_same_as(&found),
            ResumeCheck::Checksum(_) => {
                self.version.size.zip(found.size).is_none_or(|(a, b)| a == b)
            }
            ResumeCheck::NamedByHash => true,
        };
        let start = match response.status() {
            StatusCode::OK | StatusCode::NON_AUTHORITATIVE_INFORMATION => Some(0),
            StatusCode::PARTIAL_CONTENT => {
                metadata::content_range(&response).map(|(range, _)| range.start)
            }
            StatusCode::RANGE_NOT_SATISFIABLE
                if !matches!(self.resume_check, ResumeCheck::NamedByHash) =>
            {
                return Err(DownloadError::Changed(self.url.to_string()));
            }
            _ => return Err(DownloadError::status(&response)),
        };
        if !is_same {
            return Err(DownloadError::Changed(self.url.to_string()));
        }
        let is_usable = |&start: &u64| start == 0 || (start <= self.position && !will_decode);
        let start = start
            .filter(is_usable)
            .ok_or_else(|| DownloadError::WrongRange(self.url.to_string()))?;
        let limit = self.version.size.unwrap_or(self.limit.0);
        let body = if will_decode { response.decoded(limit) } else { response.raw(limit) };
        self.connection = Some(Connection::new(body, start));
        Ok(())
    }

    fn too_large(&self) -> DownloadError {
        DownloadError::TooLarge {
            url: self.url.to_string(),
            limit: self.limit.0,
            flag: self.limit.1,
        }
    }
}

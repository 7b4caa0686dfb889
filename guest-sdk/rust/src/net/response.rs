use std::io::{self, Read};

use super::results;
use crate::sys::{self, FOREVER};

/// The player's side of a request.
#[derive(Debug)]
struct Handle(u32);

impl Handle {
    fn in_time(&self, errno: i32) -> io::Result<bool> {
        // SAFETY: `text` gives a buffer of that capacity.
        let reason = |buffer, capacity, length: &mut _| unsafe {
            sys::fetch_error(self.0, buffer, capacity, length)
        };
        results::in_time(errno, || results::text(reason))
    }

    fn summary(&self, timeout: u64) -> io::Result<Option<sys::Response>> {
        let mut summary = sys::Response::default();
        let errno = sys::fetch_response(self.0, timeout, &mut summary);
        Ok(self.in_time(errno)?.then_some(summary))
    }

    fn header(&self, index: u32) -> io::Result<(String, Vec<u8>)> {
        let [name, value] = [0, 1].map(|part| {
            // SAFETY: `text` gives a buffer of that capacity.
            results::text(|buffer, capacity, length| unsafe {
                sys::fetch_header(self.0, index, part, buffer, capacity, length)
            })
        });
        Ok((results::string(name?)?, value?))
    }

    fn read(&self, buffer: &mut [u8], timeout: u64) -> io::Result<Option<usize>> {
        let (capacity, mut count) = (buffer.len(), 0);
        // SAFETY: the capacity is the buffer's.
        let errno =
            unsafe { sys::fetch_read(self.0, buffer.as_mut_ptr(), capacity, timeout, &mut count) };
        Ok(self.in_time(errno)?.then_some(count))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        sys::fetch_close(self.0);
    }
}

/// A request in flight. Dropping it cancels the request.
#[derive(Debug)]
#[must_use = "dropping this cancels the request"]
pub struct Fetch {
    id: u32,
    /// `None` once it has passed to the response.
    handle: Option<Handle>,
    received: Vec<u8>,
}

impl Fetch {
    pub(super) fn new(id: u32) -> Self {
        Self { id, handle: Some(Handle(id)), received: Vec::new() }
    }

    /// What [`Event::Fetch`](crate::Event::Fetch) calls this request.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// Waits for the response's status and headers.
    pub fn wait(mut self) -> io::Result<Response> {
        self.response(FOREVER)?.ok_or_else(|| io::ErrorKind::TimedOut.into())
    }

    /// Collects what has arrived, and gives the response once all its body has, so that reading it
    /// never waits. It gives that once, and `None` from then on.
    pub fn poll(&mut self) -> io::Result<Option<Response>> {
        let Some(handle) = &self.handle else { return Ok(None) };
        let mut buffer = [0; 16 * 1024];
        loop {
            match handle.read(&mut buffer, 0)? {
                None => return Ok(None),
                Some(0) => return self.response(0),
                Some(count) => self.received.extend_from_slice(&buffer[..count]),
            }
        }
    }

    /// As [`Self::poll`], but gives the response as soon as its headers are here, for streaming
    /// with [`Response::try_read`].
    pub fn poll_headers(&mut self) -> io::Result<Option<Response>> {
        self.response(0)
    }

    fn response(&mut self, timeout: u64) -> io::Result<Option<Response>> {
        let summary = self.handle.as_ref().map_or(Ok(None), |handle| handle.summary(timeout))?;
        let Some(sys::Response { status, redirected, header_count }) = summary else {
            return Ok(None);
        };
        let Some(handle) = self.handle.take() else { return Ok(None) };
        // SAFETY: `text` gives a buffer of that capacity.
        let url = results::text(|buffer, capacity, length| unsafe {
            sys::fetch_url(handle.0, buffer, capacity, length)
        });
        Ok(Some(Response {
            status: status as u16,
            redirected: redirected != 0,
            url: results::string(url?)?,
            headers: (0..header_count)
                .map(|index| handle.header(index))
                .collect::<io::Result<_>>()?,
            received: io::Cursor::new(std::mem::take(&mut self.received)),
            handle,
        }))
    }
}

/// A response of any status. Its body streams through [`Read`], decoded; one that is cut short
/// ends in an error. Dropping it abandons the rest.
///
/// ```no_run
/// use std::io::{BufRead, BufReader};
///
/// let response = brinebox_sdk::net::Request::get("news.txt").send()?;
/// for line in BufReader::new(response).lines() {
///     println!("{}", line?);
/// }
/// # std::io::Result::Ok(())
/// ```
#[derive(Debug)]
pub struct Response {
    handle: Handle,
    status: u16,
    redirected: bool,
    url: String,
    headers: Vec<(String, Vec<u8>)>,
    received: io::Cursor<Vec<u8>>,
}

impl Response {
    /// What [`Event::Fetch`](crate::Event::Fetch) calls this request.
    pub fn id(&self) -> u32 {
        self.handle.0
    }

    /// The HTTP status, such as 200.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// Whether the status is from 200 to 299.
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// The URL that answered, after any redirects.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Whether a redirect was followed.
    pub fn redirected(&self) -> bool {
        self.redirected
    }

    /// The headers that CORS lets the game see: in lower case, sorted, and with repeats joined.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.headers.iter().map(|(name, value)| (name.as_str(), value.as_slice()))
    }

    /// The header with this name in any case, if it is visible and is UTF-8.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers().find(|(found, _)| found.eq_ignore_ascii_case(name))?;
        str::from_utf8(value).ok()
    }

    /// Waits for the rest of the body.
    pub fn bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Waits for the rest of the body, which must be UTF-8.
    pub fn text(self) -> io::Result<String> {
        io::read_to_string(self)
    }

    /// Reads without waiting: `None` if nothing has arrived, and `Some(0)` at the end. After an
    /// event, go on until one of those, since the next event comes only with more.
    pub fn try_read(&mut self, buffer: &mut [u8]) -> io::Result<Option<usize>> {
        self.read_within(buffer, 0)
    }

    fn read_within(&mut self, buffer: &mut [u8], timeout: u64) -> io::Result<Option<usize>> {
        match self.received.read(buffer)? {
            0 => self.handle.read(buffer, timeout),
            count => Ok(Some(count)),
        }
    }
}

impl Read for Response {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.read_within(buffer, FOREVER)?.ok_or_else(|| io::ErrorKind::TimedOut.into())
    }
}

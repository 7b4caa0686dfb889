//! A response's body: streamed, decoded, and bounded in size, memory and patience.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use async_compression::tokio::bufread::{BrotliDecoder, GzipDecoder, ZlibDecoder, ZstdDecoder};
use async_compression::zstd::DParameter;
use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use http::header::{CONTENT_ENCODING, TRANSFER_ENCODING};
use http::{HeaderMap, Version};
use tokio::sync::OwnedSemaphorePermit;
use tokio_util::io::{ReaderStream, StreamReader};
use url::Url;

use crate::explain::explain;
use crate::{Cause, FetchError, Response};

/// Servers disagree on whether `deflate` has a zlib header, so it is decoded but never asked for.
pub(crate) const CODINGS: &str = "gzip, br, zstd";

/// Each costs a window of memory: up to 16 MiB for brotli.
const MAX_CODINGS: usize = 2;
/// 8 MiB, the most that HTTP's zstd coding may use.
const ZSTD_WINDOW_LOG: u32 = 23;
const DECODED_CHUNK: usize = 64 * 1024;

type Chunks = BoxStream<'static, Result<Bytes, Cause>>;

#[derive(Clone, Copy)]
pub(crate) enum Coding {
    Gzip,
    Deflate,
    Brotli,
    Zstd,
}

impl Coding {
    /// In the order they were applied. With an unknown one the standard leaves the body as it is.
    pub fn applied(headers: &HeaderMap) -> Vec<Self> {
        let values = headers.get_all(CONTENT_ENCODING).iter();
        let names = values.flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
        let names = names.map(|name| name.trim_ascii().to_ascii_lowercase());
        let codings = names.filter(|name| !matches!(&name[..], b"" | b"identity")).map(|name| {
            match &name[..] {
                b"gzip" | b"x-gzip" => Some(Self::Gzip),
                b"deflate" => Some(Self::Deflate),
                b"br" => Some(Self::Brotli),
                b"zstd" => Some(Self::Zstd),
                _ => None,
            }
        });
        codings.collect::<Option<_>>().unwrap_or_default()
    }

    /// Servers label an empty body with a coding, though no coding's output is empty.
    fn decode_unless_empty(self, encoded: Chunks) -> Chunks {
        let encoded = encoded.try_filter(|chunk| std::future::ready(!chunk.is_empty()));
        let decoded = encoded.into_future().map(move |(first, rest)| match first {
            Some(first) => self.decode(stream::iter([first]).chain(rest).boxed()),
            None => stream::empty().boxed(),
        });
        decoded.flatten_stream().boxed()
    }

    fn decode(self, encoded: Chunks) -> Chunks {
        let input = StreamReader::new(encoded.map_err(io::Error::other));
        // The decoders share these methods, but no trait.
        macro_rules! chunks {
            ($decoder:expr) => {{
                let mut decoder = $decoder;
                decoder.multiple_members(true);
                ReaderStream::with_capacity(decoder, DECODED_CHUNK).map_err(decoding_fault).boxed()
            }};
        }
        match self {
            Self::Gzip => chunks!(GzipDecoder::new(input)),
            Self::Deflate => chunks!(ZlibDecoder::new(input)),
            Self::Brotli => chunks!(BrotliDecoder::new(input)),
            Self::Zstd => {
                let window = DParameter::window_log_max(ZSTD_WINDOW_LOG);
                chunks!(ZstdDecoder::with_params(input, &[window]))
            }
        }
    }
}

fn decoding_fault(error: io::Error) -> Cause {
    match error.downcast::<Cause>() {
        Ok(cause) => cause,
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Cause::Broken("the compressed body ends too soon".into())
        }
        Err(error) => Cause::BadResponse(format!("its Content-Encoding does not decode: {error}")),
    }
}

/// Fails once more than `allowance` bytes have come, naming `limit`.
fn capped(chunks: Chunks, mut allowance: u64, limit: u64) -> Chunks {
    let counted = chunks.map(move |chunk| {
        let chunk = chunk?;
        allowance = allowance.checked_sub(chunk.len() as u64).ok_or(Cause::TooLarge(limit))?;
        Ok(chunk)
    });
    counted.boxed()
}

/// Dropping it abandons the rest.
pub struct Body {
    url: Url,
    chunks: Result<Chunks, Cause>,
    wire_bytes: Arc<AtomicU64>,
    slot: Option<OwnedSemaphorePermit>,
}

impl Body {
    pub(crate) fn new(response: Response, codings: &[Coding], limit: u64) -> Self {
        let Response { wire, stall_timeout, slot, has_body, .. } = response;
        let url = wire.url().clone();
        let wire_bytes = Arc::<AtomicU64>::default();
        // Otherwise a body may just stop, and an empty one may have been cut short.
        let marks_its_end =
            wire.version() == Version::HTTP_2 || wire.headers().contains_key(TRANSFER_ENCODING);
        let chunks = if !has_body {
            Ok(stream::empty().boxed())
        } else if codings.len() > MAX_CODINGS {
            Err(Cause::BadResponse("it is compressed more than twice".into()))
        } else if codings.is_empty() && wire.content_length().is_some_and(|length| length > limit) {
            Err(Cause::TooLarge(limit))
        } else {
            let received = stream::try_unfold(wire, move |mut wire| async move {
                let chunk = tokio::time::timeout(stall_timeout, wire.chunk()).await;
                let chunk = chunk.map_err(|_| Cause::Stalled(stall_timeout))?;
                Ok(chunk.map_err(|error| explain(&error))?.map(|chunk| (chunk, wire)))
            });
            let counter = wire_bytes.clone();
            let received = received.inspect_ok(move |chunk| {
                counter.fetch_add(chunk.len() as u64, Relaxed);
            });
            // Endless input can decode to nothing, so it has a cap too, with room for framing.
            let encoded_limit = limit.saturating_add(limit / 64 + 64 * 1024);
            let decoded = codings.iter().rev().fold(received.fuse().boxed(), |chunks, coding| {
                let encoded = capped(chunks, encoded_limit, limit);
                if marks_its_end {
                    coding.decode_unless_empty(encoded)
                } else {
                    coding.decode(encoded)
                }
            });
            Ok(capped(decoded, limit, limit))
        };
        Self { url, chunks, wire_bytes, slot }
    }

    /// The next piece, or `None` at the true end. After an error it gives that error again.
    pub async fn chunk(&mut self) -> Result<Option<Bytes>, FetchError> {
        let next = match &mut self.chunks {
            Ok(chunks) => chunks.try_next().await,
            Err(cause) => Err(cause.clone()),
        };
        if !matches!(next, Ok(Some(_))) {
            self.slot = None;
        }
        next.map_err(|cause| {
            self.chunks = Err(cause.clone());
            FetchError::new(&self.url, cause)
        })
    }

    /// All that is left.
    pub async fn bytes(&mut self) -> Result<Vec<u8>, FetchError> {
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk().await? {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// How much has arrived so far, before decoding.
    pub fn wire_bytes(&self) -> u64 {
        self.wire_bytes.load(Relaxed)
    }
}

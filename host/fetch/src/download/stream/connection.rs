use std::sync::atomic::Ordering::Relaxed;

use crate::download::{DownloadError, Downloader};
use crate::{Body, Bytes};

/// One response's body, which may start before the bytes that are wanted.
pub struct Connection {
    body: Body,
    /// The offset in the file of its next byte.
    position: u64,
    /// Taken from the body, and to be given before the rest of it.
    peeked: Bytes,
    skipped: Option<crc32fast::Hasher>,
    /// How many of its bytes the run's totals include.
    counted: u64,
}

impl Connection {
    pub fn new(body: Body, position: u64) -> Self {
        Self { body, position, peeked: Bytes::new(), skipped: None, counted: 0 }
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    /// `start` is all of the file up to here, and will be given again.
    pub fn rewind(&mut self, start: Bytes) {
        (self.peeked, self.position) = (start, 0);
    }

    /// The checksum of what has been passed over, if anything has.
    pub fn take_skipped(&mut self) -> Option<u32> {
        self.skipped.take().map(crc32fast::Hasher::finalize)
    }

    /// At least a byte, from `offset` on; or `None` at the end of the body.
    pub async fn next_from(
        &mut self,
        offset: u64,
        downloader: &Downloader,
    ) -> Result<Option<Bytes>, DownloadError> {
        while let Some(mut bytes) = self.next(downloader).await? {
            let behind = (offset - self.position).min(bytes.len() as u64) as usize;
            self.position += bytes.len() as u64;
            if behind > 0 {
                self.skipped.get_or_insert_default().update(&bytes.split_to(behind));
            }
            if !bytes.is_empty() {
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    }

    async fn next(&mut self, downloader: &Downloader) -> Result<Option<Bytes>, DownloadError> {
        if !self.peeked.is_empty() {
            return Ok(Some(std::mem::take(&mut self.peeked)));
        }
        let next = self.body.chunk().await;
        let counted = std::mem::replace(&mut self.counted, self.body.wire_bytes());
        downloader.counters.bytes.fetch_add(self.counted - counted, Relaxed);
        Ok(next?)
    }
}

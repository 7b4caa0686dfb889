use std::io::{self, ErrorKind};

use brinebox_core::storage::Blob;

use super::operation::Handle;
use super::{Operation, ask, imports};

// As in `js/worker/files.js`.
const FULL: f64 = -1.0;
const CLOSED: f64 = -2.0;

/// A file of the origin private file system, which nobody else can open meanwhile.
pub struct File(Handle);

impl File {
    /// Creates it if need be, and the folders above it.
    pub async fn open(path: &str) -> io::Result<Self> {
        Ok(Self(ask::<()>(Operation::Open(path), &[]).await?.handle))
    }

    pub fn size(&self) -> io::Result<u64> {
        count(imports::file_size(self.0.0))
    }

    /// From now on everything fails with `NotFound`.
    pub fn close(&self) {
        imports::release(self.0.0);
    }
}

fn count(result: f64) -> io::Result<u64> {
    match result {
        0.0.. => Ok(result as u64),
        FULL => Err(ErrorKind::QuotaExceeded.into()),
        CLOSED => Err(ErrorKind::NotFound.into()),
        _ => Err(io::Error::other("the browser's storage failed")),
    }
}

impl Blob for File {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let (start, length) = (buffer.as_mut_ptr(), buffer.len());
        // SAFETY: JavaScript writes only inside `buffer`.
        let read = count(unsafe { imports::file_read(self.0.0, offset as f64, start, length) })?;
        if read == length as u64 { Ok(()) } else { Err(ErrorKind::UnexpectedEof.into()) }
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        // SAFETY: JavaScript reads only inside `bytes`.
        count(unsafe { imports::file_write(self.0.0, offset as f64, bytes.as_ptr(), bytes.len()) })
            .map(drop)
    }

    fn set_len(&self, length: u64) -> io::Result<()> {
        count(imports::file_resize(self.0.0, length as f64)).map(drop)
    }

    fn sync(&self) -> io::Result<()> {
        count(imports::file_flush(self.0.0)).map(drop)
    }
}

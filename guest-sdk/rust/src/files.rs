//! What [`std::fs`] lacks for files that come over a network.
//!
//! ```
//! use brinebox_sdk::files;
//!
//! files::prefetch("levels/2.map")?;
//! let first = files::read("levels/1.map")?;
//! // … later, once a frame:
//! if let Some(fraction) = files::progress("levels/2.map")?.fraction() {
//!     println!("{:.0}%", fraction * 100.0);
//! }
//! # std::io::Result::Ok(())
//! ```

use std::ffi::CStr;
use std::fs::File;
use std::io;
use std::path::Path;

use crate::sys::{self, check};

/// As [`File::open`], with an error that says why: a 404, a CORS refusal, an unreachable server.
///
/// ```
/// let error = brinebox_sdk::files::open("no/such.png").unwrap_err();
/// assert_eq!(error.kind(), std::io::ErrorKind::NotFound);
/// assert!(error.to_string().contains("no/such.png"));
/// ```
pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
    explained(path.as_ref(), |path| File::open(path))
}

/// As [`std::fs::read`], with an error that says why.
pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    explained(path.as_ref(), |path| std::fs::read(path))
}

/// As [`std::fs::read_to_string`], with an error that says why.
pub fn read_to_string(path: impl AsRef<Path>) -> io::Result<String> {
    explained(path.as_ref(), |path| std::fs::read_to_string(path))
}

/// Starts fetching an asset, and returns at once.
///
/// # Errors
///
/// [`io::ErrorKind::WouldBlock`] while 4,096 are under way. A failed fetch shows in [`progress`].
pub fn prefetch(path: impl AsRef<Path>) -> io::Result<()> {
    from_root(path.as_ref(), |path| sys::file_prefetch(path.as_ptr(), path.len()))
}

/// How much of a file is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The bytes that are stored.
    pub stored: u64,
    /// The file's size, once that is known.
    pub total: Option<u64>,
}

impl Progress {
    /// From 0 to 1, once the size is known.
    ///
    /// ```
    /// let progress = brinebox_sdk::files::Progress { stored: 25, total: Some(100) };
    /// assert_eq!(progress.fraction(), Some(0.25));
    /// ```
    pub fn fraction(self) -> Option<f32> {
        self.total.map(|total| if total == 0 { 1.0 } else { self.stored as f32 / total as f32 })
    }
}

/// Says how much of a file is here, and starts nothing. Fails as the last attempt to fetch it did.
pub fn progress(path: impl AsRef<Path>) -> io::Result<Progress> {
    let mut raw = sys::Progress::default();
    from_root(path.as_ref(), |path| sys::file_progress(path.as_ptr(), path.len(), &mut raw))?;
    Ok(Progress {
        stored: raw.stored,
        total: Some(raw.total).filter(|&total| total != sys::SIZE_UNKNOWN),
    })
}

/// Whether all of a file is here, so that reading it needs no download.
pub fn is_cached(path: impl AsRef<Path>) -> bool {
    progress(path).is_ok_and(|progress| progress.total == Some(progress.stored))
}

/// Fills `buffer` from `offset`, as far as the file goes, and gives the count. If those bytes are not
/// here yet it starts their fetch and gives `None`, without waiting.
///
/// ```
/// let mut header = [0; 12];
/// match brinebox_sdk::files::try_read("music.ogg", 0, &mut header)? {
///     Some(count) => println!("it starts with {:?}", &header[..count]),
///     None => println!("ask again next frame"),
/// }
/// # std::io::Result::Ok(())
/// ```
pub fn try_read(
    path: impl AsRef<Path>,
    offset: u64,
    buffer: &mut [u8],
) -> io::Result<Option<usize>> {
    let mut count = 0;
    // SAFETY: the player writes at most `buffer.len()` bytes there.
    let read = |path: &[u8]| unsafe {
        sys::file_try_read(
            path.as_ptr(),
            path.len(),
            offset,
            buffer.as_mut_ptr(),
            buffer.len(),
            &mut count,
        )
    };
    match from_root(path.as_ref(), read) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
        result => result.map(|()| Some(count)),
    }
}

/// Waits until no other open [`File`] holds a lock on the same file, and holds one until this is
/// closed. [`File::lock`] is unsupported on WASI.
///
/// ```
/// let scores = std::fs::File::create("scores.txt")?;
/// brinebox_sdk::files::lock(&scores)?;
/// # std::io::Result::Ok(())
/// ```
#[cfg(any(unix, target_os = "wasi"))]
pub fn lock(file: &File) -> io::Result<()> {
    check(sys::file_lock(descriptor(file), sys::FLOCK_EXCLUSIVE))
}

/// A second handle to the same open file. [`File::try_clone`] is unsupported on WASI.
///
/// ```no_run
/// let log = std::fs::File::create("game.log")?;
/// let for_a_worker = brinebox_sdk::files::try_clone(&log)?;
/// # std::io::Result::Ok(())
/// ```
#[cfg(any(unix, target_os = "wasi"))]
pub fn try_clone(file: &File) -> io::Result<File> {
    let mut copy = 0;
    check(sys::file_duplicate(descriptor(file), 0, 0, &mut copy))?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    Ok(unsafe { std::os::fd::FromRawFd::from_raw_fd(copy) })
}

/// How many more bytes the quota allows where this file or folder is: in the saves, or in `/tmp`.
///
/// ```no_run
/// let can_save = brinebox_sdk::files::free_space("/home")? > 1 << 20;
/// # std::io::Result::Ok(())
/// ```
#[cfg(any(unix, target_os = "wasi"))]
pub fn free_space(path: impl AsRef<Path>) -> io::Result<u64> {
    let (file, mut room) = (File::open(path)?, [0; 4]);
    check(sys::file_room(descriptor(&file), &mut room))?;
    Ok(room[1])
}

/// The player does not know the working directory, so it gets paths from the root.
fn from_root(path: &Path, call: impl FnOnce(&[u8]) -> i32) -> io::Result<()> {
    explained(path, |path| {
        check(call(std::env::current_dir()?.join(path).as_os_str().as_encoded_bytes()))
    })
}

fn explained<T>(path: &Path, action: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    take_reason();
    action(path).map_err(|error| {
        io::Error::new(
            error.kind(),
            take_reason().unwrap_or_else(|| format!("{}: {error}", path.display())),
        )
    })
}

#[cfg(any(unix, target_os = "wasi"))]
fn descriptor(file: &File) -> u32 {
    std::os::fd::AsRawFd::as_raw_fd(file).cast_unsigned()
}

fn take_reason() -> Option<String> {
    let mut buffer = [0; 512];
    // SAFETY: the capacity is the buffer's.
    unsafe { sys::file_take_reason(buffer.as_mut_ptr(), buffer.len()) };
    let reason = CStr::from_bytes_until_nul(&buffer).ok().filter(|reason| !reason.is_empty())?;
    Some(reason.to_string_lossy().into_owned())
}

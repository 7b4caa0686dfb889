//! What a child takes of the machine, as the system tells it. Only Linux is asked: elsewhere each
//! figure is zero.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use crate::Child;

/// Of a child that has gone, each is zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub threads: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct DeletedBytes {
    pub writable: u64,
    pub read_only: u64,
}

impl Child {
    pub fn usage(&self) -> Usage {
        let status = fs::read(format!("/proc/{}/status", self.id())).unwrap_or_default();
        // The first line has the child's name, which need not be UTF-8.
        let status = String::from_utf8_lossy(&status);
        let figure = |name: &str| {
            let line = status.lines().find_map(|line| line.strip_prefix(name))?;
            line.split_whitespace().next()?.parse::<u64>().ok()
        };
        let kibibytes = ["VmRSS:", "VmSwap:", "VmPTE:"].into_iter().filter_map(figure);
        Usage {
            resident_bytes: kibibytes.sum::<u64>() << 10,
            threads: figure("Threads:").unwrap_or(0),
        }
    }

    /// The disk that is taken by deleted files which it holds open.
    pub fn deleted_bytes(&self) -> DeletedBytes {
        let mut deleted = DeletedBytes::default();
        let handles = fs::read_dir(format!("/proc/{}/fd", self.id())).into_iter().flatten();
        for handle in handles.flatten().map(|handle| handle.path()) {
            if let Ok(file) = fs::metadata(&handle)
                && file.is_file()
                && file.nlink() == 0
                && fs::read_link(&handle)
                    .is_ok_and(|it| !it.to_string_lossy().starts_with("/memfd:"))
                && let Ok(link) = fs::symlink_metadata(&handle)
            {
                // The link's own mode says how the file was opened.
                let is_writable = link.mode() & 0o200 != 0;
                let sum = if is_writable { &mut deleted.writable } else { &mut deleted.read_only };
                *sum += file.blocks() * 512;
            }
        }
        deleted
    }
}

/// Sleeps until the child with this id has used so much more processor time, so that watching an
/// idle one costs nothing. It gives `false` if the child has gone, and never returns if the child
/// goes meanwhile.
pub fn sleep_while_it_runs_for(id: u32, time: Duration) -> bool {
    #[cfg(target_os = "linux")]
    {
        let mut clock = 0;
        let time =
            libc::timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos().into() };
        // SAFETY: each pointer is to a live value of the right type, or may be null.
        unsafe {
            libc::clock_getcpuclockid(id.cast_signed(), &mut clock) == 0
                && [0, libc::EINTR].contains(&libc::clock_nanosleep(
                    clock,
                    0,
                    &time,
                    std::ptr::null_mut(),
                ))
        }
    }
    #[cfg(not(target_os = "linux"))]
    {
        let _ = (id, time);
        false
    }
}

//! Holds the game's process to its memory, threads and disk from outside. The limits that a game
//! meets are kept inside that process, with an errno; these catch code that has got past them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use brinebox_sandbox::frames::PIXEL_BYTES;
use brinebox_sandbox::usage::sleep_while_it_runs_for;
use brinebox_system::files::bytes_on_disk;
use bytesize::ByteSize;

use super::GameProcess;

const MIB: u64 = 1 << 20;
/// Of the process's own processor time, so a game that waits is not looked at.
const PERIOD: Duration = Duration::from_millis(100);
/// Counting many files takes long, and is then done less often.
const REST_PER_COUNT: u32 = 100;
/// Beside the game's: for notices, timers and the like.
const OWN_THREADS: u64 = 16;
/// For all that `docs/security.md` lists with a fixed size.
const OWN_MEMORY: u64 = 1280 * MIB;
const STACK: u64 = 14 * MIB;
/// A save, its old version and its rewrite, and `/tmp`, which can have a rewrite too.
const QUOTAS: u64 = 5;
/// The two copies of the record of names, and the checksums.
const BOOKKEEPING_PER_FILE: u64 = 8 << 10;
/// Another player can evict all that this game has open, which may be well past the budget.
const EVICTED_IN_USE: u64 = 16 << 30;

#[derive(Clone, Copy, Default)]
struct Disk {
    bytes: u64,
    files: u64,
}

struct Watchdog {
    folders: Vec<PathBuf>,
    most_memory: u64,
    most_threads: u64,
    most_disk: Disk,
    most_evicted: u64,
    next_count: Instant,
}

pub fn start(process: &Arc<GameProcess>) -> io::Result<()> {
    // The sleep can outlast the process, and must not keep what the player has for it.
    let (id, process) = (process.child.id(), Arc::downgrade(process));
    let watch = move || {
        let mut watchdog = Watchdog::new(&*process.upgrade()?);
        while sleep_while_it_runs_for(id, PERIOD) {
            let process = process.upgrade().filter(|process| process.conclusion().is_none())?;
            watchdog.check(&process).unwrap_or_else(|excess| process.lose(excess));
        }
        Some(())
    };
    thread::Builder::new().name("watchdog".into()).spawn(watch).map(drop)
}

impl Watchdog {
    fn new(process: &GameProcess) -> Self {
        let (services, start) = (&process.services, &process.services.start);
        let limits = &start.limits;
        let mut folders = Vec::from_iter(process.scratch.iter().map(|folder| folder.path().into()));
        folders.extend(start.saves.iter().flat_map(|saves| [saves.folder().into(), saves.blobs()]));

        let code = services.compiled.bytes();
        let frames = 3 * PIXEL_BYTES as u64 * u64::from(limits.frame_side).pow(2);
        let own = OWN_MEMORY + 4 * code + STACK * u64::from(limits.threads) + frames;
        // The index of a package takes several times its size once it is decoded.
        let index =
            limits.manifest_bytes.saturating_mul(8 * u64::from(start.local_assets.is_some()));
        let is_unbounded = start.recording.is_some() || start.profile.is_some();
        let most_memory = limits.memory_bytes.saturating_add(own).saturating_add(index);

        // Saves that were made under a higher limit are no offence.
        let Disk { bytes, files } = count(&folders);
        let more_files = QUOTAS * u64::from(limits.save_files) + u64::from(limits.open_files) + 64;
        let more_bytes = QUOTAS * limits.saves_bytes + more_files * BOOKKEEPING_PER_FILE + 16 * MIB;
        let more_bytes = more_bytes + start.overflow_bytes;
        Self {
            folders,
            most_memory: if is_unbounded { u64::MAX } else { most_memory },
            most_threads: 2 * u64::from(limits.threads) + OWN_THREADS,
            most_disk: Disk { bytes: bytes.saturating_add(more_bytes), files: files + more_files },
            most_evicted: match start.local_assets {
                Some(_) => u64::MAX,
                None => limits.cache_bytes.saturating_mul(2).saturating_add(EVICTED_IN_USE),
            },
            next_count: Instant::now(),
        }
    }

    fn check(&mut self, process: &GameProcess) -> Result<(), String> {
        let usage = process.child.usage();
        if usage.resident_bytes > self.most_memory {
            let most = ByteSize(self.most_memory);
            return Err(format!("it took more than the {most} of memory that its limits allow"));
        } else if usage.threads > self.most_threads {
            return Err("it started more threads than --max-threads allows".into());
        }
        let started = Instant::now();
        if started < self.next_count {
            return Ok(());
        }
        let Disk { bytes, files } = count(&self.folders);
        let deleted = process.child.deleted_bytes();
        self.next_count = started + started.elapsed() * REST_PER_COUNT;
        if bytes + deleted.writable > self.most_disk.bytes || files > self.most_disk.files {
            return Err("it stored more than --max-saves and --max-save-files allow".into());
        } else if deleted.read_only > self.most_evicted {
            return Err("it held on to more evicted assets than --max-cache allows".into());
        }
        Ok(())
    }
}

/// The process can make no folder inside these.
fn count(folders: &[impl AsRef<Path>]) -> Disk {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    // On Windows, the length in a listing can be behind the file's own.
    entries.filter_map(|entry| fs::symlink_metadata(entry.path()).ok()).fold(
        Disk::default(),
        |disk, file| Disk {
            bytes: disk.bytes + file.len().min(bytes_on_disk(&file)),
            files: disk.files + 1,
        },
    )
}

//! The clock, random numbers, the waker, the standard streams and posted jobs.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use brinebox_core::assets::AssetJob;
use brinebox_core::assets::packed::PackedAssets;
use brinebox_core::job::{Completion, Job, JobQueue, QueueError};
use brinebox_core::json;
use brinebox_core::platform::{Clock, Computer, Console, LocalTime, Random, Stream, Waker};
use parking_lot::Mutex;

use crate::browser::imports;
use crate::page::{self, PageUpdate};

pub struct System {
    started: f64,
    skipped: AtomicU64,
}

impl System {
    pub fn new() -> Self {
        Self { started: imports::monotonic_milliseconds(), skipped: 0.into() }
    }

    fn read(&self, milliseconds: f64) -> u64 {
        ((milliseconds * 1e6) as u64).saturating_add(self.skipped.load(Relaxed))
    }
}

impl Clock for System {
    fn monotonic(&self) -> u64 {
        self.read(imports::monotonic_milliseconds() - self.started)
    }

    fn wall(&self) -> u64 {
        self.read(imports::wall_milliseconds())
    }

    fn skip(&self, nanoseconds: u64) {
        self.skipped.fetch_add(nanoseconds, Relaxed);
    }
}

impl Random for System {
    fn fill(&self, bytes: &mut [u8]) -> io::Result<()> {
        // SAFETY: JavaScript writes only inside `bytes`.
        unsafe { imports::fill_random(bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }
}

impl Computer for System {
    fn processors(&self) -> u32 {
        imports::processors()
    }

    fn local_time(&self, zone: Option<&str>, seconds: i64) -> Option<LocalTime> {
        let (zone, mut json) = (zone.unwrap_or_default(), [0; 256]);
        // SAFETY: JavaScript reads only `zone`, and writes only inside `json`.
        let length = unsafe {
            let milliseconds = seconds as f64 * 1e3;
            imports::local_time(
                zone.as_ptr(),
                zone.len(),
                milliseconds,
                json.as_mut_ptr(),
                json.len(),
            )
        };
        json::read(json.get(..length)?).ok()
    }
}

impl Waker for System {
    fn wake(&self) {
        imports::wake_parked();
    }
}

/// Output goes to the page a line at a time. There is no input.
#[derive(Default)]
pub struct LineConsole {
    stdout: Mutex<Vec<u8>>,
    stderr: Mutex<Vec<u8>>,
}

impl LineConsole {
    /// A longer line goes in parts.
    const MAX_BYTES: usize = 1 << 20;

    /// Sends the lines that the game left unfinished.
    pub fn finish(&self) {
        for stream in [Stream::Output, Stream::Error] {
            let (name, line) = self.line(stream);
            if !line.lock().is_empty() {
                send(name, &mut line.lock());
            }
        }
    }

    fn line(&self, stream: Stream) -> (&'static str, &Mutex<Vec<u8>>) {
        if stream == Stream::Output { ("stdout", &self.stdout) } else { ("stderr", &self.stderr) }
    }
}

fn send(stream: &str, line: &mut Vec<u8>) {
    let text = String::from_utf8_lossy(line);
    page::tell(PageUpdate::Output { stream, text: text.strip_suffix('\n').unwrap_or(&text) });
    line.clear();
}

impl Console for LineConsole {
    /// So that libc passes on each line when it ends.
    fn is_terminal(&self, stream: Stream) -> bool {
        stream != Stream::Input
    }

    fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let (name, line) = self.line(stream);
        let mut line = line.lock();
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            if page::is_swamped() {
                tracing::warn!("dropped some output: the game must write fewer lines at once");
                break;
            }
            line.extend(part);
            if part.ends_with(b"\n") || line.len() >= Self::MAX_BYTES {
                send(name, &mut line);
            }
        }
        Ok(())
    }

    fn read(&self, _: usize) -> Option<Vec<u8>> {
        Some(Vec::new())
    }

    fn can_read(&self) -> bool {
        true
    }
}

/// Starts the jobs that the game does not wait for.
pub struct PostedJobs {
    assets: Arc<PackedAssets>,
    running: Arc<Mutex<Vec<AssetJob>>>,
}

impl PostedJobs {
    const MAX: usize = 4096;

    pub fn new(assets: Arc<PackedAssets>) -> Self {
        Self { assets, running: Arc::default() }
    }
}

impl JobQueue for PostedJobs {
    fn post(&self, job: Job) -> Result<(), QueueError> {
        let Job::Asset(job) = job else { return Ok(()) };
        let mut running = self.running.lock();
        // A game that does not block asks for the same thing every frame.
        if running.contains(&job) {
            return Ok(());
        } else if running.len() >= Self::MAX {
            return Err(QueueError::Full);
        }
        running.push(job.clone());
        drop(running);
        let (running, done) = (self.running.clone(), job.clone());
        self.assets.start(job, Completion::new(move || running.lock().retain(|job| *job != done)));
        Ok(())
    }
}

//! The main thread's side of a session: it starts the game's jobs, and hears signals and timers.

use std::io::IsTerminal;
use std::sync::{Arc, OnceLock};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::Result;
use brinebox_core::Game;
use brinebox_core::job::{Completion, Job};
use brinebox_core::media::MediaJob;
use brinebox_runtime::{Ending, Session};

use super::outputs::Stats;
use super::source::Loaded;
use crate::{progress, stderr};

pub struct Host {
    session: Arc<Session>,
    loaded: Loaded,
    progress_bar: Option<Thread>,
}

impl Host {
    pub fn new(session: Arc<Session>, loaded: Loaded, deadline: Option<Deadline>) -> Result<Self> {
        if let Some(deadline) = deadline {
            deadline.0.get_or_init(|| session.clone());
        }
        quit_on_signals(session.clone())?;
        let progress_bar =
            std::io::stderr().is_terminal().then(|| show_downloads(session.game.clone()));
        Ok(Self { session, loaded, progress_bar: progress_bar.transpose()? })
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.session.game
    }

    /// The waker must lead the main thread to [`Self::pump`]. At first it unparks that thread.
    pub fn set_waker(&self, waker: impl Fn() + Send + Sync + 'static) {
        self.session.runner.set_waker(waker);
    }

    /// Starts the jobs that are queued, and says whether the game is still running.
    pub fn pump(&self, mut start_media_job: impl FnMut(MediaJob, Completion)) -> bool {
        for (job, completion) in self.session.runner.take_jobs() {
            match job {
                Job::Asset(job) => {
                    self.loaded.start(job, completion);
                    self.progress_bar.iter().for_each(Thread::unpark);
                }
                Job::Media(job) => start_media_job(job, completion),
                // The store on disk opens at once, and never asks for one.
                Job::Storage(_) => completion.complete(),
            }
        }
        self.session.ending().is_none()
    }

    /// Sends the game a quit event, and ends it a second later.
    pub fn request_quit(&self) {
        stderr::hurry();
        self.session.request_quit(None);
    }

    pub fn finish(self) -> Stats {
        progress::clear();
        self.loaded.finish(matches!(self.session.ending(), Some(Ending::Exit(_))))
    }
}

/// `--timeout`, which counts loading and compiling too.
pub struct Deadline(Arc<OnceLock<Arc<Session>>>);

impl Deadline {
    pub fn start(timeout: Duration) -> std::io::Result<Self> {
        let session = Arc::<OnceLock<Arc<Session>>>::default();
        let deadline = Self(session.clone());
        thread::Builder::new().name("timeout".into()).spawn(move || {
            thread::sleep(timeout);
            stderr::hurry();
            match session.get() {
                Some(session) => session.end(Ending::TimedOut),
                None => {
                    let status = super::announce(&Ending::TimedOut, Some(timeout));
                    stderr::finish();
                    std::process::exit(status.into())
                }
            }
        })?;
        Ok(deadline)
    }
}

#[cfg(unix)]
fn quit_on_signals(session: Arc<Session>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    /// By now the game is over, and the player is held up by an output file that nobody reads.
    const STUCK: Duration = Duration::from_secs(3);
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let listener = thread::Builder::new().name("signals".into());
    listener
        .spawn(move || {
            let mut first = None;
            for signal in signals.forever() {
                if first.get_or_insert_with(std::time::Instant::now).elapsed() > STUCK {
                    std::process::exit(128 + signal);
                }
                stderr::hurry();
                session.request_quit(Some(signal as u8));
            }
        })
        .map(drop)
}

#[cfg(not(unix))]
fn quit_on_signals(_: Arc<Session>) -> std::io::Result<()> {
    Ok(())
}

/// A thread that draws the download that the game waits for. It sleeps until it is unparked.
fn show_downloads(game: Arc<Game>) -> std::io::Result<Thread> {
    const STEP: Duration = Duration::from_millis(100);
    let drawer = thread::Builder::new().name("progress".into()).spawn(move || {
        loop {
            thread::park();
            thread::sleep(STEP);
            while let Some((path, download)) = game.assets.stats().awaited {
                progress::show(path.as_str(), download.stored, download.total);
                thread::sleep(STEP);
            }
            progress::clear();
        }
    });
    Ok(drawer?.thread().clone())
}

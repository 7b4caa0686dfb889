use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;

use crate::abi::{Import, MAX_PARAMETERS};
use crate::assets::AssetSource;
use crate::files::{Departure, Tree};
use crate::job::{Job, JobQueue};
use crate::main_queue::MainQueue;
use crate::media::Media;
use crate::net::Net;
use crate::platform::{Bell, Clock, Computer, Console, Random};
use crate::storage::Storage;
use crate::tape::Tape;
use crate::{Call, Limits, Stop};

/// All that a player supplies to run a game.
pub struct Platform {
    pub limits: Limits,
    /// Without the program's name.
    pub arguments: Vec<String>,
    /// Added to `HOME`, `TMPDIR` and `PWD`, or replacing them.
    pub environment: Vec<(String, String)>,
    pub clock: Arc<dyn Clock>,
    pub random: Arc<dyn Random>,
    pub computer: Arc<dyn Computer>,
    pub console: Arc<dyn Console>,
    pub bell: Arc<dyn Bell>,
    pub jobs: Arc<dyn JobQueue>,
    pub assets: Arc<dyn AssetSource>,
    /// For a replay, an empty storage that is thrown away afterwards.
    pub saves: Arc<dyn Storage>,
    /// An empty storage that is thrown away afterwards.
    pub temporary: Arc<dyn Storage>,
    pub tape: Arc<Tape>,
    pub media: Media,
    pub net: Net,
}

/// One running game, shared by all its threads.
pub struct Game {
    pub limits: Limits,
    pub clock: Arc<dyn Clock>,
    pub random: Arc<dyn Random>,
    pub computer: Arc<dyn Computer>,
    pub console: Arc<dyn Console>,
    pub bell: Arc<dyn Bell>,
    pub jobs: Arc<dyn JobQueue>,
    pub assets: Arc<dyn AssetSource>,
    pub tape: Arc<Tape>,
    pub media: Media,
    pub net: Net,
    pub usage: Usage,
    pub(crate) arguments: Vec<String>,
    pub(crate) environment: Vec<String>,
    pub(crate) files: Mutex<Tree>,
    /// A bit for each thread that has added to a rewrite since it last paused, so that the others'
    /// frames never wait for `files`.
    rewriters: AtomicU64,
    pub(crate) main_queue: Mutex<MainQueue>,
    /// Why an asset last failed, by thread.
    pub(crate) reasons: Mutex<HashMap<u32, String>>,
}

/// What the shim measures, for the overlay and `--stats`.
#[derive(Default)]
pub struct Usage {
    pub memory_bytes: AtomicU64,
    /// Nanoseconds that the game's threads spent waiting for assets and requests.
    pub blocked_on_network: AtomicU64,
}

/// What a shim does next. After `Wait`, `Park` and `RunJob` it makes the same call again, with the
/// same [`crate::Attempt`]; see [`Stop`] for each.
#[derive(Debug)]
pub enum Outcome {
    /// Return this errno, or zero, to the game.
    Return(u16),
    Wait(Job),
    Park {
        deadline: Option<u64>,
    },
    RunJob {
        function: u32,
        data: u32,
    },
    Exit(i32),
    Finished,
}

impl Game {
    pub fn new(platform: Platform) -> io::Result<Self> {
        let Platform { limits, clock, tape, .. } = platform;
        let assets = tape.wrap_assets(platform.assets);
        let storage = [tape.wrap_saves(platform.saves), platform.temporary];
        let files = Tree::load(assets.clone(), storage, clock.clone(), tape.clone(), &limits)?;

        let mut variables = Vec::from(
            [("HOME", "/home"), ("TMPDIR", "/tmp"), ("PWD", "/")]
                .map(|(name, value)| (name.into(), value.into())),
        );
        for (name, value) in platform.environment {
            variables.retain(|(earlier, _): &(String, String)| *earlier != name);
            variables.push((name, value));
        }
        let environment = variables.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let arguments = std::iter::once("game.wasm".to_owned()).chain(platform.arguments).collect();
        Ok(Self {
            arguments: tape.fact(&"arguments", || arguments),
            environment: tape.fact(&"environment", || environment),
            limits,
            clock,
            random: platform.random,
            computer: platform.computer,
            console: platform.console,
            bell: platform.bell,
            jobs: platform.jobs,
            assets,
            tape,
            media: platform.media,
            net: platform.net,
            usage: Usage::default(),
            files: Mutex::new(files),
            rewriters: AtomicU64::default(),
            main_queue: Mutex::default(),
            reasons: Mutex::default(),
        })
    }

    /// Closes the game's files, and publishes the rewrites that are whole.
    pub fn depart(&self, departure: Departure) {
        self.files.lock().depart(departure);
    }

    /// For a game that may soon be ended with no warning: publishes what a quit would.
    pub fn keep_flushed(&self) {
        self.files.lock().publish_whole(Departure::Dismissed { grace: Duration::from_secs(1) });
    }

    pub fn thread_ended(&self, thread: u32) {
        self.reasons.lock().remove(&thread);
        self.files.lock().note_thread_end(thread);
    }

    pub(crate) fn note_rewriting(&self, thread: u32) {
        self.rewriters.fetch_or(1 << (thread % 64), Relaxed);
    }

    pub(crate) fn note_pause(&self, thread: u32) {
        let bit = 1 << (thread % 64);
        if self.rewriters.load(Relaxed) & bit != 0 {
            self.rewriters.fetch_and(!bit, Relaxed);
            self.files.lock().note_pause(thread);
        }
    }
}

impl Call<'_> {
    /// Tries a call once.
    pub fn make(mut self, import: &Import, arguments: &[u64; MAX_PARAMETERS]) -> Outcome {
        self.finish_job();
        let errno = match (import.handler)(&mut self, arguments) {
            Ok(()) => 0,
            Err(Stop::Errno(errno)) => errno as u16,
            Err(Stop::Asset(error)) => {
                self.game.reasons.lock().insert(self.thread, error.to_string());
                error.errno() as u16
            }
            Err(Stop::Wait(job)) => return Outcome::Wait(job),
            Err(Stop::Park { deadline }) => return Outcome::Park { deadline },
            Err(Stop::RunJob { function, data }) => return Outcome::RunJob { function, data },
            Err(Stop::Exit(status)) => return Outcome::Exit(status),
            Err(Stop::Finished) => return Outcome::Finished,
        };
        self.game.tape.call_returned();
        Outcome::Return(errno)
    }
}

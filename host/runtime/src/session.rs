use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use brinebox_core::media::Event;
use brinebox_core::{Departure, Game};
use serde::{Deserialize, Serialize};

use crate::{MainThreadRunner, ThreadWaker};

/// How long a game has to save and leave, once asked to.
pub const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The game returned from `main`, or called `exit`.
    Exit(i32),
    /// What went wrong, with a backtrace.
    Trap(String),
    /// It has shown the frames asked for, or its recording is over.
    Finished,
    TimedOut,
    /// It was asked to quit, by this signal or by closing its window, and did not.
    Quit {
        signal: Option<u8>,
    },
}

/// One run of one game. Its threads are never stopped: they end with the process.
pub struct Session {
    pub game: Arc<Game>,
    pub runner: Arc<MainThreadRunner>,
    pub(crate) waker: Arc<ThreadWaker>,
    closing: AtomicBool,
    quitting: AtomicBool,
    ending: OnceLock<Ending>,
}

impl Session {
    /// `runner` and `waker` are the ones that `game` was made with.
    pub fn new(game: Game, runner: Arc<MainThreadRunner>, waker: Arc<ThreadWaker>) -> Arc<Self> {
        let (closing, quitting) = Default::default();
        Arc::new(Self {
            game: Arc::new(game),
            runner,
            waker,
            closing,
            quitting,
            ending: OnceLock::new(),
        })
    }

    /// Ends the game, from any thread. The first ending counts, and wakes the main thread.
    pub fn end(&self, ending: Ending) {
        self.end_on(0, ending);
    }

    /// As [`Self::end`], for an ending that this thread of the game has brought about.
    pub(crate) fn end_on(&self, thread: u32, ending: Ending) {
        if self.closing.swap(true, Ordering::AcqRel) {
            return;
        }
        match ending {
            Ending::Exit(_) => self.game.depart(Departure::Exit { thread }),
            Ending::Quit { .. } => self.game.depart(Departure::Dismissed { grace: GRACE }),
            _ => {}
        }
        self.ending.get_or_init(|| ending);
        self.runner.shut_down();
        self.runner.wake();
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.get()
    }

    /// From here on the game's calls do not return.
    pub(crate) fn is_closing(&self) -> bool {
        self.closing.load(Ordering::Relaxed)
    }

    pub fn end_after(self: &Arc<Self>, delay: Duration, ending: Ending) {
        let (session, fallback) = (self.clone(), ending.clone());
        let timer = std::thread::Builder::new().name("timer".into()).spawn(move || {
            std::thread::sleep(delay);
            session.end(ending);
        });
        if timer.is_err() {
            self.end(fallback);
        }
    }

    /// Tells the game to quit, and ends it a second later.
    pub fn request_quit(self: &Arc<Self>, signal: Option<u8>) {
        if !self.quitting.swap(true, Ordering::AcqRel) {
            self.game.events().push(Event::Quit);
            self.end_after(GRACE, Ending::Quit { signal });
        }
    }
}

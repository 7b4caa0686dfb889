//! Where a game's threads leave frames and requests for the window.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use brinebox_core::Game;
use brinebox_core::job::Job;
use brinebox_core::media::{
    Display, Event, Frame, MediaJob, Pointer, SurfaceSettings, WindowRequest, WindowSize,
};
use parking_lot::Mutex;

/// Until the window says otherwise, and for good with none.
const REFRESH_PERIOD: u64 = 1_000_000_000 / 60;

/// The latest request of each kind.
#[derive(Default)]
pub(crate) struct Requests {
    pub settings: Option<SurfaceSettings>,
    pub title: Option<String>,
    pub fullscreen: Option<bool>,
    pub pointer: Option<Pointer>,
}

#[derive(Default)]
struct Mailbox {
    requests: Requests,
    frame: Frame,
    frame_is_new: bool,
    window_was_told: bool,
}

/// Keeps only the latest of everything, so a game can neither flood the window nor be held up by it.
pub struct DesktopDisplay {
    has_window: bool,
    mailbox: Mutex<Mailbox>,
    refresh_period: AtomicU64,
    digests: Option<Mutex<io::Result<BufWriter<File>>>>,
}

impl DesktopDisplay {
    /// `digests` gets a line for each frame.
    pub fn new(has_window: bool, digests: Option<File>) -> Self {
        Self {
            has_window,
            mailbox: Mutex::default(),
            refresh_period: REFRESH_PERIOD.into(),
            digests: digests.map(|file| Mutex::new(Ok(BufWriter::new(file)))),
        }
    }

    /// Once the game is over: the last frame that it presented.
    pub fn take_last_frame(&self) -> Option<Frame> {
        let mut frame = Frame::default();
        self.take(&mut frame).1.then_some(frame)
    }

    /// Writes out the last digests, and says whether all were written.
    pub fn finish_digests(&self) -> io::Result<()> {
        let Some(digests) = &self.digests else { return Ok(()) };
        std::mem::replace(&mut *digests.lock(), Err(io::ErrorKind::NotConnected.into()))?.flush()
    }

    /// Gives the requests, and whether `shown` was swapped for a newer frame.
    pub(crate) fn take(&self, shown: &mut Frame) -> (Requests, bool) {
        let mailbox = &mut *self.mailbox.lock();
        mailbox.window_was_told = false;
        if mailbox.frame_is_new {
            std::mem::swap(&mut mailbox.frame, shown);
        }
        (std::mem::take(&mut mailbox.requests), std::mem::take(&mut mailbox.frame_is_new))
    }

    /// Swaps `shown` for a newer frame, if there is one, and leaves the requests.
    pub(crate) fn take_frame(&self, shown: &mut Frame) {
        let mailbox = &mut *self.mailbox.lock();
        if std::mem::take(&mut mailbox.frame_is_new) {
            std::mem::swap(&mut mailbox.frame, shown);
        }
    }

    /// For [`Self::take_last_frame`], when the window closes.
    pub(crate) fn give_back(&self, shown: Frame) {
        let mut mailbox = self.mailbox.lock();
        if !mailbox.frame_is_new && !shown.pixels().is_empty() {
            (mailbox.frame, mailbox.frame_is_new) = (shown, true);
        }
    }

    pub(crate) fn set_refresh_period(&self, period: u64) {
        self.refresh_period.store(period, Ordering::Relaxed);
    }

    fn leave(&self, game: &Game, put: impl FnOnce(&mut Mailbox)) {
        let mut mailbox = self.mailbox.lock();
        put(&mut mailbox);
        if self.has_window && !mailbox.window_was_told {
            mailbox.window_was_told = game.jobs.post(Job::Media(MediaJob::UpdateWindow)).is_ok();
        }
    }
}

impl Display for DesktopDisplay {
    fn request(&self, game: &Game, request: WindowRequest) {
        if !self.has_window {
            return grant(game, &request);
        }
        self.leave(game, |Mailbox { requests, .. }| match request {
            WindowRequest::Configure(settings) => requests.settings = Some(settings),
            WindowRequest::Title(title) => requests.title = Some(title),
            WindowRequest::Fullscreen(on) => requests.fullscreen = Some(on),
            WindowRequest::Pointer(pointer) => requests.pointer = Some(pointer),
        });
    }

    fn present(&self, game: &Game, frame: &mut Frame) {
        if let Some(digests) = &self.digests
            && let digests = &mut *digests.lock()
            && let Ok(file) = digests
            && let Err(error) = writeln!(file, "{}", frame.digest())
        {
            *digests = Err(error);
        }
        self.leave(game, |mailbox| {
            std::mem::swap(&mut mailbox.frame, frame);
            mailbox.frame_is_new = true;
        });
    }

    fn refresh_period(&self) -> u64 {
        self.refresh_period.load(Ordering::Relaxed)
    }

    fn is_paced(&self) -> bool {
        self.has_window
    }
}

/// With no window, a game hears what a window that did all it asked would say.
fn grant(game: &Game, request: &WindowRequest) {
    let events = game.events();
    match *request {
        WindowRequest::Configure(settings) => {
            events.push(Event::Resize(WindowSize { pixels: settings.size, scale: 1.0 }));
            events.push(Event::Focus(true));
        }
        WindowRequest::Title(_) => {}
        WindowRequest::Fullscreen(on) => events.push(Event::Fullscreen(on)),
        WindowRequest::Pointer(pointer) => {
            events.push(Event::Capture(pointer == Pointer::Captured))
        }
    }
}

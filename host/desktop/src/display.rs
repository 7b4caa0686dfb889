//! Where a game's threads leave frames and requests for the window.

use std::fs::File;
use std::io::{self, BufWriter, Write};

use brinebox_core::Game;
use brinebox_core::job::Job;
use brinebox_core::media::{
    Cursor, Dialog, Display, Event, Frame, MediaJob, Monitor, Pointer, Size, SurfaceSettings,
    WindowRequest, WindowSize,
};
use parking_lot::Mutex;

/// The latest request of each kind.
#[derive(Default)]
pub(crate) struct Requests {
    pub settings: Option<SurfaceSettings>,
    pub title: Option<String>,
    pub fullscreen: Option<bool>,
    pub pointer: Option<Pointer>,
    pub cursor: Option<Cursor>,
    pub pointer_place: Option<[u32; 2]>,
    pub window_size: Option<Option<Size>>,
    pub dialog: Option<Option<Dialog>>,
}

impl Requests {
    fn put(&mut self, request: WindowRequest) {
        match request {
            WindowRequest::Configure(settings) => self.settings = Some(settings),
            WindowRequest::Title(title) => self.title = Some(title),
            WindowRequest::Fullscreen(on) => self.fullscreen = Some(on),
            WindowRequest::Pointer(pointer) => self.pointer = Some(pointer),
            WindowRequest::Cursor(cursor) => self.cursor = Some(cursor),
            WindowRequest::MovePointer(place) => self.pointer_place = Some(place),
            WindowRequest::WindowSize(size) => self.window_size = Some(size),
            WindowRequest::Dialog(dialog) => self.dialog = Some(dialog),
        }
    }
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
    monitor: Mutex<Option<Monitor>>,
    digests: Option<Mutex<io::Result<BufWriter<File>>>>,
}

impl DesktopDisplay {
    /// `digests` gets a line for each frame.
    pub fn new(has_window: bool, digests: Option<File>) -> Self {
        Self {
            has_window,
            mailbox: Mutex::default(),
            monitor: (!has_window).then_some(Monitor::HEADLESS).into(),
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

    pub(crate) fn set_monitor(&self, game: &Game, monitor: Monitor) {
        if self.monitor.lock().replace(monitor).is_none() {
            game.waker.wake();
        }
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
            grant(game, &request, &self.mailbox.lock().requests);
        }
        self.leave(game, |mailbox| mailbox.requests.put(request));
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

    fn monitor(&self) -> Option<Monitor> {
        *self.monitor.lock()
    }

    fn is_paced(&self) -> bool {
        self.has_window
    }
}

/// With no window, a game hears what a window that did all it asked would say.
fn grant(game: &Game, request: &WindowRequest, earlier: &Requests) {
    let events = game.events();
    let resize = |pixels| events.push(Event::Resize(WindowSize { pixels, scale: 1.0 }));
    match *request {
        WindowRequest::Configure(settings) => {
            resize(earlier.window_size.flatten().unwrap_or(settings.size));
            events.push(Event::Focus(true));
        }
        WindowRequest::WindowSize(Some(size)) => resize(size),
        WindowRequest::Dialog(Some(ref dialog)) => dialog.answer_unseen(game),
        WindowRequest::Fullscreen(on) => events.push(Event::Fullscreen(on)),
        WindowRequest::Pointer(pointer) => {
            events.push(Event::Capture(pointer == Pointer::Captured))
        }
        _ => {}
    }
}

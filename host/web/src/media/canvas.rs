use brinebox_core::media::{
    CaptureChange, Cursor, Display, Event, Frame, Monitor, Picture, PixelFormat, Scaling, Size,
    Viewport, WindowRequest, WindowSize,
};
use brinebox_core::{Errno, Game};
use parking_lot::Mutex;

use super::capture::PageCapture;
use crate::browser::imports;
use crate::page::{self, PageUpdate};

/// Sends the page one frame at a time, and keeps only the latest of those that come meanwhile.
pub struct Canvas {
    paced: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    frame: Frame,
    unsent: Option<Latest>,
    page_is_drawing: bool,
    shown: Size,
    window: WindowSize,
    scaling: Scaling,
    viewport: Option<Viewport>,
    monitor: Option<Monitor>,
    cursor: Cursor,
    capture: PageCapture,
}

enum Latest {
    Frame,
    /// One that OpenGL drew, which JavaScript holds.
    Picture(Size),
}

impl Canvas {
    pub fn new(paced: bool) -> Self {
        Self { paced, state: Mutex::default() }
    }

    /// The page can take another frame.
    pub fn frame_shown(&self) {
        let mut state = self.state.lock();
        state.page_is_drawing = false;
        state.send();
    }

    /// `pixels` is empty, unless the game is a replay.
    pub fn present_picture(&self, size: Size, pixels: &[u8]) {
        if let Some(frame) = Frame::new(size, PixelFormat::Rgba, pixels.as_chunks().0.into()) {
            page::tell(PageUpdate::Digest(frame.digest()));
        }
        let mut state = self.state.lock();
        state.unsent = Some(Latest::Picture(size));
        state.send();
    }

    pub fn resize(&self, window: WindowSize) {
        let mut state = self.state.lock();
        state.window = window;
        state.lay_out();
    }

    /// Gives the event for the game, if there is one.
    pub fn hear_of_capture(&self, report: CaptureChange) -> Option<Event> {
        self.state.lock().capture.hear(report)
    }

    pub fn set_monitor(&self, game: &Game, monitor: Monitor) {
        self.state.lock().monitor = Some(monitor);
        game.waker.wake();
    }
}

impl State {
    fn send(&mut self) {
        let Some(latest) = self.unsent.take_if(|_| !self.page_is_drawing) else { return };
        self.page_is_drawing = true;
        match latest {
            Latest::Frame => {
                self.shown = self.frame.size();
                self.lay_out();
                let update = PageUpdate::Frame { size: self.shown, format: self.frame.format() };
                page::tell_with(update, self.frame.pixels().as_flattened());
            }
            Latest::Picture(size) => {
                self.shown = size;
                self.lay_out();
                imports::gl_show();
            }
        }
    }

    fn lay_out(&mut self) {
        // A phone has no room to spare, and pixels too small for uneven ones to show.
        let scaling = if self.window.scale > 2.0 { Scaling::Smooth } else { self.scaling };
        let viewport = Viewport::fit(self.shown, self.window.pixels, scaling);
        if std::mem::replace(&mut self.viewport, viewport) != viewport
            && let Some(Viewport { size, .. }) = viewport
        {
            let smooth = self.scaling == Scaling::Smooth || size.width < self.shown.width;
            page::tell(PageUpdate::Layout { size, smooth });
            self.send_cursor();
        }
    }

    /// A page measures a cursor in units of the desktop.
    fn send_cursor(&self) {
        let zoom = self.viewport.map_or(1.0, |viewport| viewport.zoom() / self.window.scale);
        match self.cursor.enlarged(zoom.round() as u32) {
            Cursor::Picture { size, hot, pixels } => {
                page::tell_with(PageUpdate::CursorPicture { size, hot }, &pixels);
            }
            shape => page::tell(PageUpdate::Window(WindowRequest::Cursor(shape))),
        }
    }
}

impl Display for Canvas {
    fn request(&self, _: &Game, request: WindowRequest) {
        let mut state = self.state.lock();
        match request {
            WindowRequest::Configure(settings) => {
                (state.scaling, state.viewport) = (settings.scaling, None);
                state.lay_out();
            }
            // Some games set theirs in every frame.
            WindowRequest::Cursor(cursor) if cursor == state.cursor => {}
            WindowRequest::Cursor(cursor) => {
                state.cursor = cursor;
                state.send_cursor();
            }
            WindowRequest::Pointer(pointer) => {
                state.capture.change(CaptureChange::GameAsksForPointer(pointer));
            }
            WindowRequest::Fullscreen(on) => {
                state.capture.change(CaptureChange::GameAsksForFullscreen(on));
            }
            // No page can move the pointer, and the player's size is for its page to say.
            WindowRequest::MovePointer(_) | WindowRequest::WindowSize(_) => {}
            _ => page::tell(PageUpdate::Window(request)),
        }
    }

    fn present(&self, game: &Game, picture: &Picture) -> Result<(), Errno> {
        let mut state = self.state.lock();
        state.frame.copy_from(picture)?;
        if game.recorder.is_replaying() {
            page::tell(PageUpdate::Digest(state.frame.digest()));
        }
        state.unsent = Some(Latest::Frame);
        state.send();
        Ok(())
    }

    fn monitor(&self) -> Option<Monitor> {
        self.state.lock().monitor
    }

    fn is_paced(&self) -> bool {
        self.paced
    }
}

use brinebox_core::Game;
use brinebox_core::media::{Display, Frame, Scaling, Size, Viewport, WindowRequest};
use parking_lot::Mutex;

use crate::page::{self, News};

/// Sends the page one frame at a time, and keeps only the latest of those that come meanwhile.
pub struct Canvas {
    paced: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    frame: Frame,
    frame_is_new: bool,
    page_is_drawing: bool,
    shown: Size,
    window: Size,
    scaling: Scaling,
    viewport: Option<Viewport>,
    refresh_period: u64,
}

impl Canvas {
    pub fn new(paced: bool) -> Self {
        Self {
            paced,
            state: State { refresh_period: 1_000_000_000 / 60, ..State::default() }.into(),
        }
    }

    /// The page can take another frame.
    pub fn frame_shown(&self) {
        let mut state = self.state.lock();
        state.page_is_drawing = false;
        state.send();
    }

    pub fn resize(&self, window: Size) {
        let mut state = self.state.lock();
        state.window = window;
        state.lay_out();
    }

    pub fn set_refresh_period(&self, nanoseconds: u64) {
        self.state.lock().refresh_period = nanoseconds;
    }
}

impl State {
    fn send(&mut self) {
        if self.page_is_drawing || !std::mem::take(&mut self.frame_is_new) {
            return;
        }
        (self.page_is_drawing, self.shown) = (true, self.frame.size());
        self.lay_out();
        let news = News::Frame { size: self.frame.size(), format: self.frame.format() };
        page::tell_with(news, self.frame.pixels().as_flattened());
    }

    fn lay_out(&mut self) {
        let viewport = Viewport::fit(self.shown, self.window, self.scaling);
        if std::mem::replace(&mut self.viewport, viewport) != viewport
            && let Some(Viewport { size, .. }) = viewport
        {
            let smooth = self.scaling == Scaling::Smooth || size.width < self.shown.width;
            page::tell(News::Layout { size, smooth });
        }
    }
}

impl Display for Canvas {
    fn request(&self, _: &Game, request: WindowRequest) {
        let WindowRequest::Configure(settings) = request else {
            return page::tell(News::Window(request));
        };
        let mut state = self.state.lock();
        (state.scaling, state.viewport) = (settings.scaling, None);
        state.lay_out();
    }

    fn present(&self, game: &Game, frame: &mut Frame) {
        if game.tape.is_replaying() {
            page::tell(News::Digest(frame.digest()));
        }
        let mut state = self.state.lock();
        std::mem::swap(&mut state.frame, frame);
        state.frame_is_new = true;
        state.send();
    }

    fn refresh_period(&self) -> u64 {
        self.state.lock().refresh_period
    }

    fn is_paced(&self) -> bool {
        self.paced
    }
}

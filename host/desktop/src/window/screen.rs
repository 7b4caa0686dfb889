//! The window itself: its size, and its pixels.

use std::num::NonZeroU32;
use std::rc::Rc;

use brinebox_core::media::{Frame, Scaling, Size, SurfaceSettings, Viewport, WindowSize};
use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::Window;

use super::WindowError;
use crate::paint::{Canvas, Scaler, draw_splash};

/// For systems that do not say.
const USUAL_MONITOR: PhysicalSize<u32> = PhysicalSize::new(1920, 1080);
/// A game cannot make its window too small to find and close.
const SMALLEST: PhysicalSize<u32> = PhysicalSize::new(160, 120);

pub(super) struct Screen {
    pub window: Rc<Window>,
    pub frame: Frame,
    surface: Surface<Rc<Window>, Rc<Window>>,
    scaler: Scaler,
    settings: SurfaceSettings,
    title: String,
    /// As last reported: asking is a round trip on some systems.
    size: WindowSize,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, title: &str) -> Result<Self, WindowError> {
        let settings = SurfaceSettings::default();
        let monitor = event_loop.primary_monitor().or(event_loop.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(size_for(settings.size, monitor))
            .with_min_inner_size(SMALLEST);
        let window = Rc::new(event_loop.create_window(attributes).map_err(WindowError::failed)?);
        let surface = Context::new(window.clone())
            .and_then(|context| Surface::new(&context, window.clone()))
            .map_err(WindowError::failed)?;
        let (frame, scaler, size) = Default::default();
        Ok(Self { window, frame, surface, scaler, settings, title: title.into(), size })
    }

    pub fn set_title(&mut self, title: String) {
        self.window.set_title(&title);
        self.title = title;
    }

    pub fn configure(&mut self, settings: SurfaceSettings) {
        let is_free = !self.window.is_maximized() && self.window.fullscreen().is_none();
        if settings.size != self.settings.size && is_free {
            let size = size_for(settings.size, self.window.current_monitor());
            let _size_if_already_applied = self.window.request_inner_size(size);
        }
        self.settings = settings;
    }

    pub fn measure(&mut self) -> WindowSize {
        let PhysicalSize { width, height } = self.window.inner_size();
        let scale = self.window.scale_factor() as f32;
        self.size = WindowSize { pixels: Size { width, height }, scale };
        self.size
    }

    /// In nanoseconds, if the monitor gives a believable rate.
    pub fn refresh_period(&self) -> Option<u64> {
        let millihertz = self.window.current_monitor()?.refresh_rate_millihertz()?;
        (millihertz >= 20_000).then(|| 1_000_000_000_000 / u64::from(millihertz))
    }

    /// Before the first frame, where the frames that the game announced would go.
    pub fn viewport(&self) -> Option<Viewport> {
        let fit = |size, scaling: Scaling| Viewport::fit(size, self.size.pixels, scaling);
        fit(self.frame.size(), self.settings.scaling)
            .or(fit(self.settings.size, self.settings.scaling))
    }

    pub fn paint(&mut self, decorate: impl FnOnce(&mut Canvas)) -> Result<(), WindowError> {
        let Size { width, height } = self.size.pixels;
        let Some((width, height)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(());
        };
        self.surface.resize(width, height).map_err(WindowError::failed)?;
        let mut pixels = self.surface.buffer_mut().map_err(WindowError::failed)?;
        if self.frame.pixels().is_empty() {
            draw_splash(&mut Canvas::new(&mut pixels, self.size), &self.title);
        } else {
            self.scaler.draw(&self.frame, self.settings.scaling, &mut pixels, self.size.pixels);
        }
        decorate(&mut Canvas::new(&mut pixels, self.size));
        self.window.pre_present_notify();
        pixels.present().map_err(WindowError::failed)
    }
}

/// The largest whole multiple of a frame that leaves some of the monitor free.
fn size_for(frame: Size, monitor: Option<MonitorHandle>) -> PhysicalSize<u32> {
    let monitor = monitor.map_or(USUAL_MONITOR, |monitor| monitor.size());
    let room = Size { width: monitor.width / 5 * 4, height: monitor.height / 5 * 4 };
    let size = Viewport::fit(frame, room, Scaling::WholePixels).map_or(frame, |fit| fit.size);
    PhysicalSize::new(size.width.max(SMALLEST.width), size.height.max(SMALLEST.height))
}

use std::io;

use crate::sys::{self, check};

/// The screen that the game's window is on. With no window it has 1280 × 800 pixels, at 60 Hz.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Monitor {
    /// Its width and height.
    pub pixels: [u32; 2],
    /// How many pixels make one unit of the desktop: 2 on a typical HiDPI screen.
    pub scale: f32,
    /// Refreshes a second, which [`Pacing::Display`](crate::Pacing::Display) follows.
    pub refresh_rate: f32,
}

impl Monitor {
    /// It needs no open [`Surface`](crate::Surface).
    pub fn read() -> io::Result<Self> {
        let mut monitor = sys::Monitor::default();
        check(sys::monitor_read(&mut monitor))?;
        let sys::Monitor { width, height, scale, refresh_rate } = monitor;
        Ok(Self { pixels: [width, height], scale, refresh_rate })
    }
}

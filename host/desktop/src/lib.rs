//! The desktop player's window, sound and input, and their headless twin.
//!
//! It implements the traits of `brinebox_core::media`, and knows nothing of the engine that runs the
//! game: that is behind [`Session`].

pub mod devices;
mod display;
mod gamepads;
mod input_script;
mod json_lines;
mod paint;
mod screenshot;
mod sound;
mod window;

use std::sync::Arc;

use brinebox_core::Game;
use brinebox_core::media::MediaJob;

pub use display::DesktopDisplay;
pub use input_script::InputScript;
pub use json_lines::JsonLines;
pub use screenshot::write_png;
pub use sound::{SoundCard, WavFile};
pub use window::{Desktop, WindowError, WindowOptions};

/// A running game, as the main thread sees it.
pub trait Session {
    fn game(&self) -> &Arc<Game>;

    /// `waker` is called, on any thread, whenever there is something to [`Self::pump`].
    fn set_waker(&self, waker: Box<dyn Fn() + Send + Sync>);

    /// Runs the jobs that are waiting, and says whether the game is over.
    fn pump(&self, on_media_job: &mut dyn FnMut(MediaJob)) -> bool;

    /// Asks the game to leave, and ends it if it does not.
    fn request_quit(&self);
}

/// The main loop of a game with no window.
pub fn run_without_window(session: &dyn Session) {
    let main_thread = std::thread::current();
    session.set_waker(Box::new(move || main_thread.unpark()));
    while !session.pump(&mut |MediaJob::UpdateWindow| {}) {
        std::thread::park();
    }
}

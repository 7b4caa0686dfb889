//! Video, input, audio and messages: the rules, and the traits through which a player shows, plays
//! and passes on what a game makes.

mod audio;
mod cursor;
mod dialog;
mod event;
mod event_queue;
mod frame;
mod input;
mod input_state;
mod messages;
mod monitor;
mod pacing;
mod slot;
mod speaker;
mod video;
mod viewport;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub use cursor::Cursor;
pub use dialog::Dialog;
pub use event::{Event, GamepadAxis, GamepadButton, Locks, MouseButton, WindowSize};
pub use event_queue::EventSender;
pub use frame::{Frame, PixelFormat};
pub use input_state::GAMEPADS;
pub use messages::{InboxFull, MAX_MESSAGE_BYTES, Message, MessageError, MessageHost};
pub use monitor::Monitor;
pub use pacing::FrameTimes;
pub use speaker::{AudioFormat, AudioStream, Silence, SilentStream, Speaker, StereoFrame};
pub use video::{Display, Pointer, SurfaceSettings, WindowRequest};
pub use viewport::{Scaling, Size, Viewport};

use crate::abi::{Import, import_table};

pub(crate) const IMPORTS: &[Import] = import_table! {
    video::surface_open(settings: u32, surface: u32);
    video::surface_configure(surface: u32, settings: u32);
    video::surface_set_title(surface: u32, text: u32, length: u32);
    video::surface_set_fullscreen(surface: u32, fullscreen: u32);
    video::surface_set_pointer(surface: u32, pointer: u32);
    video::surface_set_cursor(surface: u32, cursor: u32);
    video::surface_move_pointer(surface: u32, x: u32, y: u32);
    video::surface_set_window_size(surface: u32, width: u32, height: u32);
    video::surface_present(surface: u32, frame: u32);
    video::surface_close(surface: u32);
    monitor::monitor_read(monitor: u32);
    dialog::dialog_show(dialog: u32, choice: u32);
    input::event_wait(timeout: u64, event: u32);
    input::input_read(state: u32);
    input::input_read_locks(locks: u32);
    audio::audio_open(settings: u32, stream: u32);
    audio::audio_push(stream: u32, samples: u32, frames: u32, accepted: u32);
    audio::audio_status(stream: u32, status: u32);
    audio::audio_wait(stream: u32, frames: u32, timeout: u64);
    audio::audio_close(stream: u32);
    messages::message_send(text: u32, length: u32);
    messages::message_receive(buffer: u32, capacity: u32, length: u32);
};

/// What a module's imports say it may use, so that a player starts nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub video: bool,
    pub input: bool,
    pub audio: bool,
}

impl Needs {
    /// `imports` says whether the module imports a function of `brinebox_v1`.
    pub fn of(imports: impl Fn(&str) -> bool) -> Self {
        Self {
            video: ["surface_open", "monitor_read", "dialog_show"].into_iter().any(&imports),
            input: imports("event_wait") || imports("input_read"),
            audio: imports("audio_open"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MediaJob {
    /// The [`Display`] holds a frame or requests that the window has yet to take.
    UpdateWindow,
}

/// What a player supplies. The default shows and plays nothing.
pub struct Backends {
    pub display: Arc<dyn Display>,
    pub speaker: Arc<dyn Speaker>,
    /// With none, the game's messages are dropped.
    pub host: Option<Arc<dyn MessageHost>>,
    /// The game ends once it has presented this many frames.
    pub frame_limit: Option<u64>,
}

impl Default for Backends {
    fn default() -> Self {
        Self {
            display: Arc::new(video::NoDisplay),
            speaker: Arc::new(Silence),
            host: None,
            frame_limit: None,
        }
    }
}

/// The state behind these calls.
#[derive(Default)]
pub struct Media {
    backends: Backends,
    video: Mutex<video::Video>,
    /// Apart from `video`, so that reading it never waits for a frame to be copied.
    frame_times: Mutex<FrameTimes>,
    dialog: Mutex<dialog::State>,
    audio: Mutex<audio::Audio>,
    events: Arc<Mutex<event_queue::EventQueue>>,
    inbox: Mutex<messages::Inbox>,
    underruns: AtomicU32,
}

impl Media {
    pub fn new(backends: Backends) -> Self {
        Self { backends, ..Self::default() }
    }

    pub fn frame_times(&self) -> FrameTimes {
        self.frame_times.lock().clone()
    }

    /// How often the sound ran dry before the game pushed more.
    pub fn audio_underruns(&self) -> u32 {
        self.underruns.load(Ordering::Relaxed)
    }
}

//! Video, input, audio and messages.

mod audio;
mod cursor;
mod dialog;
mod event;
mod game_loop;
mod input;
mod key;
mod messages;
mod monitor;
mod sys;
mod video;

pub use audio::{Audio, AudioOptions, AudioStatus, Sample};
pub use cursor::{Cursor, CursorShape};
pub use dialog::Dialog;
pub use event::{Event, GamepadAxis, GamepadButton, MouseButton, WindowSize};
pub use event::{poll_event, wait_event};
pub use game_loop::{Game, run};
pub use input::{Gamepad, Input, Locks};
pub use key::Key;
pub use messages::{receive_message, send_message};
pub use monitor::Monitor;
pub use video::{Frame, Pacing, PixelFormat, Pointer, Scaling, Surface, SurfaceOptions};

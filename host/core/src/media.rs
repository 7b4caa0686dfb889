//! Video, input, audio and messages, gathered for a player: the data, and the traits through which
//! it shows, plays and passes on what a game makes.

pub use crate::game::{
    AudioFormat, AudioStream, Backends, Display, Figures, INBOX_CAPACITY, InboxFull,
    MAX_MESSAGE_BYTES, Media, Message, MessageError, MessageHost, Silence, SilentStream, Speaker,
    StereoFrame,
};
pub use crate::input::*;
pub use crate::job::MediaJob;
pub use crate::module::Needs;
pub use crate::video::*;

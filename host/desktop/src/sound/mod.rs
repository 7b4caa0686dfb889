//! Where a game's sound goes: to the sound card, or to a file.

mod card;
mod resampler;
mod wav;

pub use card::CardStream;
pub(crate) use card::default_device;
pub use wav::WavFile;

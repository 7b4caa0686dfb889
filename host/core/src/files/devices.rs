//! The few files of `/dev` that programs take for granted. No listing shows them.

use super::{Descriptor, OpenOptions, Place, Tree};
use crate::Errno;
use crate::platform::Stream;

#[derive(Clone, Copy)]
pub enum Device {
    Null,
    Zero,
    Random,
    Standard(Stream),
}

impl Tree {
    /// The device that has this name, unless the game has a file of its own there.
    pub fn device_at(&self, place: &Place) -> Result<Option<Device>, Errno> {
        let device = match place.path.as_str() {
            "dev/null" => Device::Null,
            "dev/zero" => Device::Zero,
            "dev/random" | "dev/urandom" => Device::Random,
            "dev/stdin" => Device::Standard(Stream::Input),
            "dev/stdout" => Device::Standard(Stream::Output),
            "dev/stderr" => Device::Standard(Stream::Error),
            _ => return Ok(None),
        };
        if self.peek(&place.path).is_some() || !self.recorder.player_has("devices") {
            return Ok(None);
        }
        if place.must_be_directory { Err(Errno::NotDirectory) } else { Ok(Some(device)) }
    }

    pub(super) fn open_device(
        &self,
        place: &Place,
        options: OpenOptions,
    ) -> Result<Option<Descriptor>, Errno> {
        let OpenOptions { read, write, flags, .. } = options;
        Ok(match self.device_at(place)? {
            None => None,
            Some(_) if options.create && options.exclusive => return Err(Errno::Exists),
            Some(Device::Standard(stream)) => Some(Descriptor::Stream { stream, flags }),
            Some(device) => Some(Descriptor::Device { device, read, write, flags }),
        })
    }
}

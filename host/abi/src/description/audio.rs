//! Sound. A frame is one sample for each channel.

use crate::model::*;

pub const AUDIO: Area = area! {
    audio
    enums {
        /// A type of sample.
        SampleFormat as "SAMPLES" {
            /// From -1 to 1.
            Float = 0,
            Int16 = 1,
        }
    }
    structs {
        AudioDesc {
            /// Frames a second, from 4000 to 192000; default 48000.
            rate: u32,
            /// 1, or 2 with left first; default 2.
            channels: u32,
            format: SampleFormat,
            /// The most frames queued, up to 4 seconds' worth; default a quarter second's.
            capacity: u32,
        }
        AudioStatus {
            /// Frames pushed and not yet played.
            queued: u32,
            capacity: u32,
            /// How often, in this run, the queue ran dry before a push.
            underruns: u32,
        }
    }
    calls {
        audio_open(settings: &AudioDesc, stream: &mut u32);
        audio_push(stream: u32, samples: *const void, frames: u32, accepted: &mut u32);
        audio_status(stream: u32, status: &mut AudioStatus);
        audio_wait(stream: u32, frames: u32, timeout: u64);
        audio_close(stream: u32);
    }
};

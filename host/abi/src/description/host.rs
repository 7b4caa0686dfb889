//! The computer, the game's main thread, and whatever hosts the game.

use crate::model::*;

pub const COMPUTER: Area = area! {
    computer
    structs {
        LocalTime {
            /// Seconds ahead of UTC.
            offset: i32,
            is_summer_time: u32,
            /// It ends with a NUL.
            abbreviation: [char; 16],
        }
    }
    calls {
        computer_processors(out: &mut u32);
        /// An empty name means the player's own zone.
        computer_local_time(zone: *const char, length: usize, seconds: i64, out: &mut LocalTime);
    }
};

pub const MAIN_QUEUE: Area = area! {
    main_queue
    constants {
        /// As a timeout. Timeouts and delays are in nanoseconds.
        FOREVER: u64 = u64::MAX;
    }
    calls {
        main_post(function: Job, data: *mut void, delay: u64);
        main_run(function: Job, data: *mut void, timeout: u64);
        main_pump();
        main_is_current(out: &mut u32);
    }
};

pub const MESSAGES: Area = area! {
    messages
    constants {
        MAX_MESSAGE_BYTES: usize = 1 << 20;
    }
    calls {
        message_send(text: *const char, length: usize);
        message_receive(buffer: *mut char, capacity: usize, length: &mut usize);
    }
};

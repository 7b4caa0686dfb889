use serde::{Deserialize, Serialize};

use crate::video::Size;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The game should save and leave.
    Quit,
    /// `key` is a usage on the USB HID keyboard page: a place, whatever the layout. The queue sets
    /// `repeat`, for a press of a key that is already down.
    Key {
        key: u8,
        down: bool,
        repeat: bool,
    },
    Text(char),
    /// In the frame's pixels; but while the pointer is captured, `by` is in the mouse's own units.
    MouseMove {
        to: [f32; 2],
        by: [f32; 2],
    },
    MouseButton {
        button: MouseButton,
        down: bool,
        at: [f32; 2],
    },
    /// In notches: positive is right, and away from the person.
    Wheel([f32; 2]),
    /// `pad` is below [`super::GAMEPADS`].
    Gamepad {
        pad: u8,
        connected: bool,
    },
    GamepadButton {
        pad: u8,
        button: GamepadButton,
        down: bool,
    },
    GamepadAxis {
        pad: u8,
        axis: GamepadAxis,
        value: f32,
    },
    Focus(bool),
    Resize(WindowSize),
    Fullscreen(bool),
    Capture(bool),
    /// A message from the host is waiting.
    Message,
    /// The request with this handle has news.
    Fetch(u32),
    /// The WebSocket with this handle has news.
    Socket(u32),
    /// Only for a game that has read the locks: others may not know how to skip it.
    Locks(Locks),
}

/// Which of the keyboard's locks are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Locks {
    pub caps: bool,
    pub num: bool,
}

impl Locks {
    /// As `BB_LOCK_` bits.
    pub(crate) fn bits(self) -> u32 {
        u32::from(self.caps) | u32::from(self.num) << 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    /// In the screen's own pixels.
    pub pixels: Size,
    /// How many of those make one unit of the desktop: 2 on a typical HiDPI screen.
    pub scale: f32,
}

/// An enum whose variants are numbered, in the ABI, by their order.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }
    };
}

numbered! {
    MouseButton { Left, Middle, Right, Back, Forward }
}

numbered! {
    /// In the order of the W3C's standard gamepad.
    GamepadButton {
        South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select,
        Start, LeftStick, RightStick, Up, Down, Left, Right, Guide
    }
}

numbered! {
    /// Sticks go from -1 to 1, positive right and down; triggers from 0 to 1.
    GamepadAxis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger }
}

/// The size of a `bb_event`.
pub(crate) const EVENT_WORDS: usize = 8;

impl Event {
    /// As a `bb_event`: its type, then its fields.
    pub(crate) fn to_words(self) -> [u32; EVENT_WORDS] {
        let bits = f32::to_bits;
        let used: &[u32] = match self {
            Self::Quit => &[1],
            Self::Key { key, down, repeat } => &[2, key.into(), down.into(), repeat.into()],
            Self::Text(character) => &[3, character.into()],
            Self::MouseMove { to: [x, y], by: [dx, dy] } => {
                &[4, bits(x), bits(y), bits(dx), bits(dy)]
            }
            Self::MouseButton { button, down, at: [x, y] } => {
                &[5, button as u32, down.into(), bits(x), bits(y)]
            }
            Self::Wheel([x, y]) => &[6, bits(x), bits(y)],
            Self::Gamepad { pad, connected } => &[7, pad.into(), connected.into()],
            Self::GamepadButton { pad, button, down } => {
                &[8, pad.into(), button as u32, down.into()]
            }
            Self::GamepadAxis { pad, axis, value } => &[9, pad.into(), axis as u32, bits(value)],
            Self::Focus(on) => &[10, on.into()],
            Self::Resize(WindowSize { pixels, scale }) => {
                &[11, pixels.width, pixels.height, bits(scale)]
            }
            Self::Fullscreen(on) => &[12, on.into()],
            Self::Capture(on) => &[13, on.into()],
            Self::Message => &[14],
            Self::Fetch(handle) => &[15, handle],
            Self::Socket(handle) => &[16, handle],
            Self::Locks(locks) => &[17, locks.bits()],
        };
        let mut words = [0; EVENT_WORDS];
        words[..used.len()].copy_from_slice(used);
        words
    }
}

use std::time::Duration;

use super::{Key, Locks, sys};

/// Something that happened. Positions are in the pixels of the last frame presented.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Save and leave: the game is ended a second later.
    Quit,
    /// A key was pressed or released.
    Key {
        /// Which one.
        key: Key,
        /// Whether it is down now.
        down: bool,
        /// Whether it was down already, and is being held.
        repeat: bool,
    },
    /// A character was typed, as the keyboard's layout gives it.
    Text(char),
    /// The mouse moved.
    MouseMove {
        /// Where it is now. On the window's borders that is outside the frame.
        to: [f32; 2],
        /// How far it went; while it is captured, in the mouse's own units.
        by: [f32; 2],
    },
    /// A mouse button was pressed or released.
    MouseButton {
        /// Which one.
        button: MouseButton,
        /// Whether it is down now.
        down: bool,
        /// Where the pointer was.
        at: [f32; 2],
    },
    /// The wheel turned, in notches: positive is right, and away from the person.
    Wheel([f32; 2]),
    /// A gamepad came or went.
    Gamepad {
        /// Its place, from 0 to 3.
        pad: usize,
        /// Whether it is there now.
        connected: bool,
    },
    /// A gamepad's button was pressed or released.
    GamepadButton {
        /// The gamepad's place.
        pad: usize,
        /// Which button.
        button: GamepadButton,
        /// Whether it is down now.
        down: bool,
    },
    /// A gamepad's stick or trigger moved.
    GamepadAxis {
        /// The gamepad's place.
        pad: usize,
        /// Which axis.
        axis: GamepadAxis,
        /// Where it is now.
        value: f32,
    },
    /// The window gained or lost focus. All that is held is released before it is lost.
    Focus(bool),
    /// The window has a new size.
    Resize(WindowSize),
    /// Fullscreen began or ended.
    Fullscreen(bool),
    /// Capture of the pointer began or ended.
    Capture(bool),
    /// [`receive_message`](crate::receive_message) has something.
    Message,
    /// The request with this id has news.
    Fetch(u32),
    /// The WebSocket with this id has news.
    Socket(u32),
    /// A lock went on or off. It comes only once the game has called [`Locks::read`].
    Locks(Locks),
}

/// The size of the window's inside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct WindowSize {
    /// Width and height in the screen's own pixels.
    pub pixels: [u32; 2],
    /// How many of those make one unit of the desktop: 2 on a typical HiDPI screen.
    pub scale: f32,
}

/// An enum whose variants are numbered, in the ABI, by their order.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($variant:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum $name { $($variant),* }

        impl $name {
            fn from_number(number: u32) -> Option<Self> {
                [$(Self::$variant),*].get(number as usize).copied()
            }
        }
    };
}

numbered! {
    /// A button of the mouse.
    MouseButton { Left, Middle, Right, Back, Forward }
}

numbered! {
    /// A button by its place: `South` is A on an Xbox pad, and the cross on a PlayStation's.
    GamepadButton {
        South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select,
        Start, LeftStick, RightStick, Up, Down, Left, Right, Guide
    }
}

numbered! {
    /// Sticks go from -1 to 1, positive right and down; triggers from 0 to 1.
    GamepadAxis { LeftX, LeftY, RightX, RightY, LeftTrigger, RightTrigger }
}

/// Takes the next event, if there is one.
///
/// ```
/// use brinebox_sdk::{Event, Key, poll_event};
///
/// while let Some(event) = poll_event() {
///     if let Event::Key { key: Key::SPACE, down: true, repeat: false } = event {
///         println!("jump");
///     }
/// }
/// ```
pub fn poll_event() -> Option<Event> {
    wait_event(Some(Duration::ZERO))
}

/// Takes the next event, waiting for one until the timeout, if any. Waiting uses no processor time.
pub fn wait_event(timeout: Option<Duration>) -> Option<Event> {
    let mut words = [0; 8];
    sys::event_wait(sys::nanoseconds(timeout), &mut words);
    let [kind, a, b, c, d, ..] = words;
    let float = f32::from_bits;
    let pad = a as usize;
    Some(match kind {
        1 => Event::Quit,
        2 => Event::Key { key: Key(a as u8), down: b != 0, repeat: c != 0 },
        3 => Event::Text(char::from_u32(a)?),
        4 => Event::MouseMove { to: [a, b].map(float), by: [c, d].map(float) },
        5 => {
            let button = MouseButton::from_number(a)?;
            Event::MouseButton { button, down: b != 0, at: [c, d].map(float) }
        }
        6 => Event::Wheel([a, b].map(float)),
        7 => Event::Gamepad { pad, connected: b != 0 },
        8 => Event::GamepadButton { pad, button: GamepadButton::from_number(b)?, down: c != 0 },
        9 => Event::GamepadAxis { pad, axis: GamepadAxis::from_number(b)?, value: float(c) },
        10 => Event::Focus(a != 0),
        11 => Event::Resize(WindowSize { pixels: [a, b], scale: float(c) }),
        12 => Event::Fullscreen(a != 0),
        13 => Event::Capture(a != 0),
        14 => Event::Message,
        15 => Event::Fetch(a),
        16 => Event::Socket(a),
        17 => Event::Locks(Locks::from_bits(a)),
        _ => return None,
    })
}

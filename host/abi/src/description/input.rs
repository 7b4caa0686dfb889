//! Input, as events and as state. Flags are 0 or 1.

use crate::model::*;

/// A released module may take an event that it does not know for an empty queue. So each new one
/// says `after CALL`, with a call that is as new, and only a game that has made that call gets it.
pub const EVENTS: &[Event] = events! {
    /// There was none.
    None = 0,
    /// Save and leave: the game is ended a second later.
    Quit = 1,
    Key(key: KeyEvent) = 2,
    /// A Unicode code point, as the keyboard's layout gives it.
    Text(character: u32) = 3,
    MouseMove(mouse_move: MouseMoveEvent) = 4,
    MouseButton(mouse_button: MouseButtonEvent) = 5,
    Wheel(wheel: WheelEvent) = 6,
    Gamepad(gamepad: GamepadEvent) = 7,
    GamepadButton(gamepad_button: GamepadButtonEvent) = 8,
    GamepadAxis(gamepad_axis: GamepadAxisEvent) = 9,
    /// All that is held is released before focus is lost.
    Focus(on: u32) = 10,
    Resize(window: WindowSize) = 11,
    Fullscreen(on: u32) = 12,
    Capture(on: u32) = 13,
    /// A message from the host is waiting.
    Message = 14,
    /// The request with this id has progressed.
    Fetch(handle: u32) = 15,
    /// The WebSocket with this id has progressed.
    Socket(handle: u32) = 16,
    /// The bits of the locks that are on.
    Locks(locks: u32) = 17 after input_read_locks,
};

pub const INPUT: Area = area! {
    input
    constants {
        GAMEPADS: usize = 4;
    }
    enums {
        /// A button of the mouse.
        MouseButton as "MOUSE" { Left = 0, Middle = 1, Right = 2, Back = 3, Forward = 4, }
        /// A button by its place, in the order of the W3C's standard gamepad. South is A on an Xbox
        /// pad, and the cross on a PlayStation's.
        GamepadButton as "BUTTON" {
            South = 0, East = 1, West = 2, North = 3,
            LeftShoulder = 4, RightShoulder = 5, LeftTrigger = 6, RightTrigger = 7,
            Select = 8, Start = 9, LeftStick = 10, RightStick = 11,
            Up = 12, Down = 13, Left = 14, Right = 15, Guide = 16,
        }
        /// Sticks go from -1 to 1, positive right and down; triggers from 0 to 1.
        GamepadAxis as "AXIS" {
            LeftX = 0, LeftY = 1, RightX = 2, RightY = 3, LeftTrigger = 4, RightTrigger = 5,
        }
        /// The keyboard's locks, as bits.
        Lock as "LOCK" { Caps = 1, Num = 2, }
    }
    structs {
        /// In the screen's own pixels, of which `scale` make one unit of the desktop.
        WindowSize { width: u32, height: u32, scale: f32 }
        KeyEvent { code: Key, down: u32, repeat: u32 }
        /// In the pixels of your frame; but while captured, dx and dy are in the mouse's own units.
        MouseMoveEvent { x: f32, y: f32, dx: f32, dy: f32 }
        MouseButtonEvent { button: MouseButton, down: u32, x: f32, y: f32 }
        /// In notches: positive is right, and away from the person.
        WheelEvent { x: f32, y: f32 }
        GamepadEvent { pad: u32, connected: u32 }
        GamepadButtonEvent { pad: u32, button: GamepadButton, down: u32 }
        GamepadAxisEvent { pad: u32, axis: GamepadAxis, value: f32 }
        Gamepad {
            connected: u32,
            /// Bit n is button n.
            buttons: u32,
            axes: [f32; 6],
        }
        Input {
            /// Bit n % 32 of word n / 32 is key n.
            keys: [u32; 8],
            mouse_x: f32,
            mouse_y: f32,
            /// These four count from the last read.
            mouse_dx: f32,
            mouse_dy: f32,
            wheel_x: f32,
            wheel_y: f32,
            /// Bit n is button n.
            mouse_buttons: u32,
            window: WindowSize,
            focused: u32,
            fullscreen: u32,
            captured: u32,
            quit_requested: u32,
            gamepads: [Gamepad; GAMEPADS],
        }
    }
    calls {
        /// Skip an event whose type you do not know.
        event_wait(timeout: u64, event: &mut Event);
        input_read(state: &mut Input);
        input_read_locks(locks: &mut u32);
    }
};

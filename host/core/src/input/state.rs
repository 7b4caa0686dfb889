//! What events add up to.

use serde::{Deserialize, Serialize};

use super::{Event, GamepadAxis, GamepadButton, MouseButton, WindowSize};

pub const GAMEPADS: usize = 4;

/// The size of a `bb_input`.
pub(crate) const STATE_WORDS: usize = 22 + 8 * GAMEPADS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Gamepad {
    buttons: u32,
    axes: [f32; GamepadAxis::ALL.len()],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct InputState {
    keys: [u32; 8],
    mouse: [f32; 2],
    mouse_buttons: u32,
    /// These two add up until they are read.
    motion: [f32; 2],
    wheel: [f32; 2],
    window: WindowSize,
    focused: bool,
    fullscreen: bool,
    captured: bool,
    quit: bool,
    gamepads: [Option<Gamepad>; GAMEPADS],
}

fn bit(bits: u32, index: u8) -> bool {
    bits >> index & 1 == 1
}

fn set_bit(bits: &mut u32, index: u8, on: bool) -> bool {
    set(bits, *bits & !(1 << index) | u32::from(on) << index)
}

/// Says whether that changed anything.
fn set<T: Copy + PartialEq>(place: &mut T, value: T) -> bool {
    std::mem::replace(place, value) != value
}

pub(crate) fn add([x, y]: &mut [f32; 2], [dx, dy]: [f32; 2]) {
    *x += dx;
    *y += dy;
}

impl InputState {
    pub fn is_down(&self, key: u8) -> bool {
        bit(self.keys[usize::from(key / 32)], key % 32)
    }

    pub fn is_focused(&self) -> bool {
        self.focused
    }

    pub fn is_quitting(&self) -> bool {
        self.quit
    }

    /// Says whether the event is news: the release of a key that is not down is not.
    pub fn apply(&mut self, event: Event) -> bool {
        match event {
            Event::Key { key, down, .. } => {
                set_bit(&mut self.keys[usize::from(key / 32)], key % 32, down) || down
            }
            Event::MouseMove { to, by } => {
                add(&mut self.motion, by);
                set(&mut self.mouse, to) || by != [0.0; 2]
            }
            Event::MouseButton { button, down, .. } => {
                set_bit(&mut self.mouse_buttons, button as u8, down)
            }
            Event::Wheel(by) => {
                add(&mut self.wheel, by);
                true
            }
            Event::Gamepad { pad, connected } => {
                self.gamepads.get_mut(usize::from(pad)).is_some_and(|pad| {
                    pad.is_some() != connected && set(pad, connected.then(Gamepad::default))
                })
            }
            Event::GamepadButton { pad, button, down } => {
                self.gamepad(pad).is_some_and(|pad| set_bit(&mut pad.buttons, button as u8, down))
            }
            Event::GamepadAxis { pad, axis, value } => {
                self.gamepad(pad).is_some_and(|pad| set(&mut pad.axes[axis as usize], value))
            }
            Event::Focus(on) => set(&mut self.focused, on),
            Event::Resize(window) => set(&mut self.window, window),
            Event::Fullscreen(on) => set(&mut self.fullscreen, on),
            Event::Capture(on) => set(&mut self.captured, on),
            Event::Quit => {
                self.quit = true;
                true
            }
            Event::Text(_) | Event::Locks(_) => true,
            Event::Message | Event::Fetch(_) | Event::Socket(_) => true,
        }
    }

    fn gamepad(&mut self, pad: u8) -> Option<&mut Gamepad> {
        self.gamepads.get_mut(usize::from(pad))?.as_mut()
    }

    /// This state with nothing held.
    pub fn released(&self) -> Self {
        let gamepads = self.gamepads.map(|pad| pad.map(|_| Gamepad::default()));
        Self { keys: [0; 8], mouse_buttons: 0, gamepads, ..self.clone() }
    }

    /// Events that lead from here to `goal`. Some may be no news.
    pub fn events_to(&self, goal: &Self) -> Vec<Event> {
        let keys = (0..=u8::MAX).filter(|&key| self.is_down(key) != goal.is_down(key));
        let mut events: Vec<_> =
            keys.map(|key| Event::Key { key, down: goal.is_down(key), repeat: false }).collect();
        events.push(Event::MouseMove { to: goal.mouse, by: [0.0; 2] });
        for &button in MouseButton::ALL {
            let down = bit(goal.mouse_buttons, button as u8);
            events.push(Event::MouseButton { button, down, at: goal.mouse });
        }
        for (pad, state) in (0..).zip(goal.gamepads) {
            let Gamepad { buttons, axes } = state.unwrap_or_default();
            events.extend(state.map(|_| Event::Gamepad { pad, connected: true }));
            for &button in GamepadButton::ALL {
                events.push(Event::GamepadButton { pad, button, down: bit(buttons, button as u8) });
            }
            for (&axis, value) in GamepadAxis::ALL.iter().zip(axes) {
                events.push(Event::GamepadAxis { pad, axis, value });
            }
            events.push(Event::Gamepad { pad, connected: state.is_some() });
        }
        events.extend([
            Event::Resize(goal.window),
            Event::Focus(goal.focused),
            Event::Fullscreen(goal.fullscreen),
            Event::Capture(goal.captured),
        ]);
        events
    }

    /// A copy for the game, after which motion and wheel count from zero.
    pub fn read(&mut self) -> Self {
        let state = self.clone();
        (self.motion, self.wheel) = Default::default();
        state
    }

    /// As a `bb_input`.
    pub fn to_words(&self) -> [u32; STATE_WORDS] {
        let WindowSize { pixels, scale } = self.window;
        let gamepads = self.gamepads.into_iter().flat_map(|pad| {
            let Gamepad { buttons, axes } = pad.unwrap_or_default();
            [pad.is_some().into(), buttons].into_iter().chain(axes.map(f32::to_bits))
        });
        let mut words = (self.keys.into_iter())
            .chain([self.mouse, self.motion, self.wheel].into_iter().flatten().map(f32::to_bits))
            .chain([self.mouse_buttons, pixels.width, pixels.height, scale.to_bits()])
            .chain([self.focused, self.fullscreen, self.captured, self.quit].map(u32::from))
            .chain(gamepads);
        std::array::from_fn(|_| words.next().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_gamepad_ends_the_c_struct() {
        let (mut state, pad) = (InputState::default(), GAMEPADS as u8 - 1);
        state.apply(Event::Gamepad { pad, connected: true });
        state.apply(Event::GamepadButton { pad, button: GamepadButton::Start, down: true });
        state.apply(Event::GamepadAxis { pad, axis: GamepadAxis::RightTrigger, value: 0.5 });
        assert_eq!(
            state.to_words()[STATE_WORDS - 8..],
            [1, 1 << 9, 0, 0, 0, 0, 0, 0.5f32.to_bits()]
        );
    }
}

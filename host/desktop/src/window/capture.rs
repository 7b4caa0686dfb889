//! The game's hold on the pointer and the screen, which the person can always break.

use std::time::{Duration, Instant};

use brinebox_core::media::{Event, EventSender, Pointer};
use winit::window::{CursorGrabMode, Fullscreen, Window};

const HINT_TIME: Duration = Duration::from_secs(3);

/// What the person has taken back stays theirs, whatever the game asks, until they click in it.
#[derive(Default)]
struct Rules {
    pointer: Pointer,
    fullscreen: bool,
    focused: bool,
    pointer_is_freed: bool,
    screen_is_freed: bool,
}

pub(super) struct Grip {
    events: EventSender,
    rules: Rules,
    is_captured: bool,
    is_fullscreen: bool,
    /// Tells the way out, until this time.
    pub hint: Option<(&'static str, Instant)>,
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    GameAsksForPointer(Pointer),
    GameAsksForFullscreen(bool),
    Focus(bool),
    Click,
    ToggleFullscreen,
    Escape,
}

impl Rules {
    fn change(&mut self, change: Change) {
        match change {
            Change::GameAsksForPointer(pointer) => self.pointer = pointer,
            Change::GameAsksForFullscreen(_) if self.screen_is_freed => {}
            Change::GameAsksForFullscreen(on) => self.fullscreen = on,
            Change::Focus(focused) => {
                // Or the click on the title bar that brings focus back would lose the pointer.
                self.pointer_is_freed |= self.wants_capture() && !focused;
                self.focused = focused;
            }
            Change::Click => (self.pointer_is_freed, self.screen_is_freed) = (false, false),
            Change::ToggleFullscreen => {
                self.screen_is_freed = self.fullscreen;
                self.fullscreen = !self.fullscreen;
            }
            Change::Escape => {
                (self.pointer_is_freed, self.screen_is_freed) = (true, true);
                self.fullscreen = false;
            }
        }
    }

    fn wants_capture(&self) -> bool {
        self.pointer == Pointer::Captured && self.focused && !self.pointer_is_freed
    }
}

impl Grip {
    pub fn new(events: EventSender) -> Self {
        let rules = Rules::default();
        Self { events, rules, is_captured: false, is_fullscreen: false, hint: None }
    }

    pub fn is_captured(&self) -> bool {
        self.is_captured
    }

    /// Whether the game may move the pointer about.
    pub fn may_steer(&self) -> bool {
        self.rules.focused && !self.rules.pointer_is_freed && !self.is_captured
    }

    pub fn holds_anything(&self) -> bool {
        self.is_captured || self.is_fullscreen
    }

    pub fn change(&mut self, window: &Window, change: Change) {
        let earlier_pointer = self.rules.pointer;
        self.rules.change(change);
        if self.rules.pointer != earlier_pointer && self.rules.pointer_is_freed {
            self.show_hint(window);
        }
        if self.rules.fullscreen != self.is_fullscreen {
            self.is_fullscreen = self.rules.fullscreen;
            window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
            self.events.push(Event::Fullscreen(self.is_fullscreen));
            self.show_hint(window);
        }
        self.update_capture(window);
        let is_hidden = self.rules.pointer == Pointer::Hidden && !self.rules.pointer_is_freed;
        window.set_cursor_visible(!is_hidden && !self.is_captured);
    }

    /// Capture fails while another program has the pointer, so this is also called when it moves.
    pub fn update_capture(&mut self, window: &Window) {
        if self.rules.wants_capture() == self.is_captured {
            return;
        }
        // No system has both of the modes that capture.
        let modes = match self.is_captured {
            true => &[CursorGrabMode::None][..],
            false => &[CursorGrabMode::Locked, CursorGrabMode::Confined],
        };
        if modes.iter().any(|&mode| window.set_cursor_grab(mode).is_ok()) {
            self.is_captured = !self.is_captured;
            window.set_cursor_visible(!self.is_captured);
            self.events.push(Event::Capture(self.is_captured));
            self.show_hint(window);
        }
    }

    fn show_hint(&mut self, window: &Window) {
        let hint = match (self.is_captured, self.is_fullscreen) {
            (true, true) => Some("Shift+Esc frees the mouse and leaves fullscreen"),
            (true, false) => Some("Shift+Esc frees the mouse"),
            (false, true) => Some("Shift+Esc leaves fullscreen"),
            (false, false) if self.rules.pointer == Pointer::Captured => {
                Some("Click to give the mouse back to the game")
            }
            (false, false) => None,
        };
        self.hint = hint.map(|hint| (hint, Instant::now() + HINT_TIME));
        window.request_redraw();
    }
}

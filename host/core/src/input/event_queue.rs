//! The bounded queue of events that a game has yet to take.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::state::{InputState, add};
use super::{Event, Locks};
use crate::abi::{self, EventType};
use crate::platform::Waker;

const CAPACITY: usize = 1024;

/// Input that finds the queue full is dropped, but still counts towards `actual`. Once there is room
/// the game is told the difference, so that no key stays down and no resize goes unnoticed.
#[derive(Default)]
pub(crate) struct EventQueue {
    input: VecDeque<Event>,
    /// Events that say only "look again". Each is here at most once, and input never crowds it out.
    notices: VecDeque<Event>,
    actual: InputState,
    /// What the game will believe once it has taken all of `input`.
    told: InputState,
    has_dropped_input: bool,
    quit_is_due: bool,
    /// Apart from `actual`, whose form in recordings is fixed.
    locks: Locks,
    told_locks: Locks,
    /// Those of [`EventType::ON_REQUEST`] that the game has asked for.
    requested: Vec<EventType>,
}

impl EventQueue {
    fn push(&mut self, event: Event) {
        match event {
            Event::Message | Event::Fetch(_) | Event::Socket(_) => return self.push_notice(event),
            // Systems report gamepads to every program, but they are meant for the one in front.
            Event::GamepadButton { .. } | Event::GamepadAxis { .. }
                if !self.actual.is_focused() =>
            {
                return;
            }
            Event::Locks(locks) => self.locks = locks,
            Event::Focus(false) => {
                for release in self.actual.events_to(&self.actual.released()) {
                    self.push_input(release);
                }
            }
            _ => {}
        }
        self.push_input(event);
    }

    /// A module that is older than an event may take it for an empty queue, so it never gets one.
    fn may_send(&self, event: Event) -> bool {
        let kind = abi::Event::from(event).event_type();
        !EventType::ON_REQUEST.contains(&kind) || self.requested.contains(&kind)
    }

    /// For the handler of the call that the ABI's description names with this event. Says whether
    /// the game asks for the first time.
    pub fn request(&mut self, kind: EventType) -> bool {
        let is_first = !self.requested.contains(&kind);
        self.requested.extend(is_first.then_some(kind));
        is_first
    }

    fn push_notice(&mut self, notice: Event) {
        if !self.may_send(notice) || self.notices.contains(&notice) {
            return;
        }
        // Far more than the handles that can be open, so the game has long ignored the oldest.
        if self.notices.len() == CAPACITY {
            self.notices.pop_front();
        }
        self.notices.push_back(notice);
    }

    fn push_input(&mut self, event: Event) {
        self.actual.apply(event);
        if event == Event::Quit {
            self.quit_is_due = true;
        } else if self.input.len() < CAPACITY {
            self.tell(event);
        } else {
            self.has_dropped_input = true;
        }
    }

    fn tell(&mut self, mut event: Event) {
        if !self.may_send(event) {
            return;
        }
        if let Event::Key { key, down, repeat } = &mut event {
            *repeat = *down && self.told.is_down(*key);
        }
        if let Event::Locks(locks) = event
            && std::mem::replace(&mut self.told_locks, locks) == locks
        {
            return;
        }
        if !self.told.apply(event) {
            return;
        }
        match (self.input.back_mut(), event) {
            (Some(Event::MouseMove { to, by }), Event::MouseMove { to: next, by: further }) => {
                *to = next;
                add(by, further);
            }
            (Some(last @ Event::Resize(_)), Event::Resize(_)) => *last = event,
            _ => self.input.push_back(event),
        }
    }

    pub fn pop(&mut self) -> Option<Event> {
        let event = (self.input.pop_front())
            .or_else(|| std::mem::take(&mut self.quit_is_due).then_some(Event::Quit))
            .or_else(|| self.notices.pop_front());
        if self.input.len() < CAPACITY && std::mem::take(&mut self.has_dropped_input) {
            for missed in self.told.events_to(&self.actual) {
                self.tell(missed);
            }
            self.tell(Event::Locks(self.locks));
        }
        event
    }

    pub fn read_state(&mut self) -> InputState {
        self.actual.read()
    }

    /// From now on, their changes are events.
    pub fn read_locks(&mut self) -> Locks {
        if self.request(EventType::Locks) {
            self.told_locks = self.locks;
        }
        self.locks
    }

    pub fn is_quitting(&self) -> bool {
        self.actual.is_quitting()
    }
}

/// Sends events to a game, from any thread.
#[derive(Clone)]
pub struct EventSender(Arc<dyn Fn(Event) + Send + Sync>);

impl EventSender {
    pub(crate) fn to_queue(queue: Arc<Mutex<EventQueue>>, waker: Arc<dyn Waker>) -> Self {
        Self::through(move |event| {
            queue.lock().push(event);
            waker.wake();
        })
    }

    /// For a game in another process. `forward` must not wait.
    pub fn through(forward: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(forward))
    }

    /// Never waits. An event that changes nothing is dropped, and losing focus releases all that is
    /// held, so a backend can pass on what its platform says without keeping state.
    pub fn push(&self, event: Event) {
        self.0(event);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{GamepadButton, MouseButton};

    fn key(key: u8, down: bool) -> Event {
        Event::Key { key, down, repeat: false }
    }

    fn after(events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let mut queue = EventQueue::default();
        events.into_iter().for_each(|event| queue.push(event));
        std::iter::from_fn(|| queue.pop()).collect()
    }

    #[test]
    fn a_full_queue_loses_no_release_quit_or_notice() {
        let flood = std::iter::repeat_n(Event::Text('x'), 10 * CAPACITY);
        let late = [key(4, false), Event::Focus(true), Event::Quit, Event::Fetch(7)];
        let taken = after([key(4, true)].into_iter().chain(flood).chain(late));
        assert_eq!(taken[CAPACITY..], late);
    }

    #[test]
    fn losing_focus_releases_all_that_is_held() {
        let held = |down| {
            [
                key(225, down),
                Event::MouseButton { button: MouseButton::Right, down, at: [0.0; 2] },
                Event::GamepadButton { pad: 1, button: GamepadButton::Guide, down },
            ]
        };
        let start = [Event::Focus(true), Event::Gamepad { pad: 1, connected: true }];
        let taken = after([&start[..], &held(true), &[Event::Focus(false)], &held(false)].concat());
        assert_eq!(taken, [&start[..], &held(true), &held(false), &[Event::Focus(false)]].concat());
    }

    #[test]
    fn only_a_game_that_has_read_the_locks_hears_of_them() {
        let [caps, both] = [false, true].map(|num| Locks { caps: true, num });
        let mut queue = EventQueue::default();
        queue.push(Event::Locks(caps));
        assert_eq!((queue.pop(), queue.read_locks()), (None, caps));
        [caps, both, both].into_iter().for_each(|locks| queue.push(Event::Locks(locks)));
        assert_eq!([queue.pop(), queue.pop()], [Some(Event::Locks(both)), None]);
    }

    #[test]
    fn a_second_press_is_a_repeat() {
        let repeat = Event::Key { key: 4, down: true, repeat: true };
        assert_eq!(after([key(4, true); 2]), [key(4, true), repeat]);
    }

    #[test]
    fn motion_adds_up_and_notices_do_not() {
        let step = |x| Event::MouseMove { to: [x, 0.0], by: [1.0, 2.0] };
        let taken = after([step(1.0), Event::Socket(1), step(2.0), Event::Socket(1)]);
        assert_eq!(taken, [Event::MouseMove { to: [2.0, 0.0], by: [2.0, 4.0] }, Event::Socket(1)]);
    }

    #[test]
    fn state_stays_current_for_a_game_that_takes_no_events() {
        let mut queue = EventQueue::default();
        for handle in 0..2 * CAPACITY as u32 {
            queue.push(Event::Text('x'));
            queue.push(Event::Fetch(handle));
        }
        queue.push(key(44, true));
        assert!(queue.read_state().is_down(44));
        assert_eq!([queue.input.len(), queue.notices.len()], [CAPACITY; 2]);
    }
}

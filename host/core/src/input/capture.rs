//! Who has the pointer and the screen: the game, or the person, who can always take them back.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::abi::Pointer;

/// A player tells this all that happens, and has its window follow [`Self::grant`]. What the person
/// has taken back stays theirs until they click in the game, whatever it asks and however often.
#[derive(Default)]
pub struct PointerCapture {
    pointer: Pointer,
    wants_fullscreen: bool,
    is_focused: bool,
    pointer_is_freed: bool,
    screen_is_freed: bool,
    is_captured: bool,
    is_fullscreen: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum CaptureChange {
    GameAsksForPointer(Pointer),
    GameAsksForFullscreen(bool),
    Focus(bool),
    Click,
    ToggleFullscreen,
    Escape,
    /// The pointer is now captured, or free. If that was not granted, it is the person's doing.
    Captured(bool),
    /// The same for the screen.
    Fullscreen(bool),
}

/// What the game may have now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CaptureGrant {
    pub capture: bool,
    pub fullscreen: bool,
    pub hide_pointer: bool,
}

#[derive(Default)]
pub struct CaptureEffects {
    /// For the game.
    pub event: Option<Event>,
    /// Whether to show [`PointerCapture::hint`] now.
    pub is_hint_due: bool,
}

impl PointerCapture {
    pub fn change(&mut self, change: CaptureChange) -> CaptureEffects {
        let reported = |event| CaptureEffects { event: Some(event), is_hint_due: true };
        match change {
            CaptureChange::GameAsksForPointer(pointer) => {
                let is_new = std::mem::replace(&mut self.pointer, pointer) != pointer;
                return CaptureEffects {
                    event: None,
                    is_hint_due: is_new && self.pointer_is_freed,
                };
            }
            CaptureChange::GameAsksForFullscreen(_) if self.screen_is_freed => {}
            CaptureChange::GameAsksForFullscreen(on) => self.wants_fullscreen = on,
            CaptureChange::Focus(on) => {
                // Or the click on the title bar that brings focus back would lose the pointer.
                self.pointer_is_freed |= self.grant().capture && !on;
                self.is_focused = on;
            }
            CaptureChange::Click => (self.pointer_is_freed, self.screen_is_freed) = (false, false),
            CaptureChange::ToggleFullscreen => self.person_sets_fullscreen(!self.wants_fullscreen),
            CaptureChange::Escape => {
                self.pointer_is_freed = true;
                self.person_sets_fullscreen(false);
            }
            CaptureChange::Captured(on) if on != self.is_captured => {
                self.pointer_is_freed |= self.grant().capture && !on;
                self.is_captured = on;
                return reported(Event::Capture(on));
            }
            CaptureChange::Fullscreen(on) if on != self.is_fullscreen => {
                if on != self.wants_fullscreen {
                    self.person_sets_fullscreen(on);
                }
                self.is_fullscreen = on;
                return reported(Event::Fullscreen(on));
            }
            CaptureChange::Captured(_) | CaptureChange::Fullscreen(_) => {}
        }
        CaptureEffects::default()
    }

    fn person_sets_fullscreen(&mut self, on: bool) {
        (self.wants_fullscreen, self.screen_is_freed) = (on, !on);
    }

    pub fn grant(&self) -> CaptureGrant {
        let pointer = if self.pointer_is_freed { Pointer::Visible } else { self.pointer };
        CaptureGrant {
            capture: pointer == Pointer::Captured && self.is_focused,
            fullscreen: self.wants_fullscreen,
            hide_pointer: pointer == Pointer::Hidden,
        }
    }

    pub fn is_captured(&self) -> bool {
        self.is_captured
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    pub fn may_move_pointer(&self) -> bool {
        self.is_focused && !self.pointer_is_freed && !self.is_captured
    }

    /// The way out, or else the way back.
    pub fn hint(&self) -> Option<&'static str> {
        match (self.is_captured, self.is_fullscreen) {
            (true, true) => Some("Shift+Esc frees the mouse and leaves fullscreen"),
            (true, false) => Some("Shift+Esc frees the mouse"),
            (false, true) => Some("Shift+Esc leaves fullscreen"),
            (false, false) => self.way_back(),
        }
    }

    /// The hint for a platform that tells the way out itself, as a browser does.
    pub fn way_back(&self) -> Option<&'static str> {
        let is_waiting = self.pointer == Pointer::Captured && self.pointer_is_freed;
        is_waiting.then_some("Click to give the mouse back to the game")
    }
}

#[cfg(test)]
mod tests {
    use super::CaptureChange::*;
    use super::*;

    const ALL: CaptureGrant = CaptureGrant { capture: true, fullscreen: true, hide_pointer: false };
    const GREEDY: [CaptureChange; 2] =
        [GameAsksForPointer(Pointer::Captured), GameAsksForFullscreen(true)];

    /// After a game has got both the pointer and the screen.
    fn after(changes: &[CaptureChange]) -> PointerCapture {
        let mut capture = PointerCapture::default();
        let start = [Focus(true), GREEDY[0], GREEDY[1], Captured(true), Fullscreen(true)];
        for &change in start.iter().chain(changes) {
            capture.change(change);
        }
        capture
    }

    #[test]
    fn nothing_but_a_click_gives_back_what_the_person_took() {
        let mut random = fastrand::Rng::with_seed(1);
        let pointers = [Pointer::Visible, Pointer::Hidden].map(GameAsksForPointer);
        let others = [GameAsksForFullscreen(false), Focus(false), Focus(true)];
        let tries = [&GREEDY[..], &pointers, &others].concat();
        let released = [Captured(false), Fullscreen(false)];
        for way_out in [&[Escape][..], &released, &[Focus(false), ToggleFullscreen]] {
            let mut capture = after(way_out);
            for _ in 0..1000 {
                capture.change(*random.choice(&tries).unwrap());
                assert_eq!(capture.grant(), CaptureGrant::default(), "after {way_out:?}");
                assert!(!capture.may_move_pointer());
            }
            for change in [Focus(true), Click, GREEDY[0], GREEDY[1]] {
                capture.change(change);
            }
            assert_eq!(capture.grant(), ALL);
        }
    }

    #[test]
    fn a_game_that_lets_go_can_take_both_again_with_no_click() {
        let letting_go = [GameAsksForPointer(Pointer::Visible), GameAsksForFullscreen(false)];
        let changes = [letting_go, [Captured(false), Fullscreen(false)], GREEDY].concat();
        assert_eq!(after(&changes).grant(), ALL);
    }

    #[test]
    fn the_game_hears_of_each_change_once_and_the_person_of_the_way_back() {
        let mut capture = after(&[]);
        assert_eq!(capture.hint(), Some("Shift+Esc frees the mouse and leaves fullscreen"));
        let events = [Captured(false), Captured(false), Fullscreen(false)]
            .map(|change| capture.change(change).event);
        assert_eq!(events, [Some(Event::Capture(false)), None, Some(Event::Fullscreen(false))]);
        assert_eq!(capture.hint(), Some("Click to give the mouse back to the game"));
    }
}

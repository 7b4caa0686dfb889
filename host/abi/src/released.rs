//! Holds that the ABI only grows. `released.txt` has every fact that a released module counts on:
//! a release copies the facts of `facts.generated.txt` into it.

use crate::description::{AREAS, EVENTS};
use crate::generate::facts::facts;

const RELEASED: &str = include_str!("../released.txt");

#[test]
fn the_abi_only_grows() {
    let facts = facts();
    let lost: Vec<_> = RELEASED.lines().filter(|&fact| !facts.contains(fact)).collect();
    assert!(lost.is_empty(), "released modules count on {lost:#?}");
    assert!(RELEASED.lines().count() > 200);
}

#[test]
fn a_new_event_comes_only_after_a_call_that_no_released_module_makes() {
    let is_released = |start: String| RELEASED.lines().any(|fact| fact.starts_with(&start));
    for event in EVENTS.iter().filter(|it| !is_released(format!("event {}(", it.variant.name))) {
        let name = event.variant.name;
        let call = event.after.unwrap_or_else(|| panic!("{name} needs `after CALL`"));
        assert!(!is_released(format!("call {call}(")), "{name} needs a call of its own");
        assert!(AREAS.iter().flat_map(|area| area.calls).any(|known| known.name == call));
    }
}

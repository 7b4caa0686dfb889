//! The SDKs under a player that sends events which they do not know.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Mutex;

use brinebox_core::abi::{self, Encode, MouseButtonEvent};
use brinebox_tests::guest;
use wasmtime::{Caller, Module};

use crate::{WALK, oracle};

type EventBytes = [u8; abi::Event::SIZE as usize];

const UNKNOWN: EventBytes = [0x7f; _];

fn bytes(event: abi::Event) -> EventBytes {
    let mut bytes = [0; _];
    event.encode(&mut bytes);
    bytes
}

fn printed(game: &Path, events: &[EventBytes]) -> String {
    let events = Mutex::new(VecDeque::from(events.to_vec()));
    let event_wait = move |mut caller: Caller<_>, _timeout: u64, address: u32| {
        let memory = caller.get_export("memory").unwrap().into_memory().unwrap();
        let event = events.lock().unwrap().pop_front().unwrap_or_default();
        memory.write(&mut caller, address as usize, &event).unwrap();
        0
    };
    let module = Module::from_file(WALK.engine(), game).unwrap();
    oracle::run_with(&module, tempfile::tempdir().unwrap().path(), &[], |linker| {
        linker.func_wrap(abi::MODULE, "event_wait", event_wait).unwrap();
        linker.func_wrap(abi::MODULE, "surface_open", |_: u32, _: u32| 0).unwrap();
    })
}

#[test]
fn the_rust_sdk_skips_an_unknown_event_or_button_and_goes_on() {
    let button =
        bytes(abi::Event::MouseButton(MouseButtonEvent { button: 99, ..Default::default() }));
    let [a, b, none, quit] =
        [abi::Event::Text(97), abi::Event::Text(98), abi::Event::None, abi::Event::Quit].map(bytes);
    let events = [UNKNOWN, a, button, UNKNOWN, b, none, UNKNOWN, quit];
    assert_eq!(printed(&guest::rust("drain"), &events), "[Text('a'), Text('b')]\nSome(Quit)\n");
}

#[test]
fn the_c_sdk_hands_an_unknown_event_to_the_game_and_goes_on() {
    let events = [UNKNOWN, bytes(abi::Event::Text('q'.into()))];
    let printed = printed(&guest::c("media/event_types.c", &[]), &events);
    assert_eq!(printed, format!("type {}\ntype 3\n", 0x7f7f_7f7f));
}

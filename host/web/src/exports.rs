//! The functions that `js/worker/core.js` calls.

use std::cell::RefCell;

use brinebox_core::json;

use crate::{browser, calls, session, tasks};

thread_local! {
    /// The JSON and the bytes of the next message.
    static INCOMING: RefCell<[Vec<u8>; 2]> = RefCell::default();
}

/// Where JavaScript is to put a message's JSON (`part` 0) or its bytes (1).
#[unsafe(no_mangle)]
extern "C" fn make_room(part: usize, length: usize) -> *mut u8 {
    INCOMING.with_borrow_mut(|incoming| {
        incoming[part] = vec![0; length];
        incoming[part].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn take_input() {
    let [json, bytes] = INCOMING.take();
    session::hear(json::read(&json).expect("the page keeps to the protocol"), bytes);
}

#[unsafe(no_mangle)]
extern "C" fn take_answer(id: u32) {
    let [json, bytes] = INCOMING.take();
    browser::answer(id, json, bytes);
}

#[unsafe(no_mangle)]
extern "C" fn run_tasks() {
    tasks::turn();
}

/// `import` counts along [`crate::module::Plan::imports`]. It gives an errno, or else is negative.
#[unsafe(no_mangle)]
extern "C" fn start_call(
    thread: u32,
    import: usize,
    a: u64,
    b: u64,
    c: u64,
    d: u64,
    e: u64,
    f: u64,
    g: u64,
    h: u64,
    i: u64,
) -> i32 {
    calls::start(thread, import, [a, b, c, d, e, f, g, h, i]).map_or(-1, i32::from)
}

/// Tries again the thread's innermost call that has not returned.
#[unsafe(no_mangle)]
extern "C" fn retry_call(thread: u32) -> i32 {
    calls::retry(thread).map_or(-1, i32::from)
}

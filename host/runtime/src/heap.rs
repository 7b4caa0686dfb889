//! Bounds what wasmtime allocates on a game's behalf. It keeps a record of every address that a
//! thread has ever waited on, and offers no hook or limit for that; so the allocator counts what a
//! thread takes while it is running the game's code, and stops it past a budget.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread::{self, Thread};
use std::time::Duration;

pub const BUDGET: isize = 128 << 20;

thread_local!(static IN_GAME: Cell<bool> = const { Cell::new(false) });
static HELD: AtomicIsize = AtomicIsize::new(0);
static WATCHER: OnceLock<Thread> = OnceLock::new();

/// The player's `#[global_allocator]`.
pub struct WatchedAllocator;

pub fn set_in_game(in_game: bool) {
    IN_GAME.set(in_game);
}

/// Blocks until the budget is passed. Until this is called there is none.
pub fn wait_for_excess() {
    WATCHER.get_or_init(thread::current);
    while HELD.load(Relaxed) <= BUDGET {
        thread::park();
    }
}

fn count(bytes: isize) {
    if IN_GAME.get()
        && HELD.fetch_add(bytes, Relaxed) + bytes > BUDGET
        && let Some(watcher) = WATCHER.get()
    {
        watcher.unpark();
        loop {
            thread::sleep(Duration::MAX);
        }
    }
}

// SAFETY: every request goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for WatchedAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        // SAFETY: the caller's promises are the ones that this needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size().cast_signed());
        // SAFETY: as above.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.cast_signed() - layout.size().cast_signed());
        // SAFETY: as above.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-layout.size().cast_signed());
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

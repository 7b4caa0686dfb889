//! Bounds what wasmtime allocates on a game's behalf. It keeps a record of every address that a
//! thread has ever waited on, and a little hostile debug information can take gigabytes to read for
//! a backtrace. It offers no hook or limit for either; so the allocator counts what a thread takes
//! while it is running the game's code, and stops it past a budget.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::thread::{self, Thread};
use std::time::Duration;

thread_local!(static IN_GAME: Cell<bool> = const { Cell::new(false) });
static HELD: AtomicIsize = AtomicIsize::new(0);
/// The thread to wake, and the budget.
static WATCHER: OnceLock<(Thread, isize)> = OnceLock::new();

/// The player's `#[global_allocator]`.
pub struct WatchedAllocator;

pub fn set_in_game(in_game: bool) {
    IN_GAME.set(in_game);
}

/// For the player's own work inside a callback: a thread stopped there could be holding a lock.
pub fn unwatched<T>(work: impl FnOnce() -> T) -> T {
    let was_in_game = IN_GAME.replace(false);
    let result = work();
    IN_GAME.set(was_in_game);
    result
}

/// Sets the budget, in bytes. Until this is called there is none.
pub fn watch(budget: isize, on_excess: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let watcher = thread::Builder::new().name("heap watcher".into()).spawn(move || {
        while HELD.load(Relaxed) <= budget {
            thread::park();
        }
        on_excess();
    })?;
    WATCHER.get_or_init(|| (watcher.thread().clone(), budget));
    Ok(())
}

fn count(bytes: isize) {
    if IN_GAME.get()
        && let Some((watcher, budget)) = WATCHER.get()
        && HELD.fetch_add(bytes, Relaxed) + bytes > *budget
    {
        // What other threads give back must not hide from the watcher that this one has stopped.
        HELD.store(isize::MAX / 2, Relaxed);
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

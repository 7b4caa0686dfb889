//! Runs the worker's futures. They are few, so every turn polls them all: whoever changes what one
//! of them waits for calls [`wake`].

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Gives the output of whichever ends first, and drops the other.
pub use futures_lite::future::or as race;
/// Waits for the next turn, without asking for one.
pub use futures_lite::future::yield_now as next_turn;

pub use crate::browser::imports::wake;

thread_local! {
    static TASKS: RefCell<Vec<Pin<Box<dyn Future<Output = ()>>>>> = RefCell::default();
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    TASKS.with_borrow_mut(|tasks| tasks.push(Box::pin(task)));
    wake();
}

pub fn turn() {
    let mut context = Context::from_waker(Waker::noop());
    let mut tasks = TASKS.take();
    tasks.retain_mut(|task| task.as_mut().poll(&mut context).is_pending());
    tasks.append(&mut TASKS.take());
    TASKS.set(tasks);
}

pub async fn until<T>(mut check: impl FnMut() -> Option<T>) -> T {
    poll_fn(|_| check().map_or(Poll::Pending, Poll::Ready)).await
}

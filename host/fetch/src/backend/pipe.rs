//! A queue that is bounded in bytes, with one end in a task and the other in the game's calls.

use std::sync::Arc;

use tokio::sync::{Semaphore, mpsc};

/// Each item counts as this much more, so that empty ones are bounded too.
const OVERHEAD: usize = 128;

/// An item larger than `capacity` passes when the queue is empty.
pub(super) fn pipe<T>(capacity: usize) -> (Sender<T>, Receiver<T>) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let room = Arc::new(Semaphore::new(capacity));
    (Sender { items: sender, room: room.clone(), capacity }, Receiver { items: receiver, room })
}

pub(super) struct Sender<T> {
    items: mpsc::UnboundedSender<(T, usize)>,
    room: Arc<Semaphore>,
    capacity: usize,
}

impl<T> Sender<T> {
    fn cost(&self, bytes: usize) -> usize {
        (bytes + OVERHEAD).min(self.capacity)
    }

    pub fn is_closed(&self) -> bool {
        self.items.is_closed()
    }

    pub fn has_room(&self, bytes: usize) -> bool {
        self.room.available_permits() >= self.cost(bytes)
    }

    pub async fn send(&self, item: T, bytes: usize) {
        // There is one sender, so the room is still there once these permits are given back.
        drop(self.room.acquire_many(self.cost(bytes) as u32).await);
        self.send_now(item, bytes);
    }

    /// Whether or not there is room. With the receiver gone, the item is dropped.
    pub fn send_now(&self, item: T, bytes: usize) {
        _ = self.items.send((item, self.room.forget_permits(self.cost(bytes))));
    }
}

pub(super) struct Receiver<T> {
    items: mpsc::UnboundedReceiver<(T, usize)>,
    room: Arc<Semaphore>,
}

impl<T> Receiver<T> {
    pub async fn receive(&mut self) -> Option<T> {
        self.items.recv().await.map(|entry| self.release(entry))
    }

    pub fn try_receive(&mut self) -> Option<T> {
        self.items.try_recv().ok().map(|entry| self.release(entry))
    }

    fn release(&self, (item, cost): (T, usize)) -> T {
        self.room.add_permits(cost);
        item
    }
}

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::task::JoinSet;

/// A run's downloads. Any thread may start one.
pub struct Tasks {
    runtime: Handle,
    /// `None` once stopped.
    running: Mutex<Option<JoinSet<()>>>,
}

impl Tasks {
    pub fn new(runtime: Handle) -> Arc<Self> {
        Arc::new(Self { runtime, running: Mutex::new(Some(JoinSet::new())) })
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        if let Some(running) = &mut *self.running.lock() {
            while running.try_join_next().is_some() {}
            running.spawn_on(task, &self.runtime);
        }
    }

    /// Drops every task, and so has each record what it has stored.
    pub fn stop(&self) {
        let running = self.running.lock().take();
        if let Some(mut running) = running {
            self.runtime.block_on(running.shutdown());
        }
    }
}

//! Keeps a game's process running for the length of a run. If it dies under a window, the person is
//! told why, and may have another started.

mod host;
mod restart;

use std::sync::Arc;
use std::thread;

use brinebox_core::media::{Event, Message, Monitor};
use brinebox_runtime::Ending;
use parking_lot::Mutex;

pub use host::Host;
use restart::{Prompt, WindowState};

use crate::Error;
use crate::broker::{Conclusion, GameProcess, GameReport, Services, WaitingProcess};
use crate::protocol::Notice;

pub struct Supervisor {
    services: Arc<Services>,
    state: Mutex<State>,
}

struct State {
    process: Arc<GameProcess>,
    window: WindowState,
    prompt: Prompt,
    /// Why the run is to end, once something outside the game has said that it must.
    dismissal: Option<Ending>,
}

impl Supervisor {
    pub fn start(services: Arc<Services>, process: WaitingProcess) -> Result<Arc<Self>, Error> {
        let process = process.start(&services)?;
        let (window, prompt) = Default::default();
        let state = State { process, window, prompt, dismissal: None };
        Ok(Arc::new(Self { services, state: state.into() }))
    }

    fn process(&self) -> Arc<GameProcess> {
        self.state.lock().process.clone()
    }

    fn send_event(&self, event: Event) {
        let mut state = self.state.lock();
        state.window.note(event);
        state.process.notify(Notice::Event(event));
    }

    fn set_monitor(&self, monitor: Monitor) {
        let mut state = self.state.lock();
        if state.window.monitor.replace(monitor) != Some(monitor) {
            state.process.notify(Notice::Monitor(monitor));
        }
    }

    /// Blocks until the game has room for it.
    pub fn deliver_message(&self, message: Message) {
        while !self.process().deliver_message(&message) {
            // It has ended, and the next may never come.
            thread::sleep(std::time::Duration::from_millis(100));
        }
    }

    /// Ends the game: after a moment to save, if this is a request to quit.
    pub fn dismiss(&self, ending: Ending) {
        let mut state = self.state.lock();
        if state.dismissal != Some(ending.clone()) {
            state.dismissal = Some(ending.clone());
            state.process.dismiss(ending);
            self.services.runner.wake();
        }
    }

    /// Whether the game could not be started.
    pub fn has_failed(&self) -> bool {
        matches!(self.process().conclusion(), Some(Conclusion::Failed(_)))
    }

    /// Ends the game if it is still running, and waits until its process has gone.
    pub fn finish(&self) -> (Conclusion, GameReport) {
        let process = self.process();
        if process.conclusion().is_none() {
            self.dismiss(Ending::Finished);
        }
        process.finish()
    }
}

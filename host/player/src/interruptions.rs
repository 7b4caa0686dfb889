//! What ends a run from outside: `--timeout`, and signals.

use std::io;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use brinebox_runtime::Ending;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::run::announce;
use crate::supervisor::Supervisor;
use crate::terminal::stderr;

/// `--timeout`, which counts loading and compiling too.
pub struct Deadline(Arc<OnceLock<Arc<Supervisor>>>);

impl Deadline {
    pub fn start(timeout: Duration) -> io::Result<Self> {
        let supervisor = Arc::<OnceLock<Arc<Supervisor>>>::default();
        let deadline = Self(supervisor.clone());
        thread::Builder::new().name("timeout".into()).spawn(move || {
            thread::sleep(timeout);
            stderr::hurry();
            match supervisor.get() {
                Some(supervisor) => supervisor.dismiss(Ending::TimedOut),
                None => {
                    let status = announce(&Ending::TimedOut, Some(timeout));
                    stderr::finish();
                    std::process::exit(status.into())
                }
            }
        })?;
        Ok(deadline)
    }

    pub fn applies_to(&self, supervisor: Arc<Supervisor>) {
        self.0.get_or_init(|| supervisor);
    }
}

pub fn quit_on_signals(supervisor: Arc<Supervisor>) -> io::Result<()> {
    /// By now the game is over, and the player is held up by an output file that nobody reads.
    const STUCK: Duration = Duration::from_secs(3);
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    let listen = move || {
        let mut first = None;
        for signal in signals.forever() {
            if first.get_or_insert_with(Instant::now).elapsed() > STUCK {
                std::process::exit(128 + signal);
            }
            stderr::hurry();
            supervisor.dismiss(Ending::Quit { signal: Some(signal as u8) });
        }
    };
    thread::Builder::new().name("signals".into()).spawn(listen).map(drop)
}

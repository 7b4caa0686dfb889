//! The player's end of a module that comes in parts. It passes the compiler's parts to the game's
//! process, and that one's requests to the compiler.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::ChildStdout;
use std::sync::{Arc, OnceLock};
use std::thread;

use brinebox_rewrite::parts::Slot;
use brinebox_sandbox::channel::{MessageLimits, ReceiveError, Receiver, Sender};
use brinebox_sandbox::{AsHandle, Channel, OwnedHandle};
use parking_lot::{Condvar, Mutex};

use super::protocol::{Delivery, Failure, Report};
use super::{Compiler, folder};

/// A request is one slot.
const FROM_GAME: MessageLimits =
    MessageLimits { head_bytes: 16, body_bytes: 0, takes_handles: false };

type Parcel = (Delivery, Vec<u8>);

/// What one process of the game asks for.
pub struct PartRequests {
    relay: Arc<Relay>,
    requests: Receiver,
    functions: usize,
}

impl PartRequests {
    /// Blocks until the process has gone, or has sent what no game can.
    pub fn pass_on(mut self) -> Result<(), ReceiveError> {
        let threads = self.relay.compiler.lock().limits.threads as usize;
        // The compiler ignores a slot that holds no function, and one that it has had before.
        for _ in 0..threads * self.functions {
            match self.requests.receive::<Slot>() {
                Ok(request) => self.relay.compiler.lock().tell(&request.head, &[]),
                Err(ReceiveError::Closed) => return Ok(()),
                Err(error) => return Err(error),
            }
        }
        Err(ReceiveError::Garbled)
    }
}

pub struct Relay {
    compiler: Mutex<Compiler>,
    /// In order. A game that is started again needs them again, until there is the whole.
    parcels: Mutex<Vec<Option<Arc<Parcel>>>>,
    arrived: Condvar,
    whole: OnceLock<File>,
}

impl Relay {
    /// `path` is where the whole module's code will be.
    pub fn start(
        compiler: Compiler,
        reports: BufReader<ChildStdout>,
        path: PathBuf,
        first: Parcel,
    ) -> io::Result<Arc<Self>> {
        let (compiler, parcels) = (compiler.into(), vec![Some(first.into())].into());
        let relay =
            Arc::new(Self { compiler, parcels, arrived: Condvar::new(), whole: OnceLock::new() });
        relay.spawn(move |relay| relay.collect(reports, &path))?;
        Ok(relay)
    }

    pub fn whole(&self) -> Option<&File> {
        self.whole.get()
    }

    /// Gives the game's end of a new channel. Any earlier process of the game must have gone.
    pub fn connect(self: &Arc<Self>, functions: usize) -> io::Result<(OwnedHandle, PartRequests)> {
        let (ours, theirs) = Channel::pair()?;
        let (sender, requests) = ours.split(FROM_GAME);
        self.spawn(move |relay| relay.deliver(&sender))?;
        let requests = PartRequests { relay: self.clone(), requests, functions };
        Ok((theirs.as_handle().try_clone_to_owned()?, requests))
    }

    pub fn finish(&self) {
        self.compiler.lock().end();
    }

    fn spawn(self: &Arc<Self>, work: impl FnOnce(&Self) + Send + 'static) -> io::Result<()> {
        let relay = self.clone();
        thread::Builder::new().name("parts".into()).spawn(move || work(&relay)).map(drop)
    }

    fn collect(&self, mut reports: BufReader<ChildStdout>, path: &Path) {
        let add = |parcel: Parcel| {
            self.parcels.lock().push(Some(parcel.into()));
            self.arrived.notify_all();
        };
        let explain = |failure| self.compiler.lock().explain(failure).to_string();
        let mut room = self.compiler.lock().limits.compile_bytes;
        loop {
            let (mut report, code) = Compiler::hear(&mut reports);
            match room.checked_sub(code.len() as u64) {
                Some(left) => room = left,
                None => report = Report::Failed(Failure::OutOfMemory),
            }
            match report {
                Report::Code(delivery) => add((delivery, code)),
                Report::Stored => _ = folder::open_checked(path).map(|it| self.whole.set(it)),
                Report::Failed(failure @ Failure::CannotStore(_)) => {
                    tracing::warn!("the game will be compiled again: {}", explain(failure));
                }
                Report::Failed(failure) => {
                    break add((Delivery::Failed(explain(failure)), Vec::new()));
                }
                Report::Done => break,
            }
        }
        // Or a compiler that is still writing would never end.
        drop(reports);
        self.finish();
    }

    fn deliver(&self, game: &Sender) {
        for number in 0.. {
            let mut parcels = self.parcels.lock();
            self.arrived.wait_while(&mut parcels, |parcels| parcels.len() <= number);
            let Some(parcel) = parcels[number].clone() else { return };
            drop(parcels);
            if game.send_with(&parcel.0, &parcel.1, &[]).is_err() {
                return;
            } else if self.whole().is_some() {
                self.parcels.lock()[..=number].fill(None);
            }
        }
    }
}

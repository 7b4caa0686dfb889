//! The compiler's own process.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::exit;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use brinebox_rewrite::repairs::repaired;
use brinebox_sandbox::confinement::{self, Grants, Role};
use sha2::{Digest, Sha256};
use wasmtime::Engine;

use super::protocol::{self, Failure, Report, Request};
use super::{folder, in_parts};
use crate::CompileOptions;

/// In characters.
const MAX_EXPLANATION: usize = 500;

pub struct Job<'a> {
    folder: PathBuf,
    /// For each wait of the game's.
    time_limit: Duration,
    pub options: CompileOptions,
    original: &'a [u8],
    pub module: &'a [u8],
}

/// Answers the one request on stdin, and exits.
pub fn serve(mut arguments: impl Iterator<Item = OsString>) -> ! {
    let folder = PathBuf::from(arguments.next().unwrap_or_default());
    let mut number = || arguments.next()?.to_str()?.parse::<u64>().ok();
    let (Some(time_limit), Some(bytes)) = (number().map(Duration::from_millis), number()) else {
        exit(1)
    };
    let Some((Request { options, may_be_in_parts }, original)) =
        protocol::read(&mut io::stdin().lock())
    else {
        exit(0)
    };
    confinement::limit_memory(bytes);
    confinement::confine(
        Role::Helper,
        &Grants { writable: vec![folder.clone()], readable: vec![] },
    );
    let (ask, wanted) = mpsc::channel();
    thread::spawn(move || {
        while let Some((slot, _)) = protocol::read(&mut io::stdin().lock()) {
            let _ = ask.send(slot);
        }
        exit(1)
    });

    let wait = Wait::begin(time_limit);
    let module = &*repaired(&original);
    let job = Job { folder, time_limit, options, original: &original, module };
    let _wait = if may_be_in_parts { in_parts::serve_if_large(&job, wait, wanted) } else { wait };
    conclude(&job.compile_and_store())
}

impl Job<'_> {
    pub fn engine(&self) -> Engine {
        self.options.engine().unwrap_or_else(|error| refuse(error.root_cause()))
    }

    pub fn begin_wait(&self) -> Wait {
        Wait::begin(self.time_limit)
    }

    pub fn compile_and_store(&self) -> Report {
        let engine = self.engine();
        let code = compile(&engine, self.module);
        let name = folder::file_name(&engine, &Sha256::digest(self.original).into(), self.options);
        match folder::store(&self.folder, &name, &code) {
            Ok(()) => Report::Stored,
            Err(error) => Report::Failed(Failure::CannotStore(explanation(&error))),
        }
    }
}

/// While it lives a game is waiting, and the process ends at the time limit.
pub struct Wait {
    _ends_when_dropped: mpsc::Sender<()>,
}

impl Wait {
    fn begin(limit: Duration) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            if receiver.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                conclude(&Report::Failed(Failure::OutOfTime));
            }
        });
        Self { _ends_when_dropped: sender }
    }
}

pub fn compile(engine: &Engine, module: &[u8]) -> Vec<u8> {
    engine.precompile_module(module).unwrap_or_else(|error| refuse(error.root_cause()))
}

pub fn report(report: &Report, body: &[u8]) {
    protocol::write(&mut io::stdout().lock(), report, body).unwrap_or_else(|_| exit(1));
}

pub fn conclude(last: &Report) -> ! {
    // No other thread may start a report that the exit would cut short.
    let _stdout = io::stdout().lock();
    report(last, &[]);
    exit(0)
}

pub fn refuse(cause: &dyn std::error::Error) -> ! {
    conclude(&Report::Failed(Failure::Invalid(explanation(cause))))
}

fn explanation(cause: &dyn std::error::Error) -> String {
    format!("{:.MAX_EXPLANATION$}", cause.to_string())
}

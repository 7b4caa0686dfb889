//! Compiling happens in a child process, which can be held to a time and a size, and which is the
//! only one that may write compiled code.
//!
//! The player sends a [`Request`] on the child's stdin, and reads [`Report`]s from its stdout. The child
//! stores the code and exits, but for a large module, which it first gives out in parts. It also exits
//! as soon as its stdin closes.

mod child;
mod folder;
mod in_parts;
pub(crate) mod protocol;
mod relay;

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout};
use std::sync::Arc;
use std::time::{Duration, Instant};

use brinebox_core::Limits;
use brinebox_sandbox::OwnedHandle;
use bytesize::ByteSize;
use serde::Serialize;
use sha2::{Digest, Sha256};

pub use child::serve;
use protocol::{Delivery, Failure, ModuleSize, Report, Request};
pub use relay::PartRequests;
use relay::Relay;

use crate::CompileOptions;

/// The hidden subcommand that runs [`serve`], with the folder, milliseconds and bytes after it.
pub const SUBCOMMAND: &str = "__compile";

#[derive(Debug, thiserror::Error)]
pub enum CompileError {
    #[error("compiling it took more than {0:?}, the limit; raise it with --max-compile-time")]
    OutOfTime(Duration),
    #[error(
        "the compiler stopped, most likely at its memory limit of {0}; raise it with --max-compile-memory"
    )]
    OutOfMemory(ByteSize),
    #[error("it is not valid WebAssembly: {0}; {remedy}", remedy = remedy(.0))]
    Invalid(String),
    #[error("cannot store its compiled code in {0}: {1}; free some space, or set BRINEBOX_HOME")]
    CannotStore(PathBuf, String),
    #[error("cannot use its compiled code: {0}")]
    Engine(String),
    #[error("cannot reach the compiler's process: {0}")]
    Process(#[from] io::Error),
}

fn remedy(cause: &str) -> &'static str {
    if cause.contains("legacy") {
        "build it with `brinebox cc`, or pass clang `-mllvm -wasm-use-legacy-eh=false`"
    } else {
        "build it again, for wasm32-wasip1"
    }
}

pub struct Compiled {
    code: MachineCode,
    pub options: CompileOptions,
    pub sha256: [u8; 32],
    /// Until the game could start. `None` if the code was in the cache.
    pub compile_time: Option<Duration>,
}

enum MachineCode {
    /// Open for reading, and just found to be undamaged.
    Whole(File),
    InParts(Arc<Relay>, ModuleSize),
}

/// What a game's process needs for [`crate::Code::load`].
pub struct CodeSource {
    /// If so, the handle is a channel's. If not, it is a file's.
    pub is_in_parts: bool,
    pub handle: OwnedHandle,
}

impl Compiled {
    /// For one process of the game.
    pub fn source(&self) -> io::Result<(CodeSource, Option<PartRequests>)> {
        let whole = |file: &File| file.try_clone().map(|file| (file.into(), None));
        let (handle, requests) = match &self.code {
            MachineCode::Whole(file) => whole(file)?,
            MachineCode::InParts(relay, size) => match relay.whole() {
                Some(file) => whole(file)?,
                None => relay.connect(size.functions).map(|(handle, it)| (handle, Some(it)))?,
            },
        };
        Ok((CodeSource { is_in_parts: requests.is_some(), handle }, requests))
    }

    pub fn bytes(&self) -> u64 {
        match &self.code {
            MachineCode::Whole(file) => file.metadata().map_or(0, |metadata| metadata.len()),
            MachineCode::InParts(_, size) => size.compiled_bytes() as u64,
        }
    }

    /// Ends the compiler, if it is still at work.
    pub fn finish(&self) {
        if let MachineCode::InParts(relay, _) = &self.code {
            relay.finish();
        }
    }
}

pub struct Compiler {
    child: Child,
    folder: PathBuf,
    limits: Limits,
}

impl Compiler {
    /// Call it before the player is confined, whose walls it would share.
    pub fn spawn(folder: &Path, limits: &Limits) -> io::Result<Self> {
        let child = brinebox_sandbox::child::helper(SUBCOMMAND)?
            .arg(folder)
            .args([limits.compile_time.as_millis().to_string(), limits.compile_bytes.to_string()])
            .spawn()?;
        Ok(Self { child, folder: folder.into(), limits: *limits })
    }

    /// With `may_be_in_parts`, it returns for a large module as soon as the game can start.
    pub fn compile(
        mut self,
        module: &[u8],
        options: CompileOptions,
        may_be_in_parts: bool,
    ) -> Result<Compiled, CompileError> {
        let failed = |error: wasmtime::Error| CompileError::Engine(format!("{error:#}"));
        let engine = options.engine().map_err(failed)?;
        let sha256 = Sha256::digest(module).into();
        let path = self.folder.join(folder::file_name(&engine, &sha256, options));
        if let Ok(file) = folder::open_checked(&path) {
            let code = MachineCode::Whole(file);
            return Ok(Compiled { code, options, sha256, compile_time: None });
        }
        let start = Instant::now();
        let mut reports = BufReader::new(self.child.stdout.take().expect("it is piped"));
        self.tell(&Request { options, may_be_in_parts }, module);
        let code = match Self::hear(&mut reports) {
            (Report::Failed(failure), _) => return Err(self.explain(failure)),
            (Report::Code(first @ Delivery::FirstPart(size)), code) => {
                MachineCode::InParts(Relay::start(self, reports, path, (first, code))?, size)
            }
            _ => MachineCode::Whole(
                folder::open_checked(&path).map_err(|error| failed(error.into()))?,
            ),
        };
        Ok(Compiled { code, options, sha256, compile_time: Some(start.elapsed()) })
    }

    /// If the child has died, its reports say so.
    fn tell(&mut self, head: &impl Serialize, body: &[u8]) {
        self.child.stdin.iter_mut().for_each(|input| _ = protocol::write(input, head, body));
    }

    fn hear(reports: &mut BufReader<ChildStdout>) -> (Report, Vec<u8>) {
        protocol::read(reports).unwrap_or((Report::Failed(Failure::OutOfMemory), Vec::new()))
    }

    fn explain(&self, failure: Failure) -> CompileError {
        match failure {
            Failure::OutOfTime => CompileError::OutOfTime(self.limits.compile_time),
            Failure::OutOfMemory => CompileError::OutOfMemory(ByteSize(self.limits.compile_bytes)),
            Failure::Invalid(cause) => CompileError::Invalid(cause),
            Failure::CannotStore(cause) => CompileError::CannotStore(self.folder.clone(), cause),
        }
    }

    fn end(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}

impl Drop for Compiler {
    fn drop(&mut self) {
        self.end();
    }
}

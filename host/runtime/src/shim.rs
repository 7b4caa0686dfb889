//! The blocking shim: it makes a game's call on `core`, does whatever waiting that asks for, and
//! tries again.

use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use brinebox_core::imports::{self, Import, MAX_PARAMETERS, ValueType};
use brinebox_core::job::Job;
use brinebox_core::{Attempt, Call, GuestMemory, Outcome};
use wasmtime::{
    Caller, Extern, FuncType, Linker, Memory, Result, SharedMemory, ValRaw, ValType, format_err,
};

use crate::instance::ThreadState;
use crate::memory::{ExclusiveMemory, Shared};
use crate::{Ending, Session, heap, parts};

pub const RUN_JOB: &str = "brinebox_run_job";

/// Unwinds a game's thread when the game is over.
#[derive(Debug, thiserror::Error)]
#[error("the game has ended")]
pub struct Ended;

pub fn link(linker: &mut Linker<ThreadState>) -> Result<()> {
    for (module, import) in imports::all() {
        let parameters = import.parameters.iter().map(|parameter| match parameter {
            ValueType::I32 => ValType::I32,
            ValueType::I64 => ValType::I64,
        });
        let signature = FuncType::new(
            linker.engine(),
            parameters,
            import.returns_errno().then_some(ValType::I32),
        );
        let function = move |mut caller: Caller<ThreadState>,
                             values: &mut [MaybeUninit<ValRaw>]| {
            let mut arguments = [0; MAX_PARAMETERS];
            for ((argument, value), parameter) in
                arguments.iter_mut().zip(&*values).zip(import.parameters)
            {
                // SAFETY: wasmtime has stored one value for each parameter of the signature.
                let value = unsafe { value.assume_init_ref() };
                *argument = if *parameter == ValueType::I32 {
                    value.get_u32().into()
                } else {
                    value.get_u64()
                };
            }
            parts::link_large_parts(&mut caller)?;
            let errno = heap::unwatched(|| call(&mut caller, import, &arguments))?;
            if let Some(result) = values.first_mut() {
                result.write(ValRaw::u32(errno.into()));
            }
            Ok(())
        };
        // SAFETY: the function reads integers where the signature has them, and writes its one result.
        unsafe { linker.func_new_unchecked(module, import.name, signature, function)? };
    }
    Ok(())
}

fn call(
    caller: &mut Caller<ThreadState>,
    import: &Import,
    arguments: &[u64; MAX_PARAMETERS],
) -> Result<u16> {
    let mut attempt = Attempt::default();
    loop {
        let session = &caller.data().session;
        if session.is_closing() {
            return Err(Ended.into());
        }
        let wakes = session.waker.wakes();
        let outcome = with_memory(caller, |state, memory| {
            let game = &*state.session.game;
            if game.usage.memory_bytes.load(Relaxed) < memory.size() {
                game.usage.memory_bytes.store(memory.size(), Relaxed);
            }
            Call { game, memory, thread: state.id, attempt: &mut attempt }.make(import, arguments)
        });
        let session = &caller.data().session;
        match outcome {
            Outcome::Return(errno) => return Ok(errno),
            Outcome::Wait(job) => wait(session, job)?,
            Outcome::Park { deadline } => park(session, wakes, deadline),
            Outcome::RunJob { function, data } => run_job(caller, function, data)?,
            Outcome::Exit(status) => session.end_on(caller.data().id, Ending::Exit(status)),
            Outcome::Finished => session.end(Ending::Finished),
        }
    }
}

/// Where a thread's calls find their pointers.
pub enum GameMemory {
    Own(Memory),
    Shared(SharedMemory),
    /// Not looked for yet. A module that exports none has only bad pointers.
    Unknown,
}

fn with_memory<T>(
    caller: &mut Caller<ThreadState>,
    action: impl FnOnce(&ThreadState, &mut dyn GuestMemory) -> T,
) -> T {
    if let GameMemory::Unknown = caller.data().memory
        && let Some(Extern::Memory(memory)) = export_of(caller, "memory")
    {
        caller.data_mut().memory = GameMemory::Own(memory);
    }
    match &caller.data().memory {
        &GameMemory::Own(memory) => {
            let (bytes, state) = memory.data_and_store_mut(caller);
            action(state, &mut ExclusiveMemory(bytes))
        }
        GameMemory::Shared(memory) => action(caller.data(), &mut Shared(memory.data())),
        GameMemory::Unknown => action(caller.data(), &mut ExclusiveMemory(&mut [])),
    }
}

/// The caller may be a later part of the game, which has none of its exports.
fn export_of(caller: &mut Caller<ThreadState>, name: &str) -> Option<Extern> {
    match caller.data().parts.as_ref().map(|parts| parts.first) {
        Some(first) => first.get_export(caller, name),
        None => caller.get_export(name),
    }
}

fn wait(session: &Session, job: Job) -> Result<(), Ended> {
    let (start, is_network) = (Instant::now(), matches!(job, Job::Asset(_)));
    let result = session.runner.run(job);
    if is_network {
        session.game.usage.blocked_on_network.fetch_add(start.elapsed().as_nanos() as u64, Relaxed);
    }
    result.map_err(|_| Ended)
}

fn park(session: &Session, wakes: u64, deadline: Option<u64>) {
    match deadline.map(|deadline| deadline.saturating_sub(session.game.clock.monotonic())) {
        Some(0) => std::thread::yield_now(),
        Some(left) if session.game.clock.is_simulated() => session.game.clock.skip(left),
        left => session.waker.wait(wakes, left.map(Duration::from_nanos)),
    }
}

fn run_job(caller: &mut Caller<ThreadState>, function: u32, data: u32) -> Result<()> {
    let export = export_of(caller, RUN_JOB).and_then(Extern::into_func);
    let export = export.ok_or_else(|| {
        format_err!("it posted a job, but does not export {RUN_JOB}; use the SDK")
    })?;
    let export = export.typed::<(u32, u32), ()>(&*caller)?;
    heap::set_in_game(true);
    let result = export.call(&mut *caller, (function, data));
    heap::set_in_game(false);
    // An exception must not be caught beyond this call, which would leave the queue's job unfinished.
    result
        .inspect_err(|error| caller.data().session.end(Ending::Trap(crate::trap::describe(error))))
}

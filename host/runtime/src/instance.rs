//! Starting a game's threads. Each is an instance of the module, in a store of its own.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use brinebox_core::module::{PAGE_BYTES, SPAWN};
use bytesize::ByteSize;
use parking_lot::{Condvar, Mutex};
use wasmtime::{
    Caller, Instance, InstancePre, Linker, MemoryType, Module, Result, SharedMemory, Store,
};

use crate::engine::HOST_STACK_BYTES;
use crate::limiter::{Budgets, Limiter};
use crate::parts::{self, Parts, ThreadParts};
use crate::shim::{self, GameMemory};
use crate::{Code, Ending, Profile, Session, heap, trap};

/// All that the player calls in a game.
pub(crate) const ENTRY_POINTS: [&str; 3] = [MAIN, THREAD_MAIN, shim::RUN_JOB];
const MAIN: &str = "_start";
const THREAD_MAIN: &str = "wasi_thread_start";
/// wasi-threads keeps the top bits of an id for libc.
const MAX_THREAD_ID: u32 = (1 << 29) - 1;
/// A thread that the game has joined may need a moment more to leave.
const LEAVING: Duration = Duration::from_millis(250);
/// What wasmtime may allocate for a game, beyond twice the size of its compiled code.
const HEAP_BYTES: usize = 128 << 20;

#[derive(Debug, thiserror::Error)]
#[error("cannot start the game: {0}")]
pub struct StartError(pub(crate) String);

pub(crate) struct ThreadState {
    pub session: Arc<Session>,
    pub id: u32,
    pub memory: GameMemory,
    pub parts: Option<ThreadParts>,
    limiter: Limiter,
}

struct Program {
    session: Arc<Session>,
    module: Module,
    parts: Option<Arc<Parts>>,
    linked: OnceLock<InstancePre<ThreadState>>,
    shared_memory: Option<SharedMemory>,
    budgets: Arc<Budgets>,
    threads: Mutex<Threads>,
    thread_left: Condvar,
}

struct Threads {
    running: u32,
    last_id: u32,
}

/// Starts the game's main thread, and returns. The session ends when the game does.
pub fn start(
    session: &Arc<Session>,
    code: Code,
    profile: Option<Profile>,
) -> Result<(), StartError> {
    let started = Program::link(session, code).and_then(|program| {
        watch_heap(&program)?;
        game_thread("game").spawn(move || {
            let result = as_game(|| {
                let (mut store, instance) = program.instantiate(0, profile.as_ref())?;
                instance.get_typed_func::<(), ()>(&mut store, MAIN)?.call(&mut store, ())
            });
            program
                .session
                .end(result.map_or_else(|error| program.crash(&error), |()| Ending::Exit(0)));
        })?;
        Ok(())
    });
    started.map_err(|error| StartError(format!("{error:#}")))
}

fn game_thread(name: &str) -> thread::Builder {
    thread::Builder::new().name(name.into()).stack_size(HOST_STACK_BYTES)
}

/// A thread's store is made and dropped in here, so that what it took counts as given back.
fn as_game<T>(run: impl FnOnce() -> T) -> T {
    heap::set_in_game(true);
    let result = run();
    heap::set_in_game(false);
    result
}

fn watch_heap(program: &Program) -> std::io::Result<()> {
    // Honest debug information takes memory in proportion to its size.
    let image = program.module.image_range();
    let threads =
        if program.shared_memory.is_some() { program.session.game.limits.threads } else { 1 };
    let for_parts = program.parts.as_ref().map_or(0, |parts| {
        2 * parts.size.compiled_bytes() + threads as usize * parts.size.thread_bytes()
    });
    let budget = HEAP_BYTES + 2 * (image.end.addr() - image.start.addr()) + for_parts;
    let (session, size) = (program.session.clone(), ByteSize(budget as u64));
    let waits = match program.shared_memory {
        Some(_) => "it waited on too many different addresses, or ",
        None => "",
    };
    let description = format!(
        "the player's records of it passed {size}, the limit.\nMost likely {waits}it trapped and \
         its debug information is too costly to read; a build without -g then gives a backtrace."
    );
    heap::watch(budget.cast_signed(), move || session.end(Ending::Trap(description)))
}

impl Program {
    fn link(session: &Arc<Session>, Code { module, parts }: Code) -> Result<Arc<Self>> {
        let (engine, limit) = (module.engine().clone(), session.game.limits.memory_bytes);
        let imported =
            module.imports().find_map(|import| Some((import.ty().memory()?.clone(), import)));
        let shared_memory = imported.as_ref().map(|(wanted, _)| {
            // No limiter sees a shared memory grow, so the limit becomes its maximum.
            let maximum = wanted.maximum().unwrap_or(u64::MAX).min(limit / PAGE_BYTES);
            SharedMemory::new(&engine, MemoryType::shared(wanted.minimum() as u32, maximum as u32))
        });
        let mut budgets = Budgets::new(limit, shared_memory.is_some());
        if let Some(parts) = &parts {
            budgets
                .allow_for_parts(parts.size.table_entries() * session.game.limits.threads as usize);
        }
        let program = Arc::new(Self {
            session: session.clone(),
            module: module.clone(),
            linked: OnceLock::new(),
            parts,
            budgets: budgets.into(),
            shared_memory: shared_memory.transpose()?,
            threads: Mutex::new(Threads { running: 1, last_id: 0 }),
            thread_left: Condvar::new(),
        });
        let mut linker = Linker::new(&engine);
        shim::link(&mut linker)?;
        parts::link(&mut linker)?;
        let spawner = program.clone();
        linker.func_wrap(SPAWN.0, SPAWN.1, move |_: Caller<ThreadState>, argument: u32| {
            heap::unwatched(|| spawner.spawn(argument)).map_or(-1, u32::cast_signed)
        })?;
        if let (Some((_, import)), Some(memory)) = (imported, &program.shared_memory) {
            linker.define(program.store(0), import.module(), import.name(), memory.clone())?;
        }
        let linked = linker.instantiate_pre(&module)?;
        program.linked.get_or_init(|| linked);
        Ok(program)
    }

    fn store(&self, id: u32) -> Store<ThreadState> {
        let memory = self.shared_memory.clone().map_or(GameMemory::Unknown, GameMemory::Shared);
        let limiter = Limiter::new(self.budgets.clone());
        let state = ThreadState { session: self.session.clone(), id, memory, parts: None, limiter };
        let mut store = Store::new(self.module.engine(), state);
        store.limiter(|state| &mut state.limiter);
        // Only a profiled game has deadlines, and only its main thread is sampled.
        store.set_epoch_deadline(u64::from(u32::MAX));
        store
    }

    fn instantiate(
        &self,
        id: u32,
        profile: Option<&Profile>,
    ) -> Result<(Store<ThreadState>, Instance)> {
        let mut store = self.store(id);
        if let Some(profile) = profile {
            profile.attach(&mut store, &self.module)?;
        }
        let instance = self.linked.wait().instantiate(&mut store)?;
        if let Some(parts) = &self.parts {
            parts.start_thread(&mut store, instance)?;
        }
        Ok((store, instance))
    }

    /// The new thread's id.
    fn spawn(self: &Arc<Self>, argument: u32) -> Option<u32> {
        self.shared_memory.as_ref()?;
        let limit = self.session.game.limits.threads;
        let mut threads = self.threads.lock();
        self.thread_left.wait_while_for(&mut threads, |threads| threads.running >= limit, LEAVING);
        if threads.running >= limit {
            tracing::warn!("the game has {limit} threads, the limit; raise it with --max-threads");
            return None;
        }
        let (program, id) = (self.clone(), threads.last_id % MAX_THREAD_ID + 1);
        game_thread(&format!("game {id}")).spawn(move || program.run_thread(id, argument)).ok()?;
        (threads.running, threads.last_id) = (threads.running + 1, id);
        Some(id)
    }

    fn run_thread(&self, id: u32, argument: u32) {
        let result = as_game(|| {
            let (mut store, instance) = self.instantiate(id, None)?;
            instance
                .get_typed_func::<(u32, u32), ()>(&mut store, THREAD_MAIN)?
                .call(&mut store, (id, argument))
        });
        if let Err(error) = result {
            self.session.end(self.crash(&error));
        }
        self.session.game.thread_ended(id);
        self.threads.lock().running -= 1;
        self.thread_left.notify_one();
    }

    fn crash(&self, error: &wasmtime::Error) -> Ending {
        let mut description = trap::describe(error);
        let limit = self.session.game.limits.memory_bytes;
        let used = self.shared_memory.as_ref().map_or(0, |memory| memory.data_size() as u64);
        if used > limit / 2 {
            let (used, limit) = (ByteSize(used), ByteSize(limit));
            description += &format!(
                "\nIt had {used} of memory. If it ran out, raise --max-memory from {limit}."
            );
        }
        Ending::Trap(description)
    }
}

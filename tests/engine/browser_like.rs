//! `core` with nothing from the desktop player around it.

use std::io;
use std::sync::{Arc, Mutex};

use brinebox_core::imports::{self, ValueType};
use brinebox_core::job::{Job, JobQueue, QueueError};
use brinebox_core::platform::{Clock, Computer, Console, LocalTime, Random, Stream, Waker};
use brinebox_core::{Attempt, Call, Fault, Game, GuestMemory, Outcome, Platform};
use wasmtime::{Caller, FuncType, Linker, Memory, Module, Store, Val, ValType};

use crate::later;

/// It lends no slice, so `core` must get by with copies.
struct Copying<'a, 'b>(Memory, &'a mut Caller<'b, ()>);

impl GuestMemory for Copying<'_, '_> {
    fn size(&self) -> u64 {
        self.0.data_size(&*self.1) as u64
    }

    fn copy_out(&self, address: u32, into: &mut [u8]) -> Result<(), Fault> {
        self.0.read(&*self.1, address as usize, into).map_err(|_| Fault)
    }

    fn copy_in(&mut self, address: u32, from: &[u8]) -> Result<(), Fault> {
        self.0.write(&mut *self.1, address as usize, from).map_err(|_| Fault)
    }
}

/// Collects the output. The walk needs nothing else of a platform.
#[derive(Default)]
struct Page(Mutex<Vec<u8>>);

impl Console for Page {
    fn is_terminal(&self, _: Stream) -> bool {
        false
    }

    fn write(&self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().extend(bytes);
        Ok(())
    }

    fn read(&self, _: usize) -> Option<Vec<u8>> {
        Some(Vec::new())
    }

    fn can_read(&self) -> bool {
        true
    }
}

impl Clock for Page {
    fn monotonic(&self) -> u64 {
        0
    }

    fn wall(&self) -> u64 {
        0
    }

    fn skip(&self, _: u64) {}
}

impl Random for Page {
    fn fill(&self, _: &mut [u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Computer for Page {
    fn processors(&self) -> u32 {
        1
    }

    fn local_time(&self, _: Option<&str>, _: i64) -> Option<LocalTime> {
        None
    }
}

impl Waker for Page {
    fn wake(&self) {}
}

impl JobQueue for Page {
    fn post(&self, _: Job) -> Result<(), QueueError> {
        Err(QueueError::Full)
    }
}

pub fn run(
    module: &Module,
    saves: &Arc<later::Storage>,
    assets: Vec<(&str, Vec<u8>)>,
    arguments: &[&str],
) -> String {
    let (page, assets) = (Arc::<Page>::default(), Arc::new(later::Assets::new(assets)));
    let game = Game::new(Platform {
        limits: Default::default(),
        arguments: arguments.iter().map(|&argument| argument.into()).collect(),
        environment: Vec::new(),
        clock: page.clone(),
        random: page.clone(),
        computer: page.clone(),
        console: page.clone(),
        waker: page.clone(),
        jobs: page.clone(),
        assets: assets.clone(),
        saves: saves.clone(),
        temporary: Arc::<later::Storage>::default(),
        recorder: Default::default(),
        media: Default::default(),
        net: Default::default(),
    });
    let game = Arc::new(game.unwrap());

    let mut linker = Linker::new(module.engine());
    for (name, import) in imports::all() {
        let parameters = import
            .parameters
            .iter()
            .map(|&kind| if kind == ValueType::I32 { ValType::I32 } else { ValType::I64 });
        let signature = FuncType::new(
            module.engine(),
            parameters,
            import.returns_errno().then_some(ValType::I32),
        );
        let (game, saves, assets) = (game.clone(), saves.clone(), assets.clone());
        let function = move |mut caller: Caller<()>, values: &[Val], results: &mut [Val]| {
            let bits = |value: &Val| {
                value.i32().map_or_else(|| value.unwrap_i64() as u64, |small| small as u32 as u64)
            };
            let arguments = std::array::from_fn(|index| values.get(index).map_or(0, bits));
            let memory = &mut Copying(
                caller.get_export("memory").unwrap().into_memory().unwrap(),
                &mut caller,
            );
            let attempt = &mut Attempt::default();
            for _ in 0..10 {
                match (Call { game: &game, memory, thread: 0, attempt }).make(import, &arguments) {
                    Outcome::Wait(Job::Storage(job)) => saves.complete(job),
                    Outcome::Wait(Job::Asset(job)) => assets.complete(job),
                    Outcome::Return(errno) => {
                        results[0] = Val::I32(errno.into());
                        return Ok(());
                    }
                    other => panic!("{}: {other:?}", import.name),
                }
            }
            panic!("{} makes no progress", import.name)
        };
        linker.func_new(name, import.name, signature, function).unwrap();
    }
    let mut store = Store::new(module.engine(), ());
    let instance = linker.instantiate(&mut store, module).unwrap();
    instance.get_typed_func::<(), ()>(&mut store, "_start").unwrap().call(&mut store, ()).unwrap();
    game.depart(brinebox_core::Departure::Exit { thread: 0 });
    String::from_utf8(page.0.lock().unwrap().clone()).unwrap()
}

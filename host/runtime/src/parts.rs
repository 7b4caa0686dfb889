//! The game's end of a module that comes in [parts](brinebox_rewrite::parts). A thread links a part when
//! it first calls into it. A large one that arrives meanwhile is linked at its next call of the player.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use brinebox_rewrite::parts::{FUNCTIONS, LOAD, START, Slot, table_name};
use brinebox_sandbox::Channel;
use brinebox_sandbox::channel::{Message, MessageLimits, Receiver, Sender};
use parking_lot::{Condvar, Mutex};
use wasmtime::{Caller, Engine, Instance, Linker, Module, Result, Store, Table, bail, format_err};

use crate::compiler::protocol::{Delivery, ModuleSize};
use crate::heap;
use crate::instance::ThreadState;

pub struct Parts {
    pub size: ModuleSize,
    requests: Sender,
    arrivals: Mutex<Arrivals>,
    arrived: Condvar,
    /// How many large parts have arrived.
    large_count: AtomicUsize,
}

#[derive(Default)]
struct Arrivals {
    by_slot: HashMap<Slot, Arc<LaterPart>>,
    large: Vec<Arc<LaterPart>>,
    failure: Option<String>,
}

struct LaterPart {
    module: Module,
    /// For each of its functions.
    slots: Vec<Vec<Slot>>,
}

pub struct ThreadParts {
    pub first: Instance,
    all: Arc<Parts>,
    tables: Arc<[Table]>,
    /// How many large parts it has linked, or has left until it calls into them.
    large_count: usize,
}

impl Parts {
    /// Gives the first part too.
    ///
    /// # Safety
    ///
    /// All code on the channel must be from the compiler's process.
    pub unsafe fn receive(engine: Engine, channel: Channel) -> Result<(Module, Arc<Self>)> {
        let (requests, mut deliveries) = channel.split(MessageLimits::NONE);
        let Message { head: Delivery::FirstPart(size), body, .. } = deliveries.receive()? else {
            bail!("its first part did not come first")
        };
        // SAFETY: it is wasmtime's own output, as the caller has promised.
        let load = move |code: &[u8]| unsafe { Module::deserialize(&engine, code) };
        let first = load(&body)?;
        let (arrivals, arrived, large_count) = Default::default();
        let parts = Arc::new(Self { size, requests, arrivals, arrived, large_count });
        let collector = parts.clone();
        thread::Builder::new().name("parts".into()).spawn(move || {
            let Err(error) = collector.collect(&mut deliveries, load);
            collector.announce(|arrivals| arrivals.failure = Some(format!("{error:#}")));
        })?;
        Ok((first, parts))
    }

    fn collect(
        &self,
        deliveries: &mut Receiver,
        load: impl Fn(&[u8]) -> Result<Module>,
    ) -> Result<std::convert::Infallible> {
        loop {
            let Message { head, body, .. } = deliveries.receive()?;
            let (mut slots, is_large) = match head {
                Delivery::LaterPart { slots, is_large } => (slots, is_large),
                Delivery::Failed(reason) => bail!("{reason}"),
                Delivery::FirstPart(_) => bail!("its first part came twice"),
            };
            let module = load(&body)?;
            self.announce(|Arrivals { by_slot, large, .. }| {
                for slots in &mut slots {
                    slots.retain(|slot| is_large || !by_slot.contains_key(slot));
                }
                let part = Arc::new(LaterPart { module, slots });
                by_slot.extend(part.slots.iter().flatten().map(|&slot| (slot, part.clone())));
                large.extend(is_large.then_some(part));
            });
        }
    }

    fn announce(&self, change: impl FnOnce(&mut Arrivals)) {
        let mut arrivals = self.arrivals.lock();
        change(&mut arrivals);
        self.large_count.store(arrivals.large.len(), Relaxed);
        self.arrived.notify_all();
    }

    /// For a new instance of the first part. It runs the module's start function.
    pub fn start_thread(
        self: &Arc<Self>,
        store: &mut Store<ThreadState>,
        first: Instance,
    ) -> Result<()> {
        let tables = (0..).map_while(|table| first.get_table(&mut *store, &table_name(table)));
        let (tables, large_count) = (tables.collect(), self.large_count.load(Relaxed));
        let parts = ThreadParts { first, all: self.clone(), tables, large_count };
        store.data_mut().parts = Some(parts);
        match first.get_func(&mut *store, START) {
            Some(start) => start.call(store, &[], &mut []),
            None => Ok(()),
        }
    }

    fn wait_for(&self, slot: Slot) -> Result<Arc<LaterPart>> {
        let is_awaited =
            |it: &mut Arrivals| !it.by_slot.contains_key(&slot) && it.failure.is_none();
        if is_awaited(&mut self.arrivals.lock()) {
            self.requests.send(&slot)?;
        }
        let mut arrivals = self.arrivals.lock();
        self.arrived.wait_while(&mut arrivals, is_awaited);
        let failure = arrivals.failure.as_deref().unwrap_or_default();
        let part = arrivals.by_slot.get(&slot).cloned();
        part.ok_or_else(|| format_err!("the rest of it cannot be compiled: {failure}"))
    }
}

/// Only a first part can import this: `module::inspect` refuses a game that does.
pub fn link(linker: &mut Linker<ThreadState>) -> Result<()> {
    linker.func_wrap(
        LOAD.0,
        LOAD.1,
        |mut caller: Caller<ThreadState>, table: u32, index: u32| {
            let parts = caller.data().parts.as_ref().ok_or_else(misfit)?;
            heap::unwatched(|| parts.all.wait_for((table, index)))?.link(&mut caller)
        },
    )?;
    Ok(())
}

#[inline]
pub fn link_large_parts(caller: &mut Caller<ThreadState>) -> Result<()> {
    while let Some(parts) = &mut caller.data_mut().parts
        && parts.large_count < parts.all.large_count.load(Relaxed)
    {
        let part = parts.all.arrivals.lock().large[parts.large_count].clone();
        parts.large_count += 1;
        part.link(caller)?;
    }
    Ok(())
}

fn misfit() -> wasmtime::Error {
    format_err!("its parts do not fit together")
}

impl LaterPart {
    fn link(&self, caller: &mut Caller<ThreadState>) -> Result<()> {
        let parts = caller.data().parts.as_ref().ok_or_else(misfit)?;
        let (first, tables) = (parts.first, parts.tables.clone());
        let imports = self.module.imports().map(|it| first.get_export(&mut *caller, it.name()));
        let imports = imports.collect::<Option<Vec<_>>>().ok_or_else(misfit)?;
        let instance = Instance::new(&mut *caller, &self.module, &imports)?;
        let functions = instance.get_table(&mut *caller, FUNCTIONS).ok_or_else(misfit)?;
        for (place, slots) in (0..).zip(&self.slots) {
            let function = functions.get(&mut *caller, place).ok_or_else(misfit)?;
            for &(table, index) in slots {
                let table = tables.get(table as usize).ok_or_else(misfit)?;
                table.set(&mut *caller, index.into(), function.clone())?;
            }
        }
        Ok(())
    }
}

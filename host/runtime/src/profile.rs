use std::io::Write;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use wasmtime::{GuestProfiler, Module, Result, Store, UpdateDeadline};

use crate::heap;

const INTERVAL: Duration = Duration::from_millis(1);
/// About ten minutes of running.
const MAX_SAMPLES: u32 = 600_000;

/// Samples of the game's main thread, for the Firefox profiler.
#[derive(Clone, Default)]
pub struct Profile(Arc<Mutex<Option<GuestProfiler>>>);

impl Profile {
    pub(crate) fn attach<T>(&self, store: &mut Store<T>, module: &Module) -> Result<()> {
        let engine = module.engine().clone();
        let modules = [("game".into(), module.clone())];
        let profiler = heap::unwatched(|| GuestProfiler::new(&engine, "game", INTERVAL, modules))?;
        *self.0.lock() = Some(profiler);
        let (profile, mut samples, mut last) = (self.clone(), 0, Instant::now());
        store.set_epoch_deadline(1);
        store.epoch_deadline_callback(move |store| heap::unwatched(|| {
            samples += 1;
            if samples > MAX_SAMPLES {
                tracing::warn!("the profile is full, at {MAX_SAMPLES} samples; the rest of the run is not in it");
                return Ok(UpdateDeadline::Continue(u32::MAX.into()));
            }
            // A longer gap was spent waiting in the player, not running.
            let running = std::mem::replace(&mut last, Instant::now()).elapsed().min(2 * INTERVAL);
            if let Some(profiler) = &mut *profile.0.lock() {
                profiler.sample(&store, running);
            }
            Ok(UpdateDeadline::Continue(1))
        }));
        thread::Builder::new().name("profiler".into()).spawn(move || {
            loop {
                thread::sleep(INTERVAL);
                engine.increment_epoch();
            }
        })?;
        Ok(())
    }

    pub fn write(&self, sink: impl Write) -> std::io::Result<()> {
        let profiler = self.0.lock().take();
        let written = profiler.map_or(Ok(()), |profiler| profiler.finish(sink));
        written.map_err(|error| std::io::Error::other(format!("{error:#}")))
    }
}

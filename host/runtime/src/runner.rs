use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::thread::{self, Thread, ThreadId};

use brinebox_core::assets::AssetJob;
use brinebox_core::job::{Completion, Job, JobQueue, QueueError};
use parking_lot::{Mutex, RwLock};

/// For posted asset jobs until they complete, and for other posted jobs until they are taken.
/// Blocking jobs need no bound of their own: each has a thread waiting for it.
pub const MAX_POSTED: usize = 4096;

/// The queue through which other threads reach a process's main thread: the one that created it.
/// The game's process has one, whose main thread passes each job on to the player's.
pub struct MainThreadRunner {
    state: Arc<Mutex<State>>,
    waker: RwLock<Box<dyn Fn() + Send + Sync>>,
    main_thread: ThreadId,
}

#[derive(Default)]
struct State {
    queue: VecDeque<(Job, Completion)>,
    waiters: HashMap<u64, Thread>,
    posted_assets: Vec<AssetJob>,
    last_waiter: u64,
    shut_down: bool,
}

impl Default for MainThreadRunner {
    /// Until it is replaced, the waker unparks the main thread.
    fn default() -> Self {
        let main = thread::current();
        let main_thread = main.id();
        Self {
            state: Arc::default(),
            waker: RwLock::new(Box::new(move || main.unpark())),
            main_thread,
        }
    }
}

impl MainThreadRunner {
    /// The waker must lead the main thread to take jobs. It is called once now, for those queued.
    pub fn set_waker(&self, waker: impl Fn() + Send + Sync + 'static) {
        *self.waker.write() = Box::new(waker);
        self.wake();
    }

    pub fn wake(&self) {
        self.waker.read()();
    }

    /// Blocks until the job completes.
    pub fn run(&self, job: Job) -> Result<(), QueueError> {
        let caller = thread::current();
        if caller.id() == self.main_thread {
            return Err(QueueError::WouldDeadlock);
        }
        let mut state = self.state.lock();
        if state.shut_down {
            return Err(QueueError::Cancelled);
        }
        state.last_waiter += 1;
        let (id, shared) = (state.last_waiter, self.state.clone());
        state.waiters.insert(id, caller);
        let completion = Completion::new(move || {
            let waiter = shared.lock().waiters.remove(&id);
            waiter.inspect(Thread::unpark);
        });
        state.queue.push_back((job, completion));
        drop(state);
        self.wake();
        loop {
            thread::park();
            let state = self.state.lock();
            if state.shut_down {
                return Err(QueueError::Cancelled);
            } else if !state.waiters.contains_key(&id) {
                return Ok(());
            }
        }
    }

    /// Queues a job that another process waits for. The caller bounds how many there are.
    pub fn submit(&self, job: Job, completion: Completion) {
        self.state.lock().queue.push_back((job, completion));
        self.wake();
    }

    /// For the main thread: the jobs queued so far. Each may be completed later, from any thread.
    pub fn take_jobs(&self) -> impl Iterator<Item = (Job, Completion)> {
        let queued = self.state.lock().queue.len();
        std::iter::from_fn(|| self.state.lock().queue.pop_front()).take(queued)
    }

    /// Cancels every waiter, and refuses jobs from now on.
    pub fn shut_down(&self) {
        let mut state = self.state.lock();
        state.shut_down = true;
        state.waiters.values().for_each(Thread::unpark);
        let abandoned = std::mem::take(&mut state.queue);
        // Their completions take the lock.
        drop(state);
        drop(abandoned);
    }
}

impl JobQueue for MainThreadRunner {
    fn post(&self, job: Job) -> Result<(), QueueError> {
        let (mut state, shared) = (self.state.lock(), self.state.clone());
        let completion = match &job {
            _ if state.shut_down => return Err(QueueError::Cancelled),
            // A game that does not block asks for the same thing every frame.
            Job::Asset(asset) if state.posted_assets.contains(asset) => return Ok(()),
            Job::Asset(_) if state.posted_assets.len() >= MAX_POSTED => {
                return Err(QueueError::Full);
            }
            Job::Asset(asset) => {
                let asset = asset.clone();
                state.posted_assets.push(asset.clone());
                Completion::new(move || shared.lock().posted_assets.retain(|other| *other != asset))
            }
            _ if state.queue.len() >= MAX_POSTED + state.posted_assets.len() => {
                return Err(QueueError::Full);
            }
            // One is posted for every frame, which must allocate nothing.
            _ => Completion::detached(),
        };
        state.queue.push_back((job, completion));
        drop(state);
        self.wake();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use brinebox_core::assets::Need;
    use brinebox_core::storage::{BlobId, StorageJob};

    use super::*;

    fn job(number: u64) -> Job {
        Job::Storage(StorageJob::Open(BlobId(number)))
    }

    fn wait_for_jobs(runner: &MainThreadRunner, count: usize) -> Vec<(Job, Completion)> {
        let mut jobs = Vec::new();
        while jobs.len() < count {
            thread::park();
            jobs.extend(runner.take_jobs());
        }
        jobs
    }

    #[test]
    fn jobs_overlap_and_complete_later_from_any_thread() {
        let runner = &MainThreadRunner::default();
        thread::scope(|scope| {
            let callers: Vec<_> =
                (0..8).map(|number| scope.spawn(move || runner.run(job(number)))).collect();
            let jobs = wait_for_jobs(runner, 8);
            assert!(callers.iter().all(|caller| !caller.is_finished()));
            scope
                .spawn(|| jobs.into_iter().rev().for_each(|(_, completion)| completion.complete()));
            assert!(callers.into_iter().all(|caller| caller.join().unwrap().is_ok()));
        });
    }

    #[test]
    fn shutdown_cancels_a_job_in_flight_and_refuses_new_ones() {
        let runner = &MainThreadRunner::default();
        thread::scope(|scope| {
            let caller = scope.spawn(|| runner.run(job(0)));
            let _in_flight = wait_for_jobs(runner, 1);
            runner.shut_down();
            assert_eq!(caller.join().unwrap(), Err(QueueError::Cancelled));
        });
        assert_eq!(runner.post(job(1)), Err(QueueError::Cancelled));
    }

    #[test]
    fn blocking_on_the_main_thread_is_an_error() {
        assert_eq!(MainThreadRunner::default().run(job(0)), Err(QueueError::WouldDeadlock));
    }

    #[test]
    fn posted_jobs_are_bounded() {
        let runner = MainThreadRunner::default();
        (0..MAX_POSTED).for_each(|number| runner.post(job(number as u64)).unwrap());
        assert_eq!(runner.post(job(0)), Err(QueueError::Full));
        assert_eq!(runner.take_jobs().count(), MAX_POSTED);
        assert_eq!(runner.post(job(0)), Ok(()));
    }

    #[test]
    fn posted_asset_jobs_are_merged_and_bounded_until_they_complete() {
        let runner = MainThreadRunner::default();
        let post = |start| {
            runner.post(Job::Asset(AssetJob {
                path: Default::default(),
                need: Need::Bytes(start..9999),
            }))
        };
        (0..MAX_POSTED as u64).chain(0..9).for_each(|start| post(start).unwrap());
        let in_flight: Vec<_> = runner.take_jobs().collect();
        assert_eq!((in_flight.len(), post(9000)), (MAX_POSTED, Err(QueueError::Full)));
        drop(in_flight);
        assert_eq!(post(9000), Ok(()));
    }

    #[test]
    fn a_new_waker_hears_of_old_jobs_and_new() {
        let runner = MainThreadRunner::default();
        let (sender, wakes) = std::sync::mpsc::channel();
        runner.post(job(0)).unwrap();
        runner.set_waker(move || sender.send(()).unwrap());
        runner.post(job(1)).unwrap();
        assert_eq!(wakes.try_iter().count(), 2);
    }
}

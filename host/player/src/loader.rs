//! Loads and compiles the game on a thread of its own, so that the window can show how it goes.

use std::sync::Arc;
use std::time::Duration;
use std::{io, panic, thread};

use brinebox_core::assets::Progress;
use brinebox_core::media::Needs;
use brinebox_desktop::Wait;
use parking_lot::{Condvar, Mutex};

use crate::start_up::{Compilation, ReadyGame, StartUp, Step};
use crate::{Error, RunOptions};

pub struct Loader {
    thread: thread::JoinHandle<Result<ReadyGame, Error>>,
    shared: Arc<Shared>,
}

#[derive(Clone)]
pub struct News {
    pub title: Option<String>,
    pub wait: Wait,
    /// Once the module is here.
    pub needs: Option<Needs>,
    pub is_done: bool,
}

struct Shared {
    news: Mutex<News>,
    changed: Condvar,
    when_done: Mutex<Box<dyn Fn() + Send>>,
}

impl Loader {
    pub fn start(start_up: StartUp, options: &RunOptions) -> io::Result<Self> {
        let wait = Wait::Download(Progress::default());
        let shared = Arc::new(Shared {
            news: News { title: None, wait, needs: None, is_done: false }.into(),
            changed: Condvar::new(),
            when_done: Mutex::new(Box::new(|| {})),
        });
        let is_recorded = options.recording.is_some();
        let compilation = match options {
            RunOptions { profile: Some(_), .. } => Compilation::Profiled,
            // It takes a long pause for a wait for input.
            RunOptions { is_rehearsal: true, .. } => Compilation::Whole,
            _ => Compilation::Soonest,
        };
        let reporter = Reporter(shared.clone());
        let load = move || {
            start_up.load(compilation, &|step| match step {
                Step::Compiling { info, .. } if info.threaded && is_recorded => {
                    Err(Error::RecordingThreads)
                }
                step => {
                    reporter.report(step);
                    Ok(())
                }
            })
        };
        Ok(Self { thread: thread::Builder::new().name("loader".into()).spawn(load)?, shared })
    }

    pub fn news(&self) -> News {
        self.shared.news.lock().clone()
    }

    /// Gives the news once it is known what the game needs, or that it cannot be had.
    pub fn news_within(&self, patience: Duration) -> News {
        let mut news = self.shared.news.lock();
        self.shared.changed.wait_while_for(
            &mut news,
            |it| it.needs.is_none() && !it.is_done,
            patience,
        );
        news.clone()
    }

    pub fn when_done(&self, wake: Box<dyn Fn() + Send>) {
        *self.shared.when_done.lock() = wake;
    }

    /// Blocks.
    pub fn finish(self) -> Result<ReadyGame, Error> {
        self.thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

/// Dropping it says that the work is done, however that ended.
struct Reporter(Arc<Shared>);

impl Reporter {
    fn report(&self, step: Step) {
        match step {
            Step::Downloading(download) => {
                self.0.news.lock().wait = Wait::Download(download.clone())
            }
            Step::Compiling { title, info } => {
                let needs = Some(info.needs());
                let title = title.map(Into::into);
                *self.0.news.lock() = News { title, wait: Wait::Compiler, needs, is_done: false };
                self.0.changed.notify_one();
            }
        }
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        self.0.news.lock().is_done = true;
        self.0.changed.notify_one();
        self.0.when_done.lock()();
    }
}

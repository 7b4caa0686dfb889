//! One process that runs the game: starting it, telling it things, and seeing it out.

use std::fmt::Display;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{io, thread};

use brinebox_core::media::{Figures, INBOX_CAPACITY, Message};
use brinebox_core::platform::Waker;
use brinebox_runtime::{Ending, GRACE};
use brinebox_sandbox::channel::ReceiveError;
use brinebox_sandbox::confinement::Role;
use brinebox_sandbox::frames::FrameReader;
use brinebox_sandbox::{AsHandle, Channel, Child, SharedMemory};
use brinebox_store::ScratchFolder;
use parking_lot::{Condvar, Mutex};

use super::gpu::GpuBroker;
use super::net::NetBroker;
use super::outbox::Outbox;
use super::{Breach, Conclusion, GameReport, Services, output, requests, watchdog};
use crate::protocol::{
    CLOCK_SKIPPED, COUNTER_BYTES, EVENTS_TAKEN, FROM_GAME, Notice, OUTPUTS, RecordingMode,
};
use crate::{Error, game};

/// How long a process that was told to end has, beyond the game's own second, to keep the saves that
/// are whole and to report. A long profile takes longer to write.
const LAST_WORDS: Duration = Duration::from_secs(4);
const LAST_WORDS_WITH_PROFILE: Duration = Duration::from_secs(60);

/// One that has yet to be told what to run.
pub struct WaitingProcess(Child, Channel);

pub struct GameProcess {
    pub(super) services: Arc<Services>,
    pub(super) child: Child,
    /// `None` on a full disk, where a game must still start.
    pub(super) scratch: Option<ScratchFolder>,
    pub(super) net: Mutex<NetBroker>,
    pub(super) gpu: Mutex<GpuBroker>,
    pub(super) report: Mutex<GameReport>,
    pub(super) awaits_figures: AtomicBool,
    outbox: Outbox,
    counters: SharedMemory,
    events_sent: AtomicU64,
    started: Instant,
    inbox_room: Mutex<usize>,
    inbox_changed: Condvar,
    conclusion: OnceLock<Conclusion>,
}

fn cannot_start(cause: io::Error) -> Error {
    Error::Process("the game's process", cause)
}

impl WaitingProcess {
    pub fn spawn() -> Result<Self, Error> {
        let (child, channel) = Child::start(game::SUBCOMMAND, Role::Game).map_err(cannot_start)?;
        Ok(Self(child, channel))
    }

    pub fn start(self, services: &Arc<Services>) -> Result<Arc<GameProcess>, Error> {
        let scratch = match ScratchFolder::create(&services.home) {
            Err(error) if error.is_full_disk() => None,
            created => Some(created?),
        };
        self.start_in(scratch, services).map_err(cannot_start)
    }

    fn start_in(
        self,
        scratch: Option<ScratchFolder>,
        services: &Arc<Services>,
    ) -> io::Result<Arc<GameProcess>> {
        let Self(child, channel) = self;
        let (replies, requests) = channel.split(FROM_GAME);
        let outputs = [Channel::pair()?, Channel::pair()?, Channel::pair()?];
        let (notices, their_notices) = Channel::pair()?;
        let frames = FrameReader::create(services.start.limits.frame_side)?;
        let counters = SharedMemory::create("counters", COUNTER_BYTES)?;

        let (code, part_requests) = services.compiled.source()?;
        let mut handles = vec![code.handle.as_handle()];
        handles.extend(outputs.iter().map(|(_, theirs)| theirs.as_handle()));
        handles.extend([their_notices.as_handle(), frames.as_handle(), counters.as_handle()]);
        handles.extend(services.recording.iter().chain(&services.profile).map(AsHandle::as_handle));
        let scratch_path = scratch.as_ref().map(|folder| folder.path().as_os_str());
        // If it has died already, the thread that serves it finds out how.
        let _ =
            replies.send_with(&(&services.start, scratch_path, code.is_in_parts), &[], &handles);
        let gpu = GpuBroker::new(frames.as_handle().try_clone_to_owned()?).into();
        services.outputs.display.attach(frames);

        let process = Arc::new(GameProcess {
            services: services.clone(),
            child,
            scratch,
            net: Mutex::default(),
            gpu,
            report: Mutex::default(),
            awaits_figures: false.into(),
            outbox: Outbox::default(),
            counters,
            events_sent: 0.into(),
            started: Instant::now(),
            inbox_room: INBOX_CAPACITY.into(),
            inbox_changed: Condvar::new(),
            conclusion: OnceLock::new(),
        });
        services.console.attach(Arc::<GameProcess>::downgrade(&process));
        for output in OUTPUTS.into_iter().zip(outputs.map(|(ours, _)| ours)) {
            process.serve("output", move |it| output::serve(it, output))?;
        }
        process.serve("requests", move |it| requests::serve(it, requests.eager(), &replies))?;
        if let Some(requests) = part_requests {
            process.serve("parts", move |_| Ok(requests.pass_on()?))?;
        }
        process.serve("notices", move |it| {
            it.outbox.deliver(&notices.split(FROM_GAME).0);
            Ok(())
        })?;
        watchdog::start(&process)?;
        Ok(process)
    }
}

impl GameProcess {
    fn serve(
        self: &Arc<Self>,
        name: &str,
        serve: impl FnOnce(&Arc<Self>) -> Result<(), Breach> + Send + 'static,
    ) -> io::Result<()> {
        let process = self.clone();
        let serve = move || match serve(&process) {
            Ok(()) => {}
            Err(Breach::Channel(ReceiveError::Closed)) => process.lose(process.child.end()),
            Err(breach) => process.lose(breach),
        };
        thread::Builder::new().name(name.into()).spawn(serve).map(drop)
    }

    /// Never waits.
    pub fn notify(&self, notice: Notice) {
        self.events_sent.fetch_add(matches!(notice, Notice::Event(_)).into(), Relaxed);
        self.outbox.post(notice).unwrap_or_else(|overflow| self.lose(overflow));
    }

    /// Blocks until the game has room. It gives `false` if the process has ended.
    pub fn deliver_message(&self, message: &Message) -> bool {
        let mut room = self.inbox_room.lock();
        self.inbox_changed.wait_while(&mut room, |room| *room == 0 && self.conclusion().is_none());
        if self.conclusion().is_some() {
            return false;
        }
        *room -= 1;
        drop(room);
        self.notify(Notice::Message(message.as_str().into()));
        true
    }

    pub(super) fn note_inbox_room(&self) {
        let mut room = self.inbox_room.lock();
        *room = INBOX_CAPACITY.min(*room + 1);
        self.inbox_changed.notify_one();
    }

    /// See `Session::figures`.
    pub fn figures(&self) -> Figures {
        if !self.awaits_figures.swap(true, Relaxed) {
            self.notify(Notice::ReportFigures);
        }
        self.report.lock().figures.clone()
    }

    /// See `Session::game_time`.
    pub fn game_time(&self) -> Option<u64> {
        let counter = |place| self.counters.long_word(place).load(Acquire);
        (counter(EVENTS_TAKEN) >= self.events_sent.load(Relaxed)).then(|| {
            counter(CLOCK_SKIPPED).saturating_add(self.started.elapsed().as_nanos() as u64)
        })
    }

    /// Tells the process to end the game, and ends the process if it has not done so in time.
    pub fn dismiss(self: &Arc<Self>, ending: Ending) {
        self.notify(Notice::End(ending.clone()));
        let is_profiled = self.services.profile.is_some();
        let patience = GRACE + if is_profiled { LAST_WORDS_WITH_PROFILE } else { LAST_WORDS };
        let (process, fallback) = (self.clone(), ending.clone());
        let timer = thread::Builder::new().name("timer".into()).spawn(move || {
            thread::sleep(patience);
            if process.conclusion().is_none() {
                process.note_forced_end(patience);
                process.conclude(Conclusion::Ended(ending));
            }
        });
        if timer.is_err() {
            self.conclude(Conclusion::Ended(fallback));
        }
    }

    fn note_forced_end(&self, patience: Duration) {
        let killed =
            format!("the game's process was killed, {patience:?} after it was told to end");
        let is_recording = matches!(self.services.start.recording, Some(RecordingMode::Record(_)));
        if is_recording || self.services.profile.is_some() {
            self.report.lock().failure =
                Some(format!("{killed}; what it was writing is not whole"));
        } else {
            tracing::warn!("{killed}");
        }
    }

    /// `reason` is a clause about the process, such as "it was killed".
    pub fn lose(&self, reason: impl Display) {
        self.conclude(Conclusion::Lost(reason.to_string()));
    }

    /// The first conclusion counts.
    pub(super) fn conclude(&self, conclusion: Conclusion) {
        if self.conclusion.set(conclusion).is_ok() {
            self.child.kill();
            self.outbox.close();
            drop(self.inbox_room.lock());
            self.inbox_changed.notify_one();
            self.services.runner.wake();
        }
    }

    pub fn conclusion(&self) -> Option<Conclusion> {
        self.conclusion.get().cloned()
    }

    /// Waits for the conclusion and for the process to go, and clears up after it.
    pub fn finish(&self) -> (Conclusion, GameReport) {
        let conclusion = self.conclusion.wait().clone();
        let net = std::mem::take(&mut *self.net.lock());
        // A WebSocket that is dropped takes a moment to send what is queued.
        if matches!(conclusion, Conclusion::Ended(Ending::TimedOut)) {
            std::mem::forget(net);
        } else {
            net.finish();
        }
        self.child.end();
        self.gpu.lock().end();
        self.scratch.iter().for_each(ScratchFolder::remove);
        (conclusion, std::mem::take(&mut self.report.lock()))
    }
}

impl Waker for GameProcess {
    fn wake(&self) {
        self.notify(Notice::Wake);
    }
}

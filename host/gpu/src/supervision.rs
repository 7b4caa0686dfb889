//! The player's hold on a gpu process: it starts one, and ends one that hangs or grows too large.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;
use std::{fs, io, thread};

use brinebox_core::Limits;
use brinebox_core::gl::ContextSettings;
use brinebox_core::media::Size;
use brinebox_sandbox::confinement::{Role, graphics_devices};
use brinebox_sandbox::frames::{FrameReader, PIXEL_BYTES};
use brinebox_sandbox::{AsHandle, BorrowedHandle, Channel, Child, SharedMemory};
use bytesize::ByteSize;

use crate::driver::bundled_library;
use crate::protocol::{
    Answer, COMMANDS_BYTES, FROM_GPU, IS_BUSY, PROGRESS, PULSE_BYTES, Request, Setup, Work,
};
use crate::{SUBCOMMAND, shader_cache};

/// Time is counted in these, so that a stopped or sleeping computer is not taken for a hang.
const TICK: Duration = Duration::from_millis(100);
const TICKS_BETWEEN_COUNTS: u64 = 50;
/// For the driver's code, its compiler, and one command's data.
const OWN_MEMORY: u64 = 768 << 20;
/// Three in shared memory, and one on its way there.
const FRAMES: u64 = 4;
/// Memory that is asked for and never touched: threads' stacks, and zeros for new storage.
const UNTOUCHED_MEMORY: u64 = 2 << 30;
/// The starts of the names of the variables that choose and tune a driver.
#[rustfmt::skip]
const DRIVER_VARIABLES: &[&str] =
    &["MESA_", "LIBGL_", "GALLIUM_", "LP_", "DRI_", "EGL_", "__EGL_", "__GL_", "__NV_", "ANGLE_"];

/// It ends when this is dropped.
pub struct GpuProcess {
    child: Child,
    pulse: SharedMemory,
    verdict: OnceLock<String>,
    time_limit: Duration,
    most_memory: u64,
    shader_cache: Option<PathBuf>,
}

/// What the game's process needs to use one.
pub struct GamesEnd {
    pub channel: Channel,
    pub commands: SharedMemory,
}

impl GpuProcess {
    /// It writes to `frames`, and keeps compiled shaders in a folder that is the game's own.
    pub fn start(
        limits: &Limits,
        frames: BorrowedHandle,
        shader_cache: Option<PathBuf>,
    ) -> io::Result<(Arc<Self>, GamesEnd)> {
        // A game runs without one on a full disk.
        let shader_cache = shader_cache.filter(|folder| shader_cache::prepare(folder).is_ok());
        let frame_bytes = PIXEL_BYTES as u64 * u64::from(limits.frame_side).pow(2);
        // Objects may take twice their cost: element buffers have a copy, and drivers pad.
        let most_memory =
            limits.gpu_bytes.saturating_mul(2).saturating_add(OWN_MEMORY + FRAMES * frame_bytes);
        let setup = Setup {
            budget_bytes: limits.gpu_bytes,
            memory_bytes: most_memory.saturating_add(UNTOUCHED_MEMORY),
            max_side: limits.frame_side,
            shader_cache: shader_cache.clone().map(Into::into),
        };
        let (channel, theirs) = Channel::pair()?;
        let commands = SharedMemory::create("gl-commands", COMMANDS_BYTES.into())?;
        let pulse = SharedMemory::create("gl-pulse", PULSE_BYTES)?;
        let is_drivers = |name: &str| DRIVER_VARIABLES.iter().any(|start| name.starts_with(start));
        let (child, control) = Child::start_with(SUBCOMMAND, Role::Gpu, is_drivers)?;
        let handles = [theirs.as_handle(), commands.as_handle(), frames, pulse.as_handle()];
        control.split(FROM_GPU).0.send_with(&setup, &[], &handles)?;

        let (time_limit, verdict) = (limits.gpu_time, OnceLock::new());
        let process =
            Arc::new(Self { child, pulse, verdict, time_limit, most_memory, shader_cache });
        let watched = Arc::downgrade(&process);
        thread::Builder::new().name("gpu-watchdog".into()).spawn(move || watch(&watched))?;
        Ok((process, GamesEnd { channel, commands }))
    }

    /// Ends it if it is still running, and says in a sentence why its contexts are lost.
    pub fn end(&self) -> String {
        let ending = self.child.end();
        self.verdict
            .get_or_init(|| format!("the graphics driver's process was lost: {ending}"))
            .clone()
    }

    fn offence(&self, stalled: Duration, counts_files: bool) -> Option<String> {
        if stalled > self.time_limit {
            let limit = humantime::format_duration(self.time_limit);
            return Some(format!(
                "the graphics driver spent more than {limit} on one command or frame, and was \
                 stopped; on a slow computer, raise the limit with --max-gpu-time"
            ));
        }
        if self.child.usage().resident_bytes > self.most_memory {
            return Some(format!(
                "the graphics driver took more than {} of memory, and was stopped; raise the limit \
                 with --max-gpu-memory",
                ByteSize(self.most_memory)
            ));
        }
        let cache = self.shader_cache.as_deref().filter(|_| counts_files)?;
        if !shader_cache::is_too_large(cache)
            && self.child.deleted_bytes().writable <= shader_cache::MAX_BYTES
        {
            return None;
        }
        let _ = fs::remove_dir_all(cache);
        Some("the graphics driver overfilled its cache of shaders, and was stopped; start the game again".into())
    }
}

fn watch(process: &Weak<GpuProcess>) -> Option<()> {
    let (mut progress, mut stalled) = (0, Duration::ZERO);
    for tick in 1_u64.. {
        thread::sleep(TICK);
        let process = process.upgrade().filter(|process| process.verdict.get().is_none())?;
        let [now, is_busy] =
            [PROGRESS, IS_BUSY].map(|place| process.pulse.word(place).load(Relaxed));
        let has_moved = std::mem::replace(&mut progress, now) != now;
        stalled = if has_moved || is_busy == 0 { Duration::ZERO } else { stalled + TICK };
        if let Some(verdict) = process.offence(stalled, tick.is_multiple_of(TICKS_BETWEEN_COUNTS)) {
            process.verdict.get_or_init(|| verdict);
            process.child.kill();
        }
    }
    None
}

/// Makes a context as a game would, and gives the driver's name, or why there can be none.
pub fn examine_driver(limits: &Limits) -> Result<String, String> {
    let start = || {
        let frames = FrameReader::create(limits.frame_side)?;
        GpuProcess::start(limits, frames.as_handle(), None)
    };
    let (process, end) = start().map_err(cannot_start)?;
    let (requests, mut answers) = end.channel.split(FROM_GPU);
    let settings = ContextSettings { size: Size { width: 1, height: 1 }, ..Default::default() };
    let _ = requests.send(&Request { context: 1, work: Work::Open(settings) });
    let answer = answers.receive::<Answer>().map_err(|_| process.end())?;
    answer.head.loss.map_or_else(|| Ok(String::from_utf8_lossy(&answer.body).into_owned()), Err)
}

/// Whether a driver could draw on a graphics card, as far as is known without starting one.
pub fn may_have_card() -> bool {
    cfg!(windows) || bundled_library().is_some() || !graphics_devices().is_empty()
}

pub fn cannot_start(cause: io::Error) -> String {
    format!("cannot start the graphics driver's process: {cause}")
}

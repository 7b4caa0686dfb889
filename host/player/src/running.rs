//! A game's run, put together from its parts and taken apart again.

use std::sync::Arc;
use std::time::{Duration, Instant};

use brinebox_assets::LoadedGame;
use brinebox_assets::local::LocalAssets;
use brinebox_core::Limits;
use brinebox_core::platform::Computer;
use brinebox_desktop::{Stage, WindowError};
use brinebox_fetch::Backend;
use brinebox_runtime::{Ending, MainThreadRunner, ThisComputer};
use brinebox_sandbox::confinement::GAME_OPENS_FILES;
use brinebox_sandbox::frames::FrameReader;
use brinebox_sandbox::most_file_bytes;
use brinebox_store::Home;
use brinebox_store::saves::{GameInfo, ReservedSaves, SaveStore};
use brinebox_system::files::free_bytes;

use crate::broker::{Conclusion, Services, WaitingProcess};
use crate::failures::FailureDisplay;
use crate::files::{NamedFile, NamedFiles};
use crate::frontend::Frontend;
use crate::interruptions::{self, Deadline};
use crate::loader::Loader;
use crate::protocol::{RecordingMode, Start};
use crate::start_up::{ReadyGame, StartUp};
use crate::supervisor::{Host, Supervisor};
use crate::terminal::{StandardConsole, log, progress, stderr, terminals};
use crate::{Error, Recording, RunOptions, stats};

const DEFAULT_MAX_RESPONSE: u64 = 256 << 20;
const MOST_OVERFLOW_BYTES: u64 = 4 << 30;
pub(crate) const CRASHED: u8 = 134;
pub(crate) const TIMED_OUT: u8 = 124;

/// What is made ready while the game loads.
pub struct Preparation {
    files: NamedFiles,
    computer: ThisComputer,
    home: Home,
    process: WaitingProcess,
    deadline: Option<Deadline>,
}

pub struct Running {
    services: Arc<Services>,
    supervisor: Arc<Supervisor>,
    host: Host,
    frontend: Frontend,
    stats: Option<NamedFile>,
    _saves: Option<ReservedSaves>,
}

impl Preparation {
    /// The process must have no other thread, and stays confined.
    pub fn start(options: &RunOptions) -> Result<(Self, Loader), Error> {
        let files = NamedFiles::open(options)?;
        let computer = ThisComputer::examine();
        let start_up = StartUp::confine(&options.game)?;
        let (home, process) = (start_up.home.clone(), WaitingProcess::spawn()?);
        stderr::start_writer()?;
        let deadline = options.timeout.map(Deadline::start).transpose()?;
        Ok((Self { files, computer, home, process, deadline }, Loader::start(start_up, options)?))
    }

    pub fn launch(
        self,
        options: &RunOptions,
        game: ReadyGame,
        has_window: bool,
    ) -> Result<Running, Error> {
        let Self { files, computer, home, process, deadline } = self;
        let needs = game.needs();
        let ReadyGame { loaded, compiled, runtime, .. } = game;
        let LoadedGame { key, place, id, title, args, client, mut assets, .. } = loaded;
        if !GAME_OPENS_FILES {
            assets.open_folder_here(&options.game.limits)?;
        }

        let shaders = home.shaders().join(key.folder_name());
        let game =
            GameInfo { game: key, place, title, id, module: Some(hex::encode(compiled.sha256)) };
        let saves = match options.recording {
            Some(Recording::Replay(_)) => None,
            _ => Some(SaveStore::open(&home)?.reserve_to_play(&game)?),
        };
        let runner = Arc::<MainThreadRunner>::default();
        let (mut frontend, outputs) =
            Frontend::open(files.frontend, options, needs, &game, runner.clone())?;
        let frame_side = FrameReader::largest_side(options.game.limits.frame_side);
        if needs.video && frame_side < options.game.limits.frame_side {
            tracing::info!(
                "frames can be at most {frame_side} pixels a side; raise `ulimit -f` for more"
            );
        }
        let start = Start {
            limits: Limits { frame_side, ..options.game.limits },
            compile_options: compiled.options,
            module_sha256: compiled.sha256,
            arguments: if options.arguments.is_empty() { args } else { options.arguments.clone() },
            environment: options.environment.clone(),
            processors: computer.processors(),
            terminals: terminals(),
            saves: saves.as_ref().map(|saves| saves.place.clone()),
            local_assets: assets.local().cloned(),
            overflow_bytes: match assets.local().is_some_and(LocalAssets::is_packed) {
                true => overflow_bytes(&home, &options.game.limits),
                false => 0,
            },
            knows_all_names: assets.source().knows_all_names(),
            recording: options.recording.as_ref().map(|recording| match recording {
                Recording::Record(path) => RecordingMode::Record(path.into()),
                Recording::Replay(path) => RecordingMode::Replay(path.into()),
            }),
            profile: options.profile.clone().map(Into::into),
            is_watched: !options.game.headless,
            has_window,
            takes_digests: outputs.display.takes_digests(),
            // A run with no window gives the same pictures on every computer.
            offers_graphics_card: has_window && brinebox_gpu::may_have_card(),
            sound: outputs.sound(options.game.headless),
            frame_limit: options.frames,
            traces_start_up: files.stats.is_some(),
            is_rehearsal: options.is_rehearsal,
        };
        let net = Backend::new(
            &client,
            runtime,
            options.game.max_response.unwrap_or(DEFAULT_MAX_RESPONSE),
        );
        let services = Arc::new(Services {
            start,
            home,
            shaders,
            compiled,
            recording: files.recording,
            profile: files.profile,
            runner,
            assets,
            net: Box::new(net),
            computer,
            console: StandardConsole::default(),
            failure_display: FailureDisplay::of(options).filter(|_| has_window),
            outputs,
        });
        let supervisor = Supervisor::start(services.clone(), process)?;
        deadline.inspect(|deadline| deadline.applies_to(supervisor.clone()));
        interruptions::quit_on_signals(supervisor.clone())?;

        frontend.feed_messages(&supervisor)?;
        let host = Host::new(supervisor.clone())?;
        Ok(Running { services, supervisor, host, frontend, stats: files.stats, _saves: saves })
    }
}

impl Running {
    pub fn stage(&self) -> Stage<'_> {
        let (display, options) = (&self.services.outputs.display, self.frontend.window.clone());
        Stage::Playing { session: &self.host, display, options }
    }

    /// Returns when the game is over.
    pub fn play_without_window(&mut self) {
        self.frontend.play_without_window(&self.host, &self.services.outputs);
    }

    /// Gives the exit status.
    pub fn finish(
        self,
        options: &RunOptions,
        started: Instant,
        shown: Result<(), WindowError>,
    ) -> Result<u8, Error> {
        let Self { services, supervisor, frontend, stats, .. } = self;
        let outputs =
            if supervisor.has_failed() { Ok(()) } else { frontend.finish(&services.outputs) };
        let shown = shown.map_err(Error::from).and(outputs);
        // If the window failed, the game is still running.
        let (conclusion, report) = supervisor.finish();
        services.compiled.finish();
        let ending = match conclusion {
            Conclusion::Ended(ending) => ending,
            Conclusion::Lost(reason) => Ending::Trap(format!("its process was lost: {reason}")),
            Conclusion::Failed(reason) => return Err(Error::Reported(reason)),
        };
        let status = announce(&ending, options.timeout);
        progress::clear();
        services.assets.finish(matches!(ending, Ending::Exit(_)));
        let run = stats::Run {
            status,
            time: started.elapsed(),
            compile_time: services.compiled.compile_time,
            is_confined: report.is_confined,
            assets: services.assets.source().stats(),
        };
        let written = stats.map_or(Ok(()), |file| stats::write(file, &run, &report));
        let reported = report.failure.map_or(Ok(()), |failure| Err(Error::Reported(failure)));
        shown.and(reported).and(written).map(|()| status)
    }
}

/// See [`Start::overflow_bytes`]. Most of the disk's room is left for saves and other programs.
fn overflow_bytes(home: &Home, limits: &Limits) -> u64 {
    let share = free_bytes(&home.scratch()).unwrap_or(0) / 4;
    share.min(MOST_OVERFLOW_BYTES).min(limits.cache_bytes).min(most_file_bytes())
}

/// Says how the game ended, unless it chose to, and gives the exit status.
pub(crate) fn announce(ending: &Ending, timeout: Option<Duration>) -> u8 {
    match ending {
        Ending::Exit(status) => *status as u8,
        Ending::Trap(description) => {
            log::say(&format!("the game crashed: {description}"));
            CRASHED
        }
        Ending::TimedOut => {
            let timeout = humantime::format_duration(timeout.unwrap_or_default());
            log::say(&format!("the game was stopped after {timeout}, as --timeout asks"));
            TIMED_OUT
        }
        Ending::Quit { signal: Some(signal) } => 128 | signal,
        Ending::Finished | Ending::Quit { signal: None } => 0,
    }
}

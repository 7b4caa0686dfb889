//! `brinebox run`: start-up, in its fixed order, and the wiring of one session.

pub mod diagnosis;
mod host;
mod media;
mod network;
mod outputs;
mod recording;
mod source;
mod storage;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use brinebox_core::{Game, Platform};
use brinebox_runtime::compiler::Compiler;
use brinebox_runtime::{
    CompileOptions, Ending, MainThreadRunner, Session, StandardConsole, SystemClock, SystemRandom,
    ThisComputer, ThreadWaker,
};
use brinebox_sandbox::confinement;
use brinebox_store::Home;

use crate::confining::confine_player;
use crate::limits::{self, LimitFlags};
use crate::{log, progress, stderr};
use host::Host;

const TRAPPED: u8 = 134;
const TIMED_OUT: u8 = 124;

#[derive(clap::Args)]
pub struct Options {
    /// A URL or a path: of a .wasm, a game's folder, its brinebox.json, or a .brine package
    game: String,
    #[command(flatten)]
    source: source::Options,
    #[command(flatten)]
    network: network::Options,
    /// Set a variable in the game's environment, which has none of yours
    #[arg(long, value_name = "K=V", value_parser = variable)]
    env: Vec<(String, String)>,
    /// End the game after this long, with status 124
    #[arg(long, value_name = "TIME", value_parser = limits::time)]
    timeout: Option<Duration>,
    #[command(flatten)]
    recording: recording::Options,
    #[command(flatten)]
    outputs: outputs::Options,
    #[command(flatten)]
    media: media::Options,
    /// The game's arguments, in place of those in its brinebox.toml
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
    #[command(flatten)]
    limits: LimitFlags,
}

fn variable(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(name, _)| !name.is_empty());
    pair.map(|(name, value)| (name.into(), value.into())).ok_or("write it as NAME=VALUE")
}

pub fn run(options: Options) -> Result<ExitCode> {
    let started = Instant::now();
    let (limits, home) = (options.limits.limits(), Home::from_environment()?);
    let cannot_run = || format!("cannot run {}", options.game);

    // Confinement binds only the threads started after it, so there are none until then.
    let source = source::open(&options.game, &options.source, &home, &limits)?;
    let frontend = media::open(&options.media)?;
    let recording = options.recording.open(!frontend.is_headless())?;
    let outputs = options.outputs.open()?;
    let writable = vec![home.saves(), home.assets(), home.scratch()];
    for folder in writable.iter().chain([&home.compiled()]) {
        Home::open_ambient_folder(folder)?;
    }
    let computer = Arc::new(ThisComputer::examine());
    confinement::set_open_file_limit(u64::MAX);
    let compiler =
        Compiler::spawn(&home.compiled(), &limits).context("cannot start the compiler")?;
    let readable = source.readable().into_iter().chain([home.compiled()]).collect();
    let confinement = confine_player(readable, writable)?;

    stderr::start_writer()?;
    let deadline = options.timeout.map(host::Deadline::start).transpose()?;
    let tokio =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    // Dropping it would wait for downloads that the game no longer needs.
    let tokio = std::mem::ManuallyDrop::new(tokio);
    let mut loaded = source.load(tokio.handle(), &options.network)?;
    progress::clear();
    if outputs.has_stats() {
        loaded.trace_start_up();
    }

    let module = std::mem::take(&mut loaded.module);
    let info = brinebox_core::module::inspect(&module, &limits).with_context(cannot_run)?;
    let compile_options =
        CompileOptions { threads: info.threaded, profiled: outputs.profile().is_some() };
    recording.check(&info)?;
    let compiled = compiler.compile(&module, compile_options).with_context(cannot_run)?;
    drop(module);
    let storage = storage::open(&home, &loaded, &compiled.sha256, recording.is_replay())?;
    let recorder = recording.start()?;
    recorder.check_module(&compiled.sha256);

    let (runner, waker) = (Arc::<MainThreadRunner>::default(), Arc::<ThreadWaker>::default());
    let clock = Arc::<SystemClock>::default();
    let net = options.network.backend(&loaded.client, tokio.handle());
    let (media, frontend) = frontend.start(&info, &loaded)?;
    let arguments =
        if options.arguments.is_empty() { loaded.arguments.clone() } else { options.arguments };
    let game = Game::new(Platform {
        limits,
        arguments,
        environment: options.env,
        clock,
        random: Arc::new(SystemRandom),
        computer,
        console: Arc::new(StandardConsole::new(waker.clone(), progress::clear)),
        waker: waker.clone(),
        jobs: runner.clone(),
        assets: loaded.assets.clone(),
        saves: storage.saves.clone(),
        temporary: storage.temporary.clone(),
        recorder: recorder.clone(),
        media,
        net,
    });
    let session = Session::new(game.context("cannot read the game's saves")?, runner, waker);
    let host = Host::new(session.clone(), loaded, deadline)?;
    let compile_time = compiled.compile_time;
    brinebox_runtime::start(&session, compiled, outputs.profile())?;

    let shown = frontend.run(&host);
    // If the window failed, the game is still running.
    session.end(Ending::Finished);
    let status = announce(session.ending().unwrap_or(&Ending::Finished), options.timeout);
    if !matches!(session.ending(), Some(Ending::TimedOut)) {
        session.game.net.close_sockets();
    }
    let recorded = recorder.finish().context("the recording is not whole");
    let source_stats = host.finish();
    let report =
        outputs::Report { status, started, compile_time, confinement, game: &session.game };
    let written = outputs.write(&report, shown.iter().cloned().chain([source_stats]));
    shown.and(recorded).and(written).map(|()| ExitCode::from(status))
}

/// Says how the game ended, unless it chose to, and gives the exit status.
fn announce(ending: &Ending, timeout: Option<Duration>) -> u8 {
    match ending {
        Ending::Exit(status) => *status as u8,
        Ending::Trap(description) => {
            log::say(&format!("the game crashed: {description}"));
            TRAPPED
        }
        Ending::TimedOut => {
            let timeout = humantime::format_duration(timeout.unwrap_or_default());
            log::say(&format!("the game was stopped after {timeout}, as --timeout asks"));
            TIMED_OUT
        }
        Ending::Quit { signal: Some(signal) } => 128 + signal,
        Ending::Finished | Ending::Quit { signal: None } => 0,
    }
}

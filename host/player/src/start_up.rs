//! From a game's URL or path to its compiled code: the steps that `run` and `doctor` share.

use std::mem::ManuallyDrop;

use brinebox_assets::{LoadedGame, OpenedGame, Setup};
use brinebox_core::assets::Progress;
use brinebox_core::media::Needs;
use brinebox_core::module::{self, ModuleInfo};
use brinebox_fetch::{Network, Settings};
use brinebox_runtime::CompileOptions;
use brinebox_runtime::compiler::{Compiled, Compiler};
use brinebox_sandbox::confinement;
use brinebox_store::Home;
use tokio::runtime::{Builder, Handle};

use crate::terminal::progress;
use crate::{Error, GameOptions, confine_player};

/// For the cache's blobs, and downloads.
const USUAL_OPEN_FILES: u64 = 1024;

/// The player, once it is confined.
pub struct StartUp {
    options: GameOptions,
    opened: OpenedGame,
    compiler: Compiler,
    pub home: Home,
}

pub struct ReadyGame {
    /// Less its module, which is no longer needed.
    pub loaded: LoadedGame,
    pub info: ModuleInfo,
    pub compiled: Compiled,
    pub runtime: Handle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compilation {
    /// A large game starts while most of it is still to be compiled.
    Soonest,
    Whole,
    Profiled,
}

pub enum Step<'a> {
    Downloading(&'a Progress),
    Compiling { title: Option<&'a str>, info: &'a ModuleInfo },
}

impl ReadyGame {
    pub fn needs(&self) -> Needs {
        self.info.needs()
    }
}

impl StartUp {
    /// Confinement binds only the threads started after it, so there must be none yet.
    pub fn confine(options: &GameOptions) -> Result<Self, Error> {
        let (home, limits) = (Home::from_environment()?, &options.limits);
        let opened = OpenedGame::open_ambient(&options.game, options.assets.as_deref(), limits)?;
        let writable = vec![home.saves(), home.assets(), home.scratch(), home.shaders()];
        for folder in writable.iter().chain([&home.compiled()]) {
            Home::open_ambient_folder(folder)?;
        }
        let most_files = confinement::set_open_file_limit(u64::MAX);
        confinement::reserve_open_files(most_files.min(USUAL_OPEN_FILES) as u32);
        let compiler = Compiler::spawn(&home.compiled(), limits)
            .map_err(|cause| Error::Process("the compiler", cause))?;
        let readable = opened.readable().iter().cloned().chain([home.compiled()]).collect();
        confine_player(readable, writable)?;
        Ok(Self { options: options.clone(), opened, compiler, home })
    }

    /// `on_step` may refuse the module before it is compiled.
    pub fn load(
        self,
        compilation: Compilation,
        on_step: &(dyn Fn(Step) -> Result<(), Error> + Sync),
    ) -> Result<ReadyGame, Error> {
        let Self { options, opened, compiler, home, .. } = self;
        // Dropping it would wait for downloads that the game no longer needs.
        let tokio =
            ManuallyDrop::new(Builder::new_multi_thread().worker_threads(2).enable_all().build()?);
        let defaults = Settings::default();
        let network = Network::new(Settings {
            requests: options.limits.requests,
            offline: options.offline,
            allow_local_network: options.allow_local_network,
            named_origin: opened.named_origin(),
            stall_timeout: options.stall_timeout.unwrap_or(defaults.stall_timeout),
            ..defaults
        });
        let mut loaded = opened.load(&Setup {
            home: &home,
            limits: options.limits,
            unsized_bytes: options.max_unsized_asset.unwrap_or(Setup::DEFAULT_UNSIZED_BYTES),
            network,
            runtime: tokio.handle().clone(),
            on_progress: &|download: &Progress| {
                progress::show("the game", download.stored, download.total);
                let _ = on_step(Step::Downloading(download));
            },
        })?;
        progress::clear();

        let module = std::mem::take(&mut loaded.module);
        let info =
            module::inspect(&module, &options.limits).map_err(Error::running(&options.game))?;
        on_step(Step::Compiling { title: loaded.title.as_deref(), info: &info })?;
        let profiled = compilation == Compilation::Profiled;
        let compile_options = CompileOptions { threads: info.threaded, profiled };
        let may_be_in_parts = compilation == Compilation::Soonest;
        let compiled = compiler
            .compile(&module, compile_options, may_be_in_parts)
            .map_err(Error::running(&options.game))?;
        Ok(ReadyGame { loaded, info, compiled, runtime: tokio.handle().clone() })
    }
}

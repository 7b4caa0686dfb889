//! `brinebox doctor GAME`: the steps of `run`, in the same order, up to where the game would start.

use anyhow::{Context, Result};
use brinebox_core::media::Needs;
use brinebox_core::module::{ModuleInfo, inspect};
use brinebox_desktop::Desktop;
use brinebox_runtime::CompileOptions;
use brinebox_runtime::compiler::Compiler;
use brinebox_store::Home;

use super::{network, source};
use crate::confining::confine_player;
use crate::limits::LimitFlags;
use crate::progress;

/// Those flags of `run` that bear on whether a game can start.
#[derive(clap::Args)]
#[group(id = "diagnosis")]
pub struct Options {
    /// Ask whether the game can run with no display
    #[arg(long)]
    headless: bool,
    #[command(flatten)]
    source: source::Options,
    #[command(flatten)]
    network: network::Options,
    #[command(flatten)]
    limits: LimitFlags,
}

/// What the game uses, or why it cannot run here.
pub fn diagnose(game: &str, options: &Options) -> Result<Vec<&'static str>> {
    let (limits, home) = (options.limits.limits(), Home::from_environment()?);
    let source = source::open(game, &options.source, &home, &limits)?;
    for folder in [home.assets(), home.compiled()] {
        Home::open_ambient_folder(&folder)?;
    }
    let compiler =
        Compiler::spawn(&home.compiled(), &limits).context("cannot start the compiler")?;
    let readable = source.readable().into_iter().chain([home.compiled()]).collect();
    confine_player(readable, vec![home.assets()])?;

    let tokio =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    // Dropping it would wait for downloads that are not needed.
    let tokio = std::mem::ManuallyDrop::new(tokio);
    let loaded = source.load(tokio.handle(), &options.network)?;
    progress::clear();

    let info = inspect(&loaded.module, &limits)?;
    compiler.compile(&loaded.module, CompileOptions { threads: info.threaded, profiled: false })?;
    let needs = Needs::of(|name| info.calls.contains(name));
    if needs.video && !options.headless {
        Desktop::connect()?;
    }
    Ok(uses(&info, &needs))
}

fn uses(info: &ModuleInfo, needs: &Needs) -> Vec<&'static str> {
    let calls = |prefix| info.calls.iter().any(|name| name.starts_with(prefix));
    let features = [
        (needs.video, "a window"),
        (needs.input, "input"),
        (calls("audio_"), "sound"),
        (calls("fetch_") || calls("socket_"), "the network"),
        (info.threaded, "threads"),
    ];
    features.into_iter().filter_map(|(is_used, name)| is_used.then_some(name)).collect()
}

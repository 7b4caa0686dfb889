//! Files that a run writes about itself.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use brinebox_core::Game;
use brinebox_runtime::Profile;
use brinebox_sandbox::confinement::Status;
use serde_json::{Map, Value, json};

/// Some of the top-level fields of `--stats`.
pub type Stats = Map<String, Value>;

/// Opened before confinement, but emptied only when there is something to write, so that a run
/// that never starts leaves an earlier file as it was.
pub struct OutputFile {
    file: File,
    path: PathBuf,
}

impl OutputFile {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self {
            file: file.with_context(|| format!("cannot write {}", path.display()))?,
            path: path.into(),
        })
    }

    pub fn write<T>(self, write: impl FnOnce(File) -> io::Result<T>) -> Result<T> {
        let is_regular = self.file.metadata().is_ok_and(|metadata| metadata.is_file());
        let emptied = if is_regular { self.file.set_len(0) } else { Ok(()) };
        emptied
            .and_then(|()| write(self.file))
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

#[derive(clap::Args)]
#[group(id = "outputs")]
pub struct Options {
    /// Write the run's figures as JSON when it ends
    #[arg(long, value_name = "F.json")]
    stats: Option<PathBuf>,
    /// Write a profile of the game's main thread, for the Firefox profiler
    #[arg(long, value_name = "F.json")]
    profile: Option<PathBuf>,
}

pub struct Outputs {
    stats: Option<OutputFile>,
    profile: Option<(OutputFile, Profile)>,
}

pub struct Report<'a> {
    pub status: u8,
    pub started: Instant,
    pub compile_time: Option<Duration>,
    pub confinement: Status,
    pub game: &'a Game,
}

impl Options {
    pub fn open(&self) -> Result<Outputs> {
        let open = |path: &Option<PathBuf>| path.as_deref().map(OutputFile::open).transpose();
        Ok(Outputs {
            stats: open(&self.stats)?,
            profile: open(&self.profile)?.map(|file| (file, Profile::default())),
        })
    }
}

impl Outputs {
    pub fn has_stats(&self) -> bool {
        self.stats.is_some()
    }

    pub fn profile(&self) -> Option<Profile> {
        self.profile.as_ref().map(|(_, profile)| profile.clone())
    }

    pub fn write(self, report: &Report, parts: impl Iterator<Item = Stats>) -> Result<()> {
        if let Some(output) = self.stats {
            let usage = &report.game.usage;
            let mut stats = json!({
                "status": report.status,
                "seconds": report.started.elapsed().as_secs_f64(),
                "compile_seconds": report.compile_time.map(|time| time.as_secs_f64()),
                "confined": report.confinement == Status::Confined,
                "memory_bytes": usage.memory_bytes.load(Relaxed),
                "blocked_on_network_seconds": Duration::from_nanos(usage.blocked_on_network.load(Relaxed)).as_secs_f64(),
                "assets": report.game.assets.stats(),
            });
            parts.flatten().for_each(|(name, value)| stats[name] = value);
            output.write(|mut file| file.write_all(format!("{stats:#}\n").as_bytes()))?;
        }
        if let Some((output, profile)) = self.profile {
            output.write(|file| {
                let mut sink = BufWriter::new(file);
                profile.write(&mut sink).and_then(|()| sink.flush())
            })?;
        }
        Ok(())
    }
}

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use brinebox_core::module::ModuleInfo;
use brinebox_core::recording::Recorder;

use super::outputs::OutputFile;

/// A game that hangs is ended by a kill, and its recording is the one that is wanted.
const FLUSH_PERIOD: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[group(id = "recording", multiple = false)]
pub struct Options {
    /// Record everything that could differ between runs, for --replay
    #[arg(long, value_name = "F")]
    record: Option<PathBuf>,
    /// Play a recording again, frame for frame; your saves are not touched
    #[arg(long, value_name = "F")]
    replay: Option<PathBuf>,
}

pub enum Recording {
    None,
    Record(OutputFile),
    Replay(Recorder),
}

impl Options {
    pub fn open(&self, paced: bool) -> Result<Recording> {
        if let Some(path) = &self.replay {
            let recorder = File::open(path)
                .map_err(Into::into)
                .and_then(|file| Recorder::replay(BufReader::new(file), paced));
            return Ok(Recording::Replay(
                recorder.with_context(|| format!("cannot replay {}", path.display()))?,
            ));
        }
        self.record
            .as_deref()
            .map_or(Ok(Recording::None), |path| OutputFile::open(path).map(Recording::Record))
    }
}

impl Recording {
    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    pub fn check(&self, module: &ModuleInfo) -> Result<()> {
        ensure!(
            !module.threaded || matches!(self, Self::None),
            "a game with threads cannot be recorded or replayed, since their order differs from run to run; \
             build it for wasm32-wasip1, or leave out --record and --replay"
        );
        Ok(())
    }

    pub fn start(self) -> Result<Arc<Recorder>> {
        let output = match self {
            Self::None => return Ok(Arc::default()),
            Self::Replay(recorder) => return Ok(recorder.into()),
            Self::Record(output) => output,
        };
        let recorder = Arc::new(output.write(|file| Recorder::record(Box::new(file)))?);
        let flushed = recorder.clone();
        thread::Builder::new().name("recording".into()).spawn(move || {
            loop {
                thread::sleep(FLUSH_PERIOD);
                flushed.flush();
            }
        })?;
        Ok(recorder)
    }
}

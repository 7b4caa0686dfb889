//! The window or its headless twin, the sound, and the game's messages.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use brinebox_core::Game;
use brinebox_core::media::{Backends, Frame, Media, MediaJob, Needs, Silence, Speaker};
use brinebox_core::module::ModuleInfo;
use brinebox_core::text::printable;
use brinebox_desktop::{
    Desktop, DesktopDisplay, InputScript, JsonLines, Session, SoundCard, WavFile, WindowOptions,
    run_without_window, write_png,
};
use serde_json::json;

use super::host::Host;
use super::outputs::{OutputFile, Stats};
use super::source::Loaded;

#[derive(clap::Args)]
#[group(id = "media")]
pub struct Options {
    /// Use no display or sound device, and do not pace the game
    #[arg(long)]
    headless: bool,
    /// Work the keyboard and the mouse as this script says
    #[arg(long, value_name = "F.txt", requires = "headless")]
    input: Option<PathBuf>,
    /// End the game once it has shown this many frames
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    frames: Option<u64>,
    /// Write the game's last frame
    #[arg(long, value_name = "F.png")]
    screenshot: Option<PathBuf>,
    /// Write a digest of each frame, one a line, to compare runs
    #[arg(long, value_name = "F.txt")]
    frame_digests: Option<PathBuf>,
    /// Write the game's sound instead of playing it
    #[arg(long, value_name = "F.wav")]
    wav: Option<PathBuf>,
    /// Show the frame rate and other figures; Shift+F3 does too
    #[arg(long, conflicts_with = "headless")]
    overlay: bool,
    /// Send the game each line of this file or pipe, as a JSON message
    #[arg(long, value_name = "F.jsonl")]
    messages_in: Option<PathBuf>,
    /// Write the game's JSON messages to this file or pipe, one a line
    #[arg(long, value_name = "F.jsonl")]
    messages_out: Option<PathBuf>,
}

pub struct Opened<'a> {
    options: &'a Options,
    script: Option<InputScript>,
    screenshot: Option<OutputFile>,
    frame_digests: Option<OutputFile>,
    wav: Option<OutputFile>,
    messages_in: Option<File>,
    messages_out: Option<OutputFile>,
}

pub struct Frontend {
    window: Option<(Desktop, WindowOptions)>,
    display: Arc<DesktopDisplay>,
    script: Option<InputScript>,
    screenshot: Option<OutputFile>,
    wav: Option<Arc<WavFile>>,
    messages: Arc<JsonLines>,
    messages_in: Option<File>,
}

/// Comes before confinement, and starts no thread.
pub fn open(options: &Options) -> Result<Opened<'_>> {
    let input =
        |path: &Path| File::open(path).with_context(|| format!("cannot read {}", path.display()));
    let output = |path: &Option<PathBuf>| path.as_deref().map(OutputFile::open).transpose();
    Ok(Opened {
        options,
        script: options.input.as_deref().map(read_script).transpose()?,
        screenshot: output(&options.screenshot)?,
        frame_digests: output(&options.frame_digests)?,
        wav: output(&options.wav)?,
        messages_in: options.messages_in.as_deref().map(input).transpose()?,
        messages_out: output(&options.messages_out)?,
    })
}

fn read_script(path: &Path) -> Result<InputScript> {
    let read = || anyhow::Ok(InputScript::parse(&std::fs::read_to_string(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl Opened<'_> {
    pub fn is_headless(&self) -> bool {
        self.options.headless
    }

    pub fn start(self, module: &ModuleInfo, loaded: &Loaded) -> Result<(Media, Frontend)> {
        let Options { headless, overlay, frames, .. } = *self.options;
        let needs = Needs::of(|name| module.calls.contains(name));
        let desktop = (needs.video && !headless).then(Desktop::connect).transpose()?;
        let title = printable(loaded.title.as_deref().unwrap_or(&loaded.place)).into_owned();
        let window = desktop
            .map(|desktop| (desktop, WindowOptions { title, overlay, gamepads: needs.input }));

        let emptied = |output: Option<OutputFile>| output.map(|file| file.write(Ok)).transpose();
        let display = Arc::new(DesktopDisplay::new(window.is_some(), emptied(self.frame_digests)?));
        let messages = Arc::new(JsonLines::new(emptied(self.messages_out)?));
        let wav = self.wav.map(|file| file.write(WavFile::new)).transpose()?.map(Arc::new);
        let speaker: Arc<dyn Speaker> = match &wav {
            Some(wav) => wav.clone(),
            None if headless => Arc::new(Silence),
            None => Arc::new(SoundCard),
        };
        let media = Media::new(Backends {
            display: display.clone(),
            speaker,
            host: Some(messages.clone()),
            frame_limit: frames,
            ..Backends::default()
        });
        let Self { script, screenshot, messages_in, .. } = self;
        Ok((media, Frontend { window, display, script, screenshot, wav, messages, messages_in }))
    }
}

impl Frontend {
    /// The main loop. It returns when the game is over.
    pub fn run(self, host: &Host) -> Result<Stats> {
        if let Some(input) = self.messages_in {
            self.messages.feed(input, host.game().clone())?;
        }
        let chosen_frame = self.script.and_then(|script| script.play(host, &self.display));
        let mut shown = Ok(());
        match self.window {
            Some((desktop, options)) => shown = desktop.run(host, &self.display, options),
            None => run_without_window(host),
        }
        let sound = self.wav.map_or(Ok(()), |wav| wav.finish());
        let digests = self.display.finish_digests();
        let frame = chosen_frame.or_else(|| self.display.take_last_frame());
        let screenshot = self.screenshot.map_or(Ok(()), |file| screenshot(file, frame));
        shown?;
        sound.context("cannot write the --wav file")?;
        digests.context("cannot write the --frame-digests file")?;
        screenshot.map(|()| stats(&host.game().media))
    }
}

fn screenshot(output: OutputFile, frame: Option<Frame>) -> Result<()> {
    let Some(frame) = frame else {
        tracing::warn!("there is no screenshot: the game ended before it showed a frame");
        return Ok(());
    };
    output.write(|file| {
        let mut sink = BufWriter::new(file);
        write_png(&frame, &mut sink).and_then(|()| sink.flush())
    })
}

fn stats(media: &Media) -> Stats {
    let (times, gl) = (media.frame_times(), media.gl_usage());
    let milliseconds = |nanoseconds: &u64| *nanoseconds as f64 / 1e6;
    let recent: Vec<f64> = times.recent.iter().map(milliseconds).collect();
    let fields = [
        ("frames", json!(times.frames)),
        ("frames_per_second", json!(times.rate())),
        ("longest_frame_ms", json!(milliseconds(&times.longest))),
        ("recent_frames_ms", json!(recent)),
        ("audio_underruns", json!(media.audio_underruns())),
        ("gl_round_trips", json!(gl.round_trips)),
        ("gl_round_trips_in_last_frame", json!(gl.round_trips_in_last_frame)),
        ("gl_bytes", json!(gl.bytes)),
    ];
    fields.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

impl Session for Host {
    fn game(&self) -> &Arc<Game> {
        self.game()
    }

    fn set_waker(&self, waker: Box<dyn Fn() + Send + Sync>) {
        self.set_waker(waker);
    }

    fn pump(&self, on_media_job: &mut dyn FnMut(MediaJob)) -> bool {
        !self.pump(|job, _completion| on_media_job(job))
    }

    fn request_quit(&self) {
        self.request_quit();
    }
}

//! The file that `--stats` writes.

use std::io::Write;
use std::time::Duration;

use brinebox_core::assets::AssetStats;
use serde_json::json;

use crate::Error;
use crate::broker::GameReport;
use crate::files::NamedFile;

/// What the player knows for itself.
pub struct Run {
    pub status: u8,
    pub time: Duration,
    pub compile_time: Option<Duration>,
    pub is_confined: bool,
    pub assets: AssetStats,
}

pub fn write(file: NamedFile, run: &Run, report: &GameReport) -> Result<(), Error> {
    let (figures, times) = (&report.figures, &report.figures.frame_times);
    let milliseconds = |nanoseconds: &u64| *nanoseconds as f64 / 1e6;
    let stats = json!({
        "status": run.status,
        "seconds": run.time.as_secs_f64(),
        "compile_seconds": run.compile_time.map(|time| time.as_secs_f64()),
        "confined": run.is_confined,
        "memory_bytes": figures.memory_bytes,
        "blocked_on_network_seconds": Duration::from_nanos(figures.blocked_on_network).as_secs_f64(),
        "assets": run.assets,
        "frames": times.frames,
        "frames_per_second": times.rate(),
        "longest_frame_ms": milliseconds(&times.longest),
        "recent_frames_ms": Vec::from_iter(times.recent.iter().map(milliseconds)),
        "audio_underruns": figures.audio_underruns,
        "gl_round_trips": figures.gl.round_trips,
        "gl_round_trips_in_last_frame": figures.gl.round_trips_in_last_frame,
        "gl_bytes": figures.gl.bytes,
        "player_requests": report.requests,
        "boot": report.boot,
    });
    file.write(|mut file| file.write_all(format!("{stats:#}\n").as_bytes()))
}

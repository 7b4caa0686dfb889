//! The flags that raise or lower the limits.

use std::time::Duration;

use brinebox_core::Limits;

pub fn size(text: &str) -> Result<u64, String> {
    let size = text.parse::<bytesize::ByteSize>();
    size.map(|size| size.0).map_err(|_| "write a size like 64MiB or 2GiB".into())
}

pub fn time(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text)
        .map_err(|_| "write a time with its unit, like 50ms, 30s or 2m".into())
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// The game's memory [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_memory: Option<u64>,
    /// Threads, the main one included [default: 64]
    #[arg(long, value_name = "N", value_parser = 1..=4096)]
    max_threads: Option<i64>,
    /// The module's size [default: 256MiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_module: Option<u64>,
    /// Time to compile the module [default: 120s]
    #[arg(long, value_name = "TIME", value_parser = time)]
    max_compile_time: Option<Duration>,
    /// Memory to compile the module [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_compile_memory: Option<u64>,
    /// A frame's width, and its height [default: 8192]
    #[arg(long, value_name = "PIXELS", value_parser = 1..=32767)]
    max_frame: Option<i64>,
    /// The game's OpenGL buffers, textures and other objects [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_gpu_memory: Option<u64>,
    /// Time for one OpenGL command, or to draw one frame [default: 20s]
    #[arg(long, value_name = "TIME", value_parser = time)]
    max_gpu_time: Option<Duration>,
    /// The asset cache of all games, pinned ones aside [default: 10GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_cache: Option<u64>,
    /// A packed game's manifest and index [default: 64MiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_manifest: Option<u64>,
    /// Files open at once [default: 1024]
    #[arg(long, value_name = "N")]
    max_open_files: Option<u32>,
    /// Requests in flight [default: 64]
    #[arg(long, value_name = "N", value_parser = 1..=4096)]
    max_requests: Option<i64>,
    #[command(flatten)]
    saves: SaveLimitFlags,
}

#[derive(clap::Args)]
pub struct SaveLimitFlags {
    /// The size of the saves, and of /tmp [default: 1GiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    max_saves: Option<u64>,
    /// Files and directories in the saves, and in /tmp [default: 100000]
    #[arg(long, value_name = "N")]
    max_save_files: Option<u32>,
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        let base = self.saves.limits();
        let count = |flag: Option<i64>, default| flag.map_or(default, |count| count as u32);
        Limits {
            memory_bytes: self.max_memory.unwrap_or(base.memory_bytes),
            threads: count(self.max_threads, base.threads),
            module_bytes: self.max_module.unwrap_or(base.module_bytes),
            compile_time: self.max_compile_time.unwrap_or(base.compile_time),
            compile_bytes: self.max_compile_memory.unwrap_or(base.compile_bytes),
            frame_side: count(self.max_frame, base.frame_side),
            gpu_bytes: self.max_gpu_memory.unwrap_or(base.gpu_bytes),
            gpu_time: self.max_gpu_time.unwrap_or(base.gpu_time),
            cache_bytes: self.max_cache.unwrap_or(base.cache_bytes),
            manifest_bytes: self.max_manifest.unwrap_or(base.manifest_bytes),
            open_files: self.max_open_files.unwrap_or(base.open_files),
            requests: count(self.max_requests, base.requests),
            ..base
        }
    }
}

impl SaveLimitFlags {
    pub fn limits(&self) -> Limits {
        /// Keeps sums of sizes far from overflowing; no disk is this large.
        const MAX_BYTES: u64 = 1 << 60;
        let base = Limits::default();
        Limits {
            saves_bytes: self.max_saves.unwrap_or(base.saves_bytes).min(MAX_BYTES),
            save_files: self.max_save_files.unwrap_or(base.save_files),
            ..base
        }
    }
}

use std::time::Duration;

use serde::{Deserialize, Serialize};

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

/// What a game may use. The person playing can raise each one; the game cannot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// `--max-module`
    pub module_bytes: u64,
    /// `--max-compile-time`
    pub compile_time: Duration,
    /// `--max-compile-memory`
    pub compile_bytes: u64,
    /// `--max-memory`
    pub memory_bytes: u64,
    /// `--max-threads`, the main one included.
    pub threads: u32,
    /// `--max-frame`: a frame's width, and its height.
    pub frame_side: u32,
    /// `--max-saves`, for the saves and again for `/tmp`.
    pub saves_bytes: u64,
    /// `--max-save-files`, for the saves and again for `/tmp`.
    pub save_files: u32,
    /// `--max-cache`, for all games together.
    pub cache_bytes: u64,
    /// `--max-manifest`
    pub manifest_bytes: u64,
    /// `--max-open-files`
    pub open_files: u32,
    /// `--max-requests` in flight.
    pub requests: u32,
    /// `--max-gpu-memory`, for the objects of all OpenGL contexts together.
    pub gpu_bytes: u64,
    /// `--max-gpu-time`, for one OpenGL command, or for drawing one frame.
    pub gpu_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            module_bytes: 256 * MIB,
            compile_time: Duration::from_secs(120),
            compile_bytes: 4 * GIB,
            memory_bytes: 2 * GIB,
            threads: 64,
            frame_side: 8192,
            saves_bytes: GIB,
            save_files: 100_000,
            cache_bytes: 10 * GIB,
            manifest_bytes: 64 * MIB,
            open_files: 1024,
            requests: 64,
            gpu_bytes: 2 * GIB,
            gpu_time: Duration::from_secs(20),
        }
    }
}

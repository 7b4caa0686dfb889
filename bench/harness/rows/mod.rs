mod calls;
mod commands;
mod crowd;
mod downloads;
mod earlier;
mod files;
mod first_visit;
mod frame_rate;
mod gl_calls;
mod gl_programs;
mod hand_offs;
mod large_module;
mod rebuild;
mod resources;
mod sprites;
mod start_up;
mod tenfold;
mod web_player;

use crate::figure::Figure;

/// Flags of `brinebox serve`.
const HOME_BROADBAND: &[&str] = &["--rate", "20mbit", "--latency", "50ms"];
const ROUND_TRIP: f64 = 0.05;
const FAR_SERVER: &[&str] = &["--latency", "50ms"];

pub struct Row {
    pub name: &'static str,
    pub measure: fn() -> Vec<Figure>,
    pub needs_emscripten: bool,
}

const fn row(name: &'static str, measure: fn() -> Vec<Figure>) -> Row {
    Row { name, measure, needs_emscripten: false }
}

pub const SIDE_BY_SIDE: &[Row] = &[
    row("read", files::reads),
    row("open", files::opens),
    row("timedemo", frame_rate::headless),
    Row { needs_emscripten: true, ..row("browser", frame_rate::in_browser) },
    row("web-player", web_player::size),
    Row { needs_emscripten: true, ..row("cold-start", start_up::cold) },
    row("corpus-start", first_visit::corpus),
    row("small-files", first_visit::small_files),
    row("repack", first_visit::repack),
    row("warm-start", start_up::warm),
    row("large-module", large_module::cold),
    row("rebuild", rebuild::after_one_edit),
    row("download", downloads::large_asset),
    row("revalidate", downloads::revalidation),
    row("job", hand_offs::jobs),
    row("present", hand_offs::presenting),
    row("calls", calls::each),
    row("grow", resources::growth),
    row("memory", resources::memory),
    row("idle", resources::idling),
    row("glmark2", gl_programs::glmark2),
    row("openarena", gl_programs::openarena),
    row("gl-draws", gl_calls::draws),
    Row { needs_emscripten: true, ..row("gl-draws-browser", gl_calls::draws_in_browser) },
    Row { needs_emscripten: true, ..row("gl-immediate", gl_calls::immediate_mode) },
    row("gl-round-trips", gl_calls::round_trips),
    row("raylib", sprites::raylib),
    Row { needs_emscripten: true, ..row("raylib-browser", sprites::raylib_in_browser) },
    row("macroquad", sprites::macroquad),
    row("macroquad-browser", sprites::macroquad_in_browser),
];

pub const SCALE: &[Row] = &[
    row("tenfold-bytes", tenfold::bytes),
    row("tenfold-files", tenfold::files),
    row("tenfold-revalidate", tenfold::revalidation),
    row("commands", commands::all),
    row("players", crowd::players),
    row("games", crowd::games),
];

/// Measured only when named.
pub const ON_REQUEST: &[Row] = &[row("earlier", earlier::compare)];

//! Video, input, sound and messages: headless, and in a real window under Xvfb.

pub mod doom;
mod gl;
mod headless;
pub mod input;
mod messages;
pub mod opening;
pub mod pacing;
pub mod pearl_diver;
pub mod picture;
pub mod screen;
pub mod sdl;
mod sdl_sound;
pub mod sound;
mod sound_servers;
mod surface;
pub mod touch_and_text;
mod window;
pub mod xvfb;

use std::path::Path;

use brinebox_tests::{Player, guest};

/// The path of `tests/guests/media/NAME.c`, built.
pub fn module(name: &str) -> String {
    text(&guest::c(&format!("media/{name}.c"), &[]))
}

pub fn text(path: &Path) -> String {
    path.to_str().unwrap().to_owned()
}

fn read(player: &Player, name: &str) -> String {
    std::fs::read_to_string(player.path(name)).unwrap()
}

pub fn stats(player: &Player) -> serde_json::Value {
    serde_json::from_str(&read(player, "stats.json")).unwrap()
}

//! The browser player, in real browsers.

pub mod browser;
mod embedding;
mod escape;
mod files;
mod first_visit;
mod gamepads;
mod games;
mod gl;
mod gl_commands;
mod gl_loading;
mod gl_oracle;
mod keeping;
mod layout;
mod libc;
pub mod media;
mod network;
mod offline;
mod page;
mod phone;
mod presence;
mod sandbox;
mod saves;
mod sdl;
mod text;
mod touch;
mod touch_games;
mod waking;

use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Player, Running, write};

/// `python3 -m http.server`, which sends no ranges and no headers of ours. Dropping it stops it.
pub struct StaticHost {
    _process: Running,
    origin: String,
}

impl StaticHost {
    /// Serves the player's folder `site`.
    pub fn start(player: &Player) -> Self {
        let mut command = Command::new("python3");
        command.args(["-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory"]);
        let mut process = Running::spawn(command.arg(player.path("site")));
        process.wait_for("/) ...");
        let announcement = process.stdout();
        let origin = announcement.split_once('(').unwrap().1.split_once("/)").unwrap().0.to_owned();
        Self { _process: process, origin }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.origin)
    }
}

/// That of the game in `site/game`.
fn player_folder(player: &Player) -> PathBuf {
    player.path("site/game/brinebox-player").read_dir().unwrap().next().unwrap().unwrap().path()
}

/// As [`before_worker`], in core's.
fn in_worker(player: &Player, script: &str) {
    before_worker(player, "main", script);
}

/// Puts `script` before the player's own in a worker, which no prelude reaches.
fn before_worker(player: &Player, worker: &str, script: &str) {
    let path = player_folder(player).join(format!("worker/{worker}.js"));
    write(&path, format!("{script}\n{}", std::fs::read_to_string(&path).unwrap()));
}

/// Packs a game's folder into `site/PLACE`. To run it for a start-up set would cost a compile.
fn pack(player: &Player, folder: &Path, place: &str) {
    let out = format!("site/{place}");
    player.brinebox(&["pack", folder.to_str().unwrap(), "-o", &out, "--no-run"]).ok();
}

/// Packs `module` into `site/NAME`, with these settings and whatever is in the folder `NAME`.
fn publish(player: &Player, name: &str, module: &Path, settings: &str) {
    let folder = player.folder(name, module);
    write(folder.join("brinebox.toml"), settings);
    pack(player, &folder, name);
}

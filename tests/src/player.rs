use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::{Finished, Running, binary, finish};

/// One person's Brinebox: a store of its own, and a scratch folder in which commands run.
pub struct Player(TempDir);

impl Default for Player {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Player {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn home(&self) -> PathBuf {
        self.path("home")
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Makes the loose folder `name`, with `module` as its `game.wasm`.
    pub fn folder(&self, name: &str, module: &Path) -> PathBuf {
        crate::write(self.path(name).join("game.wasm"), std::fs::read(module).unwrap());
        self.path(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments).current_dir(self.0.path()).env("BRINEBOX_HOME", self.home());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs `brinebox` with these arguments to its end.
    pub fn brinebox(&self, arguments: &[&str]) -> Finished {
        finish(&mut self.command(arguments))
    }

    pub fn spawn(&self, arguments: &[&str]) -> Running {
        Running::spawn(&mut self.command(arguments))
    }
}

use std::path::PathBuf;
use std::process::Command;

use brinebox_tests::{Finished, Player, Running, guest, wait_until};
use serde_json::{Value, json};

/// The `fetch-cli` example, kept running.
pub struct FetchCli {
    pub process: Running,
    answered: usize,
}

impl FetchCli {
    pub fn module() -> PathBuf {
        guest::example("fetch-cli").join("game.wasm")
    }

    pub fn start(command: &mut Command) -> Self {
        Self { process: Running::spawn(command), answered: 0 }
    }

    pub fn from_file(player: &Player, flags: &[&str]) -> Self {
        Self::start(player.command(&["run"]).arg(Self::module()).args(flags))
    }

    pub fn ask(&mut self, request: &Value) -> Value {
        self.process.send(format!("{request}\n"));
        let mut line = None;
        wait_until("an answer", || {
            assert!(!self.process.has_ended(), "{}", self.process.stderr());
            let output = self.process.stdout();
            line = output[self.answered..].split_once('\n').map(|(line, _)| line.to_owned());
            line.is_some()
        });
        let line = line.unwrap();
        self.answered += line.len() + 1;
        serde_json::from_str(&line).unwrap()
    }

    /// The body, or `None` for a network error.
    pub fn get(&mut self, url: &str) -> Option<String> {
        self.ask(&json!({"url": url}))["body"].as_str().map(str::to_owned)
    }

    pub fn finish(self) -> Finished {
        self.process.finish().ok()
    }
}

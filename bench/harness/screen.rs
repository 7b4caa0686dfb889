use std::process::Command;

use brinebox_tests::{Player, Running, wait_until};
use rustix::process::Signal;

/// An X server of 1080p, for the rows that have a window.
pub struct Screen {
    server: Running,
    display: String,
}

impl Screen {
    pub fn start() -> Self {
        let flags = "-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24";
        let server = Running::spawn(Command::new("Xvfb").args(flags.split(' ')));
        wait_until("Xvfb", || server.stdout().ends_with('\n'));
        Self { display: format!(":{}", server.stdout().trim()), server }
    }

    pub fn command(&self, player: &Player, arguments: &[&str]) -> Command {
        let mut command = player.command(arguments);
        self.show(&mut command);
        command
    }

    pub fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1")
    }
}

impl Drop for Screen {
    /// Lets it remove its socket.
    fn drop(&mut self) {
        self.server.signal(Signal::TERM);
        wait_until("Xvfb to end", || self.server.has_ended());
    }
}

//! A screen of a test's own, with a window manager, and the tools to act on it as a person would.

use std::process::Command;

use brinebox_tests::{Finished, Player, Running, finish, repository, wait_until};
use rustix::process::Signal;

use super::picture::Picture;

pub const SCREEN: [usize; 2] = [800, 600];

pub struct Xvfb {
    server: Running,
    _window_manager: Running,
    pub display: String,
}

fn on_display(display: &str, program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("DISPLAY", display);
    command
}

impl Xvfb {
    pub fn start() -> Self {
        let screen = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        let flags = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen];
        let server = Running::spawn(Command::new("Xvfb").args(flags));
        wait_until("Xvfb", || server.stdout().ends_with('\n'));
        let display = format!(":{}", server.stdout().trim());
        let mut openbox = on_display(&display, "openbox");
        let mut window_manager = Running::spawn(openbox.args(["--startup", "echo managing"]));
        window_manager.wait_for("managing");
        Self { server, _window_manager: window_manager, display }
    }

    pub fn command(&self, program: &str) -> Command {
        on_display(&self.display, program)
    }

    /// Has the screen say that it refreshes this often.
    pub fn set_refresh_rate(&self, hertz: u32) {
        // A frame of a million pixels, borders included, makes the clock in MHz the rate.
        let [width, height] = SCREEN;
        let mode = format!("--newmode fast {hertz} {width} 900 950 1000 {height} 900 950 1000");
        for words in [&mode, "--addmode screen fast", "--output screen --mode fast"] {
            finish(self.command("xrandr").args(words.split(' '))).ok();
        }
    }

    /// The pointer's picture as it is shown: its size, its hot spot, and that pixel as ARGB.
    pub fn cursor(&self) -> String {
        let script = repository().join("tests/e2e/media/cursor.py");
        finish(self.command("python3").arg(script)).ok().stdout.trim().to_owned()
    }

    /// Starts `brinebox run`, and waits until its window has the focus.
    pub fn play(&self, player: &Player, arguments: &[&str]) -> Window<'_> {
        self.open(
            player.command(&[&["run"], arguments].concat()).env("WINIT_X11_SCALE_FACTOR", "1"),
        )
    }

    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let mut process = Running::spawn(command.env("DISPLAY", &self.display));
        let ask = |question: &str| {
            finish(self.command("xdotool").args(question.split(' '))).stdout.trim().to_owned()
        };
        wait_until("the window", || {
            assert!(!process.has_ended(), "{}", process.stderr());
            ask("getactivewindow getwindowpid") == process.id().to_string()
        });
        Window { xvfb: self, id: ask("getactivewindow"), process, seen: 0 }
    }
}

impl Drop for Xvfb {
    /// Lets it remove its socket.
    fn drop(&mut self) {
        self.server.signal(Signal::TERM);
        wait_until("Xvfb to end", || self.server.has_ended());
    }
}

pub struct Window<'a> {
    xvfb: &'a Xvfb,
    id: String,
    pub process: Running,
    /// How much of the output `expect` has passed.
    seen: usize,
}

impl Window<'_> {
    /// Runs xdotool, where `@` stands for this window. Input goes through XTEST, like a device's.
    #[track_caller]
    pub fn act(&self, script: &str) -> String {
        let words = script.split(' ').map(|word| if word == "@" { &self.id } else { word });
        finish(self.xvfb.command("xdotool").args(words)).ok().stdout.trim().to_owned()
    }

    /// Waits for these lines of output, in this order, after those last expected.
    #[track_caller]
    pub fn expect(&mut self, lines: &[&str]) {
        for line in lines {
            wait_until(line, || {
                assert!(!self.process.has_ended(), "{}", self.process.stderr());
                let found = self.process.stdout()[self.seen..].find(&format!("{line}\n"));
                found.inspect(|offset| self.seen += offset + line.len()).is_some()
            });
        }
    }

    /// Waits until the window looks right.
    #[track_caller]
    pub fn shows(&mut self, what: &str, mut is_right: impl FnMut(&Picture) -> bool) -> Picture {
        let mut picture = None;
        wait_until(what, || {
            assert!(!self.process.has_ended(), "{}", self.process.stderr());
            let flags = ["-silent", "-window", &self.id, "-quality", "10", "png24:-"];
            let taken = finish(self.xvfb.command("import").args(flags));
            // The window changed its size between being measured and being read.
            !taken.stderr.contains("unable to read X window image")
                && is_right(picture.insert(Picture::from_png(&taken.ok().stdout_bytes)))
        });
        picture.unwrap()
    }

    /// As its close button does.
    pub fn close(self) -> Finished {
        finish(self.xvfb.command("wmctrl").args(["-i", "-c", &self.id])).ok();
        self.process.finish()
    }
}

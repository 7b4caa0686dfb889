use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use wait_timeout::ChildExt;

/// Long enough for a busy machine; it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(300);

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn finish(command: &mut Command) -> Finished {
    Running::spawn(command).finish()
}

struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: Option<JoinHandle<()>>,
}

impl Capture {
    fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let sink = bytes.clone();
        let reader = std::thread::spawn(move || {
            let mut buffer = [0; 16384];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                sink.lock().unwrap().extend(&buffer[..count]);
            }
        });
        Self { bytes, reader: Some(reader) }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }

    fn all(&mut self) -> Vec<u8> {
        self.reader.take().unwrap().join().unwrap();
        self.bytes.lock().unwrap().clone()
    }
}

/// A process with its output captured. Dropping it kills it.
pub struct Running {
    child: Child,
    stdout: Capture,
    stderr: Capture,
}

impl Running {
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let stdout = Capture::new(child.stdout.take().unwrap());
        let stderr = Capture::new(child.stderr.take().unwrap());
        Self { child, stdout, stderr }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&self) -> String {
        self.stdout.text()
    }

    pub fn stdout_bytes(&self) -> Vec<u8> {
        self.stdout.bytes.lock().unwrap().clone()
    }

    pub fn stderr(&self) -> String {
        self.stderr.text()
    }

    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        self.try_send(input).unwrap();
    }

    /// It fails if the process has ended.
    pub fn try_send(&mut self, input: impl AsRef<[u8]>) -> std::io::Result<()> {
        self.child.stdin.as_mut().unwrap().write_all(input.as_ref())
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for `text` on stdout or stderr.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        wait_until(text, || {
            let drained = [&self.stdout, &self.stderr]
                .iter()
                .all(|capture| capture.reader.as_ref().is_none_or(JoinHandle::is_finished));
            let output = self.stdout() + &self.stderr();
            assert!(output.contains(text) || !drained, "it ended without {text:?}:\n{output}");
            output.contains(text)
        });
    }

    /// The player's, and its game's.
    pub fn ids(&self) -> Vec<u32> {
        crate::with_game_process(self.id())
    }

    #[track_caller]
    pub fn game_process(&self) -> u32 {
        *self.ids().get(1).expect("the player has no game's process")
    }

    /// The most memory that the player has had resident and the most that its game has, in bytes.
    pub fn peak_resident(&self) -> u64 {
        self.ids().into_iter().map(|id| crate::status_bytes(id, "VmHWM").unwrap()).sum()
    }

    /// Closes its input, and waits for its end.
    #[track_caller]
    pub fn finish(self) -> Finished {
        self.finish_within(PATIENCE)
    }

    #[track_caller]
    pub fn finish_within(mut self, patience: Duration) -> Finished {
        drop(self.child.stdin.take());
        let Some(status) = self.child.wait_timeout(patience).unwrap() else {
            panic!("it never ended:\n{}{}", self.stdout(), self.stderr())
        };
        let stdout_bytes = self.stdout.all();
        let stdout = String::from_utf8_lossy(&stdout_bytes).into_owned();
        let stderr = String::from_utf8_lossy(&self.stderr.all()).into_owned();
        Finished { status: status.code(), stdout_bytes, stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Finished {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout_bytes: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn prints(self, stdout: &str) -> Self {
        assert_eq!(self.stdout, stdout, "\n{}", self.stderr);
        self
    }

    /// Checks that stderr has `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

//! A child of the player: this same program, started with a hidden subcommand and one channel.

use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{OnceLock, mpsc};
use std::{env, io, thread};

use parking_lot::Mutex;

use crate::Channel;

/// It ends when this is dropped, or when the player does, however that ends.
pub struct Child {
    id: u32,
    process: Mutex<std::process::Child>,
}

impl Child {
    /// Call it once the player is confined, as the child's own walls go up inside the player's.
    pub fn start(subcommand: &str) -> io::Result<(Self, Channel)> {
        Self::start_with(subcommand, |_| false)
    }

    /// The child gets only those of the environment's variables that `is_passed_on` accepts.
    pub fn start_with(
        subcommand: &str,
        is_passed_on: impl Fn(&str) -> bool,
    ) -> io::Result<(Self, Channel)> {
        let (ours, theirs) = Channel::pair()?;
        let is_kept = |name: &str| name == "LD_LIBRARY_PATH" || is_passed_on(name);
        let variables = env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_kept));
        let mut command = Command::new(own_program()?);
        command.arg0("brinebox").arg(subcommand).env_clear().envs(variables);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(Stdio::null());
        let process = spawn_from_lasting_thread(command)?;
        Ok((Self { id: process.id(), process: process.into() }, ours))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// Does not wait for it to go.
    pub fn kill(&self) {
        let _ = self.process.lock().kill();
    }

    /// Kills it if it is still running, and says in a clause how it ended.
    pub fn end(&self) -> String {
        let mut process = self.process.lock();
        let _ = process.kill();
        process.wait().map_or_else(|error| format!("it cannot be found: {error}"), describe)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

fn describe(status: ExitStatus) -> String {
    match status.signal() {
        Some(libc::SIGKILL) => "it was killed, perhaps because the system ran out of memory".into(),
        Some(libc::SIGABRT) => "it aborted, perhaps because it could get no more memory".into(),
        Some(_) => format!("it crashed ({status})"),
        None => format!("it left without a word ({status})"),
    }
}

/// On Linux, the file that this process runs, even if an upgrade has replaced it.
pub(crate) fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { env::current_exe() }
}

/// Linux ends a child when the thread that started it ends.
fn spawn_from_lasting_thread(mut command: Command) -> io::Result<std::process::Child> {
    type Order = (Command, mpsc::Sender<io::Result<std::process::Child>>);
    static ORDERS: OnceLock<mpsc::Sender<Order>> = OnceLock::new();

    if thread::current().name() == Some("main") {
        return command.spawn();
    }
    let orders = ORDERS.get_or_init(|| {
        let (orders, queue) = mpsc::channel::<Order>();
        let serve = || queue.into_iter().for_each(|(mut it, reply)| drop(reply.send(it.spawn())));
        // Without the thread, every order fails.
        let _ = thread::Builder::new().name("children".into()).spawn(serve);
        orders
    });
    let (reply, outcome) = mpsc::channel();
    let _ = orders.send((command, reply));
    outcome.recv().map_err(io::Error::other)?
}

/// The child's first step, before it opens anything. `name` is what lists of processes show.
pub fn join_player(name: &std::ffi::CStr) -> io::Result<Channel> {
    // These go to the whole group, and it is for the player to say when the game ends.
    for signal in [libc::SIGINT, libc::SIGTERM] {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    #[cfg(target_os = "linux")]
    {
        // If the player has gone already, the child finds the channel closed.
        rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
        rustix::thread::set_name(name)?;
        // SAFETY: nothing in this process owns a descriptor past the standard three. Any that is
        // open was left so by whatever started the player.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = name;
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

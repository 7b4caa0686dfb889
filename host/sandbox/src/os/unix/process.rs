//! Starting a child that dies with the player.

use std::ffi::OsString;
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::{env, io, thread};

use parking_lot::Mutex;

use super::Pipe;
use crate::child::Exit;
use crate::confinement::Role;

pub struct Process {
    id: u32,
    child: Mutex<std::process::Child>,
}

impl Process {
    /// Those that any program may need in order to start.
    pub const VARIABLES: &[&str] = &["LD_LIBRARY_PATH"];

    /// Whatever its role, the child puts up its own walls.
    pub fn start(
        subcommand: &str,
        _: Role,
        variables: Vec<(OsString, OsString)>,
    ) -> io::Result<(Self, Pipe)> {
        let (ours, theirs) = Pipe::pair()?;
        let mut command = Command::new(own_program()?);
        command.arg0("brinebox").arg(subcommand).env_clear().envs(variables);
        command.stdin(theirs.handle().try_clone_to_owned()?);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let child = spawn_from_lasting_thread(command)?;
        Ok((Self { id: child.id(), child: child.into() }, ours))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn kill(&self) {
        let _ = self.child.lock().kill();
    }

    pub fn wait(&self) -> io::Result<Exit> {
        let status = self.child.lock().wait()?;
        Ok(match status.signal() {
            Some(libc::SIGKILL) => Exit::Killed,
            Some(libc::SIGABRT) => Exit::Aborted,
            Some(_) => Exit::Crashed(status.to_string()),
            None => Exit::Left(status.to_string()),
        })
    }
}

/// Keeps it from the terminal's Ctrl-C.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

pub fn lower_thread_priority() {
    // On Linux this is for the calling thread alone. Any lower, and a busy game would starve it.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    #[cfg(target_os = "macos")]
    // SAFETY: it takes only numbers.
    let _ = unsafe { libc::pthread_set_qos_class_self_np(libc::qos_class_t::QOS_CLASS_UTILITY, 0) };
}

/// On Linux, the file that this process runs, even if an upgrade has replaced it.
pub fn own_program() -> io::Result<PathBuf> {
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

pub fn join_player(name: &std::ffi::CStr) -> io::Result<Pipe> {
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
    Ok(Pipe::from_handle(io::stdin().as_fd().try_clone_to_owned()?))
}

//! The system calls that each process may make.

use std::collections::BTreeMap;
use std::error::Error;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

use crate::confinement::Role;

/// Each call, with the arguments for which it counts. With none listed, it always does.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// The player loads whatever libraries the display and sound use, so its list is of refusals.
#[rustfmt::skip]
const NEVER_NEEDED: &[i64] = &[
    SYS_execveat, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_unshare, SYS_bpf,
    SYS_io_uring_setup, SYS_userfaultfd, SYS_perf_event_open, SYS_keyctl,
];

#[rustfmt::skip]
const GAME: &[i64] = &[
    // Memory, threads and time.
    SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_mincore, SYS_membarrier,
    SYS_exit, SYS_exit_group, SYS_futex, SYS_getpid, SYS_gettid, SYS_rseq, SYS_set_robust_list,
    SYS_sched_getaffinity, SYS_sched_yield, SYS_getrandom,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_gettimeofday, SYS_nanosleep, SYS_restart_syscall,
    // wasmtime learns of a trap by a signal.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
    // Files, among which Landlock chooses.
    SYS_openat, SYS_openat2, SYS_close, SYS_unlinkat, SYS_getdents64, SYS_readlinkat,
    SYS_fstat, SYS_newfstatat, SYS_statx,
    SYS_read, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync,
    // Its channels. It can make no other socket.
    SYS_recvfrom, SYS_recvmsg, SYS_sendmsg,
];

#[rustfmt::skip]
const DRIVER: &[i64] = &[
    // Which machine this is.
    SYS_uname, SYS_sysinfo, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getcpu,
    SYS_clock_getres, SYS_faccessat, SYS_faccessat2, SYS_fstatfs,
    // Its cache of shaders.
    SYS_mkdirat, SYS_renameat, SYS_renameat2, SYS_flock,
    // Waiting for the card.
    SYS_ppoll, SYS_eventfd2, SYS_dup,
];
/// Later architectures have only their successors.
#[cfg(target_arch = "x86_64")]
const OLDER_DRIVER: &[i64] = &[
    SYS_access,
    SYS_mkdir,
    SYS_poll,
    SYS_readlink,
    SYS_rename,
    SYS_rmdir,
    SYS_unlink,
    SYS_stat,
    SYS_lstat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_DRIVER: &[i64] = &[];
/// An ioctl's second byte says whose it is: DRM's, NVIDIA's two, a shared buffer's or a fence's.
const GRAPHICS_IOCTLS: [u8; 5] = *b"dFmb>";

pub fn restrict(role: Role) -> Result<(), Box<dyn Error>> {
    let refusal = SeccompAction::Errno(EACCES as u32);
    let (rules, listed, others) = match role {
        Role::Player => (always(NEVER_NEEDED), refusal, SeccompAction::Allow),
        // Landlock grants no file the right to be run, but does not see a program in memory.
        Role::Helper => {
            (always(&[NEVER_NEEDED, &[SYS_execve]].concat()), refusal, SeccompAction::Allow)
        }
        // On this errno libc tries an older call, as it must for `clone3`, whose flags are hidden.
        Role::Game => (game()?, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32)),
        Role::Gpu => (gpu()?, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32)),
    };
    let filter = SeccompFilter::new(rules, others, listed, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn game() -> Result<Rules, Box<dyn Error>> {
    let thread = CLONE_THREAD as u64;
    let mut rules = always(GAME);
    rules.extend([
        // Threads, and no process.
        (SYS_clone, argument(0, MaskedEq(thread), &[CLONE_THREAD])?),
        // As `abort` does.
        (SYS_tgkill, argument(0, Eq, &[std::process::id().cast_signed()])?),
        // Nothing that undoes its tie to the player.
        (SYS_prctl, argument(0, Eq, &[PR_SET_NAME])?),
        // Nothing that names a process to signal, or takes a lock.
        (SYS_fcntl, argument(1, Eq, &[F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC])?),
        // Hints, and not the advice by which root can retire the machine's pages.
        (
            SYS_madvise,
            [argument(2, Le, &[MADV_DODUMP])?, argument(2, Eq, &[MADV_POPULATE_READ])?].concat(),
        ),
    ]);
    Ok(rules)
}

fn gpu() -> Result<Rules, Box<dyn Error>> {
    let mut rules = game()?;
    rules.extend(always(DRIVER).into_iter().chain(always(OLDER_DRIVER)));
    let owners = GRAPHICS_IOCTLS.map(|owner| c_int::from(owner) << 8);
    rules.insert(SYS_ioctl, argument(1, MaskedEq(0xFF00), &owners)?);
    // NVIDIA's driver locks its cache of shaders so, and keeps none if it cannot.
    rules.entry(SYS_fcntl).or_default().extend(argument(1, Eq, &[F_SETLK])?);
    Ok(rules)
}

fn always(calls: &[i64]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// Holds if the argument at `index` compares so with any of the values.
fn argument(
    index: u8,
    comparison: SeccompCmpOp,
    values: &[c_int],
) -> Result<Vec<SeccompRule>, seccompiler::BackendError> {
    let condition = |value: c_int| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison.clone(), value as u64)
    };
    values.iter().map(|&value| SeccompRule::new(vec![condition(value)?])).collect()
}

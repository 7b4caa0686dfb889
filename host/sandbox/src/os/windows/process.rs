//! Starting a child in a job, with one handle and perhaps a locked-down token, which `Command` cannot.

use std::ffi::{CStr, OsString, c_void};
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::{env, io};

use windows_sys::Win32::Foundation::{
    HANDLE, HANDLE_FLAG_INHERIT, STATUS_STACK_BUFFER_OVERRUN, SetHandleInformation,
};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, CREATE_UNICODE_ENVIRONMENT, CreateProcessAsUserW, DETACHED_PROCESS,
    DeleteProcThreadAttributeList, EXTENDED_STARTUPINFO_PRESENT, GetCurrentThread,
    GetExitCodeProcess, INFINITE, InitializeProcThreadAttributeList,
    PROC_THREAD_ATTRIBUTE_HANDLE_LIST, PROC_THREAD_ATTRIBUTE_JOB_LIST, PROCESS_INFORMATION,
    ResumeThread, STARTF_FORCEOFFFEEDBACK, STARTF_USESTDHANDLES, STARTUPINFOEXW, SetThreadPriority,
    SetThreadToken, THREAD_PRIORITY_LOWEST, TerminateProcess, UpdateProcThreadAttribute,
    WaitForSingleObject,
};

use super::job::Job;
use super::token::Lockdown;
use super::{Pipe, checked, owned, wide};
use crate::child::Exit;
use crate::confinement::Role;
use crate::handle::borrow;

/// The status of one that is terminated, by the player or by Task Manager.
const KILLED: u32 = 1;

pub struct Process {
    id: u32,
    pub(super) handle: OwnedHandle,
    _job: Job,
}

impl Process {
    pub const VARIABLES: &[&str] = &["SystemRoot", "SystemDrive"];

    pub fn start(
        subcommand: &str,
        role: Role,
        variables: Vec<(OsString, OsString)>,
    ) -> io::Result<(Self, Pipe)> {
        let (mut ours, theirs) = Pipe::pair()?;
        let job = Job::for_child()?;
        let lockdown = (role == Role::Game).then(Lockdown::new).transpose()?;
        if lockdown.is_some() {
            job.shut_out_of_desktop()?;
        }
        let setting = |(name, value)| wide([name, value].join("=".as_ref() as &std::ffi::OsStr));
        let environment = Vec::from_iter(variables.into_iter().flat_map(setting).chain([0, 0]));
        let (program, mut line) =
            (wide(env::current_exe()?), wide(format!("brinebox {subcommand}")));
        let (inherited, jobs) = (theirs.handle().as_raw_handle(), job.0.as_raw_handle());
        let mut attributes = Attributes::new([
            (PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &inherited),
            (PROC_THREAD_ATTRIBUTE_JOB_LIST, &jobs),
        ])?;
        let mut start = STARTUPINFOEXW { lpAttributeList: attributes.list(), ..Default::default() };
        start.StartupInfo.cb = size_of_val(&start) as u32;
        start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
        start.StartupInfo.hStdInput = inherited;

        let mut started = PROCESS_INFORMATION::default();
        // SAFETY: each text ends with a NUL, the attributes' values are alive, and the new handles
        // are ours. On an error the job is dropped, which ends the process.
        let handle = unsafe {
            checked(SetHandleInformation(inherited, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))?;
            checked(CreateProcessAsUserW(
                lockdown.as_ref().map_or(null_mut(), |tokens| tokens.own.as_raw_handle()),
                program.as_ptr(),
                line.as_mut_ptr(),
                null(),
                null(),
                1,
                CREATE_SUSPENDED
                    | CREATE_UNICODE_ENVIRONMENT
                    | DETACHED_PROCESS
                    | EXTENDED_STARTUPINFO_PRESENT,
                environment.as_ptr().cast(),
                null(),
                (&raw const start).cast(),
                &mut started,
            ))?;
            let (handle, _thread) = (owned(started.hProcess)?, owned(started.hThread)?);
            if let Some(tokens) = &lockdown {
                checked(SetThreadToken(&started.hThread, tokens.loan.as_raw_handle()))?;
            }
            checked((ResumeThread(started.hThread) != u32::MAX).into())?;
            handle
        };
        ours.peer = Some(handle.try_clone()?);
        Ok((Self { id: started.dwProcessId, handle, _job: job }, ours))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateProcess(self.handle.as_raw_handle(), KILLED) };
    }

    pub fn wait(&self) -> io::Result<Exit> {
        let (handle, mut code) = (self.handle.as_raw_handle(), 0);
        // SAFETY: the handle is open.
        checked(unsafe {
            WaitForSingleObject(handle, INFINITE);
            GetExitCodeProcess(handle, &mut code)
        })?;
        Ok(match code {
            KILLED => Exit::Killed,
            // That is how `abort` leaves.
            _ if code == STATUS_STACK_BUFFER_OVERRUN.cast_unsigned() => Exit::Aborted,
            0xC000_0000.. => Exit::Crashed(format!("status {code:#x}")),
            _ => Exit::Left(format!("status {code}")),
        })
    }
}

struct Attributes(Vec<u64>);

impl Attributes {
    /// Each is a list of one handle, which must stay where it is for as long as this is used.
    fn new<const N: usize>(values: [(u32, &HANDLE); N]) -> io::Result<Self> {
        let mut size = 0;
        // SAFETY: the first call only gives the size, and the buffer then has it.
        unsafe {
            InitializeProcThreadAttributeList(null_mut(), N as u32, 0, &mut size);
            let mut words = vec![0; size.div_ceil(8)];
            let list = words.as_mut_ptr().cast();
            checked(InitializeProcThreadAttributeList(list, N as u32, 0, &mut size))?;
            let attributes = Self(words);
            for (name, value) in values {
                let (value, size) = (std::ptr::from_ref(value).cast(), size_of::<HANDLE>());
                checked(UpdateProcThreadAttribute(
                    list,
                    0,
                    name as usize,
                    value,
                    size,
                    null_mut(),
                    null(),
                ))?;
            }
            Ok(attributes)
        }
    }

    fn list(&mut self) -> *mut c_void {
        self.0.as_mut_ptr().cast()
    }
}

impl Drop for Attributes {
    fn drop(&mut self) {
        // SAFETY: the list was initialised.
        unsafe { DeleteProcThreadAttributeList(self.list()) };
    }
}

/// With no console it hears no Ctrl-C, and no console's window is opened for it.
pub fn detach(command: &mut Command) {
    command.creation_flags(DETACHED_PROCESS);
}

pub fn lower_thread_priority() {
    // SAFETY: a thread's handle to itself is always valid.
    unsafe { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST) };
}

pub fn join_player(_name: &CStr) -> io::Result<Pipe> {
    Ok(Pipe::from_handle(borrow(&io::stdin()).try_clone_to_owned()?))
}

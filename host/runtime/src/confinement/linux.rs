use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Grants, Status};

/// Those that are loaded on demand, with their data: keyboard layouts, cursors, certificates.
const LIBRARIES: &[&str] =
    &["/usr", "/lib", "/lib64", "/nix/store", "/etc/ld.so.cache", "/etc/alternatives"];
/// The player itself looks up only the host of a remote display or sound server.
const NAME_FILES: &[&str] =
    &["/etc/resolv.conf", "/etc/hosts", "/etc/host.conf", "/etc/nsswitch.conf", "/etc/gai.conf"];
#[rustfmt::skip]
const SYSTEM_READABLE: &[&str] = &[
    // TLS: certificates, but not the private keys beside them.
    "/etc/ssl/certs", "/etc/ssl/cert.pem", "/etc/ssl/ca-bundle.pem", "/etc/pki/ca-trust", "/etc/pki/tls/certs",
    "/etc/ca-certificates", "/var/lib/ca-certificates",
    // The window and sound.
    "/etc/X11", "/etc/fonts", "/etc/alsa", "/etc/asound.conf", "/etc/pulse", "/etc/pipewire", "/etc/machine-id",
    "/etc/passwd", "/etc/group", "/proc/asound", "/var/lib/alsa",
    // Gamepads, and the number of processors.
    "/sys", "/run/udev", "/etc/udev", "/proc/self/cgroup", "/proc/self/mountinfo", "/dev/urandom",
];
const DEVICES: &[&str] = &["/dev/null", "/dev/snd", "/dev/input"];
#[rustfmt::skip]
const HOME_READABLE: &[&str] = &[
    ".Xauthority", ".XCompose", ".icons", ".local/share/icons",
    ".asoundrc", ".pulse", ".pulse-cookie",
];
/// In `~/.config` and in `XDG_CONFIG_HOME`: libraries differ in which they look at.
const SETTINGS_READABLE: &[&str] = &["xkb", "alsa", "pulse", "pipewire"];
/// Each names files or folders, perhaps as a list.
const PATH_VARIABLES: &[&str] = &[
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "XAUTHORITY",
    "XCURSOR_PATH",
    "ALSA_CONFIG_PATH",
    "ALSA_PLUGIN_DIR",
    "PULSE_CLIENTCONFIG",
    "PULSE_COOKIE",
    "PULSE_RUNTIME_PATH",
    "PIPEWIRE_CONFIG_DIR",
    "PIPEWIRE_MODULE_DIR",
    "SPA_PLUGIN_DIR",
    "LD_LIBRARY_PATH",
];

/// Binds this thread and those that it starts later, so it must come before any other thread.
pub fn confine(grants: &Grants) -> Status {
    status(forbid_programs().and(restrict_files(grants).map_err(Into::into)))
}

fn status(result: Result<(), Box<dyn Error>>) -> Status {
    result.map_or_else(
        |error| Status::Unavailable {
            reason: format!(
                "it needs Linux 5.19 or later with Landlock and seccomp enabled ({error})"
            ),
        },
        |()| Status::Confined,
    )
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V2))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::Truncate)?
        .scope(Scope::Signal)?
        .create()
}

fn restrict_files(grants: &Grants) -> Result<(), RulesetError> {
    let read = make_bitflags!(AccessFs::{ReadFile | ReadDir});
    let change = make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | RemoveFile});
    let write = read | change | make_bitflags!(AccessFs::{MakeDir | RemoveDir | Refer});
    let mut rules = ruleset()?
        .add_rules(path_beneath_rules(&grants.readable, read))?
        .add_rules(path_beneath_rules(&grants.writable, write))?;
    if grants.system {
        rules = rules
            .add_rules(path_beneath_rules(system_readable(), read))?
            .add_rules(path_beneath_rules(DEVICES, read | AccessFs::WriteFile))?
            // X11 frames and PulseAudio samples can travel through files here.
            .add_rules(path_beneath_rules(["/dev/shm"], read | change))?;
    }
    rules.restrict_self().map(drop)
}

fn system_readable() -> impl Iterator<Item = PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from);
    let folders = [
        (env::home_dir(), HOME_READABLE),
        (env::home_dir().map(|home| home.join(".config")), SETTINGS_READABLE),
        (variable("XDG_CONFIG_HOME"), SETTINGS_READABLE),
        // libpulse opens the folder of the server's socket, to check whose it is.
        (variable("XDG_RUNTIME_DIR"), &["pulse"]),
    ];
    let personal = folders.into_iter().flat_map(|(folder, names)| {
        names.iter().filter_map(move |name| Some(folder.as_ref()?.join(name)))
    });
    let lists = PATH_VARIABLES.iter().filter_map(env::var_os);
    let named = lists.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>());
    let fixed = LIBRARIES.iter().chain(NAME_FILES).chain(SYSTEM_READABLE);
    fixed.map(PathBuf::from).chain(personal).chain(named)
}

/// What looking up names may read, however its files are replaced: network managers put them in
/// `/etc` or link them into `/run`, and a link may lead elsewhere too.
pub(super) fn name_settings() -> Vec<PathBuf> {
    let linked = NAME_FILES.iter().filter_map(|file| {
        let folder = Path::new(file).canonicalize().ok()?.parent()?.to_owned();
        folder.parent().is_some().then_some(folder)
    });
    LIBRARIES.iter().chain(&["/etc", "/run"]).map(PathBuf::from).chain(linked).collect()
}

/// Landlock grants no file the right to be run, but does not see programs that exist only in memory.
fn forbid_programs() -> Result<(), Box<dyn Error>> {
    let calls = [libc::SYS_execve, libc::SYS_execveat].map(|call| (call, Vec::new()));
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let filter = SeccompFilter::new(
        calls.into(),
        SeccompAction::Allow,
        refusal,
        env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// Past this, an allocation fails and the process aborts, leaving no core file.
pub fn limit_memory(bytes: u64) {
    for (resource, limit) in [(Resource::Data, bytes), (Resource::Core, 0)] {
        // This fails only if the limit is lower already.
        let _ = setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) });
    }
}

/// The usual soft limit, 1,024, is less than a game may open and the player needs besides.
pub fn raise_open_file_limit() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::PermissionDenied;
    use std::{fs, process, thread};

    use super::*;

    #[test]
    fn threads_started_after_confinement_reach_only_what_was_granted() {
        let folder = tempfile::tempdir().unwrap();
        let [store, game, other] = ["store", "game", "other"].map(|name| folder.path().join(name));
        for place in [&store, &game, &other] {
            fs::create_dir(place).unwrap();
            fs::write(place.join("file"), "text").unwrap();
        }
        let grants =
            Grants { readable: vec![game.clone()], writable: vec![store.clone()], system: true };
        let confined = thread::spawn(move || {
            assert_eq!(confine(&grants), Status::Confined);
            thread::spawn(move || {
                fs::write(store.join("new"), "text").unwrap();
                assert_eq!(fs::read(game.join("file")).unwrap(), b"text");
                assert_eq!(fs::write(game.join("file"), "").unwrap_err().kind(), PermissionDenied);
                assert_eq!(fs::read(other.join("file")).unwrap_err().kind(), PermissionDenied);
                assert_eq!(fs::write(other.join("new"), "").unwrap_err().kind(), PermissionDenied);
                assert_eq!(
                    process::Command::new("/usr/bin/true").status().unwrap_err().kind(),
                    PermissionDenied
                );
            })
            .join()
        });
        confined.join().unwrap().unwrap();
    }
}

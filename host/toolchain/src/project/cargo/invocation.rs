//! Running cargo on a project without changing the project's lock file.
//!
//! A patch changes what cargo resolves, and cargo writes that down. So it is given a lock file of
//! Brinebox's, which starts as a copy of the project's. A cargo that is too old for that gets no patches.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::workspace::Workspace;
use crate::error::{At, Error, Result};
use crate::toolchain::keyed;
use crate::{files, process};

const LOCK_FILE: &str = "Cargo.lock";
const BOOTSTRAP: &str = "RUSTC_BOOTSTRAP";

/// Whether this cargo can keep its lock file outside the workspace.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LockSetting {
    Missing,
    /// It has to be switched on, as rust-analyzer does for the same purpose.
    Unstable,
    Stable,
}

#[derive(Clone)]
pub struct Cargo {
    project: PathBuf,
    target_folder: PathBuf,
    lock_setting: LockSetting,
    lock_file: PathBuf,
    patches: Vec<String>,
}

impl Cargo {
    pub fn new(project: &Path, workspace: &Workspace, target_folder: &Path) -> Result<Self> {
        // Cargo marks only a folder that it has made itself.
        if !target_folder.exists() {
            files::tag_as_cache(target_folder)?;
        }
        let mut cargo = Self {
            project: project.into(),
            // Apart from plain cargo's work, or each would make the other's out of date.
            target_folder: target_folder.join("brinebox"),
            lock_setting: LockSetting::of_cargo_in(project)?,
            lock_file: workspace.root.join(LOCK_FILE),
            patches: Vec::new(),
        };
        if cargo.lock_setting != LockSetting::Missing {
            cargo.fork_lock_file()?;
        }
        Ok(cargo)
    }

    /// Refuses a cargo that would write its patches into the project's lock file.
    pub fn check_can_patch(&self) -> Result<()> {
        if self.lock_setting == LockSetting::Missing {
            return Err(Error::Refused(
                "adapting this project's crates to Brinebox takes Rust 1.95 or later; run `rustup \
                 update`, or raise the version in rust-toolchain.toml"
                    .into(),
            ));
        }
        Ok(())
    }

    /// Each is a setting under `patch`.
    pub fn with_patches(&self, patches: Vec<String>) -> Result<Self> {
        let mut cargo = Self { patches, ..self.clone() };
        cargo.fork_lock_file().map(|()| cargo)
    }

    /// The copy lasts as long as its original stays the same, so a rebuild resolves nothing.
    fn fork_lock_file(&mut self) -> Result<()> {
        let original = self.locked()?;
        let ingredients = [self.lock_file.as_os_str().as_encoded_bytes()].into_iter();
        let ingredients =
            ingredients.chain(original.as_deref()).chain(self.patches.iter().map(String::as_bytes));
        let folder = self.target_folder.join("locks").join(keyed("lock", ingredients));
        fs::create_dir_all(&folder).at(&folder)?;
        self.lock_file = folder.join(LOCK_FILE);
        // A build that is killed while cargo writes the file leaves it empty.
        let is_made = fs::metadata(&self.lock_file).is_ok_and(|file| file.len() > 0);
        if let Some(original) = original.filter(|_| !is_made) {
            let mut copy = tempfile::NamedTempFile::new_in(&folder).at(&folder)?;
            copy.write_all(&original).at(&folder)?;
            copy.persist(&self.lock_file).map_err(|failure| failure.error).at(&self.lock_file)?;
        }
        Ok(())
    }

    /// Gives what a command prints, before it is known whether the project can be built. A cargo
    /// that has only the project's lock file may write it, so that is put back.
    pub fn ask(&self, command: &mut Command) -> Result<String> {
        if self.lock_setting != LockSetting::Missing {
            return process::run_for_output(command);
        }
        let original = self.locked()?;
        let answer = process::run_for_output(command);
        match original {
            None => files::remove(&self.lock_file)?,
            Some(original) if self.locked()?.as_ref() != Some(&original) => {
                files::write(&self.lock_file, original)?
            }
            Some(_) => {}
        }
        answer
    }

    fn locked(&self) -> Result<Option<Vec<u8>>> {
        self.lock_file.exists().then(|| fs::read(&self.lock_file).at(&self.lock_file)).transpose()
    }

    pub fn lock_file(&self) -> &Path {
        &self.lock_file
    }

    pub fn command(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&self.project).env("CARGO_TARGET_DIR", &self.target_folder);
        cargo.arg(subcommand).args(self.patches.iter().map(|patch| format!("--config={patch}")));
        if self.lock_setting != LockSetting::Missing {
            cargo.arg(format!("--config=resolver.lockfile-path={}", quoted(&self.lock_file)));
        }
        if self.lock_setting == LockSetting::Unstable {
            // Compilers and build scripts must not take this for a nightly Rust.
            let inherited = quoted(env::var_os(BOOTSTRAP).unwrap_or_default());
            cargo.env(BOOTSTRAP, "1").arg("-Zlockfile-path");
            cargo.arg(format!("--config=env.{BOOTSTRAP}.value={inherited}"));
            cargo.arg(format!("--config=env.{BOOTSTRAP}.force=true"));
        }
        cargo
    }
}

impl LockSetting {
    fn of_cargo_in(project: &Path) -> Result<Self> {
        let ask = |flag| process::output(Command::new("cargo").current_dir(project).arg(flag));
        if ask("-Zhelp")?.contains("resolver.lockfile-path") {
            return Ok(Self::Unstable);
        }
        let minor = ask("--version")?.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        Ok(if minor.is_some_and(|minor| minor < 95) { Self::Missing } else { Self::Stable })
    }
}

/// As a value for `--config`.
pub fn quoted(text: impl AsRef<std::ffi::OsStr>) -> String {
    toml::Value::from(&*text.as_ref().to_string_lossy()).to_string()
}

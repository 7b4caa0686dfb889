//! Running the steps of a project's own build: their environment, their log, and their progress.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::diagnosis;
use super::kinds::is_make_rule;
use super::mirror::Changes;
use super::program::programs_under;
use super::work_folder::WorkFolder;
use crate::build_tool::{self, PRESET_VARIABLE, ROOT_VARIABLE};
use crate::cross::{CrossEnvironment, native_names};
use crate::error::{At, Error, Result};
use crate::files;
use crate::missing::missing_program;
use crate::project::Build;
use crate::toolchain::Toolchain;

/// The user's own are meant for this computer.
#[rustfmt::skip]
const NOT_INHERITED: &[&str] = &[
    "CFLAGS", "CPATH", "CPLUS_INCLUDE_PATH", "CPP", "CPPFLAGS", "CXXFLAGS", "C_INCLUDE_PATH", "DESTDIR",
    "LANGUAGE", "LD", "LDFLAGS", "LDLIBS", "LIBRARY_PATH", "LIBS", "MAKEFLAGS", "PREFIX", "STRIP",
];

pub enum Progress<'a> {
    /// What is being done now, such as "configuring".
    Step(&'a str),
    /// The latest line from the project's build.
    Output(&'a str),
    /// Something that the author should read, even if the build succeeds.
    Warning(&'a str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Prepare,
    Configure,
    Build,
    Install,
}

impl Step {
    fn name(self) -> &'static str {
        match self {
            Self::Prepare => "making configure",
            Self::Configure => "configuring",
            Self::Build => "building",
            Self::Install => "staging the install",
        }
    }
}

pub struct Job<'a> {
    pub build: &'a Build<'a>,
    pub environment: CrossEnvironment,
    /// Where the build system's first file is, in the copy of the source.
    pub folder: PathBuf,
    work: &'a WorkFolder,
    changes: Changes,
    log: File,
    step: Cell<Option<Step>>,
    progress: &'a dyn Fn(Progress),
}

impl<'a> Job<'a> {
    pub(super) fn start(
        toolchain: &Toolchain,
        build: &'a Build,
        work: &'a WorkFolder,
        folder: PathBuf,
        changes: Changes,
        progress: &'a dyn Fn(Progress),
    ) -> Result<Self> {
        let names = work.scratch().join(native_names::FOLDER);
        for path in files::walk(&work.tree, |_| true)?.iter().filter(|path| is_make_rule(path)) {
            let text = fs::read(path).at(path)?;
            native_names::write_versioned(&names, &String::from_utf8_lossy(&text))?;
        }
        let mut environment =
            toolchain.cross_environment(build.prefix)?.with_native_names(names)?;
        environment.set(ROOT_VARIABLE, work.path());
        environment.set(PRESET_VARIABLE, build.preset.name());
        environment.set("TMPDIR", work.scratch());
        environment.set("GIT_CEILING_DIRECTORIES", work.path());
        // Failures are explained from the tools' messages, so those must be in English.
        environment.set("LC_ALL", "C.UTF-8");
        let log = File::create(log_path(work)).at(log_path(work))?;
        let job = Self {
            build,
            environment,
            folder,
            work,
            changes,
            log,
            step: Cell::new(None),
            progress,
        };
        if job.has_changed(&job.folder.join("configure")) {
            job.forget_configuration()?;
        }
        Ok(job)
    }

    /// It starts in [`Self::folder`].
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.in_folder(self.environment.command(program))
    }

    pub fn script(&self, script: &str) -> Command {
        self.in_folder(self.environment.script(script.as_ref()))
    }

    fn in_folder(&self, mut command: Command) -> Command {
        command.current_dir(&self.folder).env("PWD", &self.folder);
        command
    }

    /// For a build system that keeps its work apart. Paths from there into the source stay good.
    pub fn out_of_tree(&self) -> PathBuf {
        self.folder.join("brinebox-build")
    }

    pub fn stage(&self) -> PathBuf {
        self.work.destdir()
    }

    pub fn scratch(&self) -> PathBuf {
        self.work.scratch()
    }

    pub fn warn(&self, text: &str) {
        (self.progress)(Progress::Warning(text));
    }

    pub fn has_changed(&self, path: &Path) -> bool {
        self.changes.edited.iter().any(|edited| edited == path)
    }

    /// The one that was asked for, or any.
    pub fn lacks_the_program(&self) -> bool {
        let programs = programs_under(&self.work.tree).unwrap_or_default();
        programs.is_empty() || self.build.program.is_some() && self.build.choose(&programs).is_err()
    }

    /// After that, the build system sees for itself when it must configure again.
    pub fn configure_once(&self, configure: impl FnOnce() -> Result<()>) -> Result<()> {
        if self.is_configured() {
            return Ok(());
        }
        // These remember what was not found, which may have been installed since.
        files::remove(&self.out_of_tree().join("CMakeCache.txt"))?;
        files::remove(&self.folder.join("config.cache"))?;
        self.configure(configure)
    }

    /// If it fails or is killed, the next build configures afresh.
    pub fn configure(&self, configure: impl FnOnce() -> Result<()>) -> Result<()> {
        self.forget_configuration()?;
        configure()?;
        files::write(&self.configured(), "")
    }

    pub fn is_configured(&self) -> bool {
        self.configured().exists()
    }

    pub fn forget_configuration(&self) -> Result<()> {
        files::remove(&self.configured())
    }

    fn configured(&self) -> PathBuf {
        self.work.path().join("configured")
    }

    pub fn run(&self, step: Step, command: &mut Command) -> Result<()> {
        let (has_succeeded, output) = self.logged(step, command)?;
        if has_succeeded {
            return Ok(());
        }
        let checks = fs::read(self.folder.join("config.log")).unwrap_or_default();
        let checks = String::from_utf8_lossy(if step == Step::Configure { &checks } else { &[] });
        Err(Error::Refused(format!(
            "{} failed:\n{}\n\n{}\nThe whole log is {}",
            step.name(),
            diagnosis::excerpt(&output),
            diagnosis::advice(&output, &checks),
            log_path(self.work).display()
        )))
    }

    /// Runs the install rule, confined. What it fails to install is no reason to have no game.
    pub fn install(&self, words: &[&OsStr]) -> Result<()> {
        if !build_tool::CAN_CONFINE {
            self.warn(
                "only Linux can keep an install rule away from this computer, so any that the \
                 project has was not run. If the game lacks files, add them with --data",
            );
            return Ok(());
        }
        let stage = self.work.stage();
        for top in [self.stage(), stage.join(build_tool::CAUGHT)] {
            let mut folders = build_tool::STANDARD_FOLDERS.iter().map(|name| top.join(name));
            folders.try_for_each(|folder| fs::create_dir_all(&folder).at(folder))?;
        }
        let mut confined = self.command(build_tool::brinebox()?);
        confined.args([build_tool::COMMAND, "confined"]).arg(self.work.path()).arg(stage);
        self.install_unconfined(confined.args(words))
    }

    /// For a command that is known to write nothing outside `DESTDIR`.
    pub fn install_unconfined(&self, command: &mut Command) -> Result<()> {
        let (has_succeeded, output) =
            self.logged(Step::Install, command.env("DESTDIR", self.stage()))?;
        if let Some(at) = output.find(build_tool::UNAVAILABLE) {
            return Err(Error::Refused(output[at..].trim_end().into()));
        }
        if let Some(errors) = diagnosis::install_errors(&output, has_succeeded) {
            let log = log_path(self.work);
            self.warn(&format!(
                "the install rule did not do all that it meant to:\n{errors}\nIf the game lacks \
                 files, add them with --data. The whole log is {}",
                log.display()
            ));
        }
        Ok(())
    }

    /// Says whether it succeeded, and gives all that it printed.
    fn logged(&self, step: Step, command: &mut Command) -> Result<(bool, String)> {
        if self.step.replace(Some(step)) != Some(step) {
            (self.progress)(Progress::Step(step.name()));
        }
        let is_set = |name: &&&str| command.get_envs().any(|(set, _)| set == **name);
        let inherited: Vec<_> = NOT_INHERITED.iter().filter(|name| !is_set(name)).collect();
        for name in inherited {
            command.env_remove(name);
        }
        let program = command.get_program().display().to_string();
        let words: Vec<_> = command.get_args().map(OsStr::to_string_lossy).collect();
        let path = log_path(self.work);
        writeln!(&self.log, "$ {program} {}", words.join(" ")).at(&path)?;

        let (reader, writer) = io::pipe().at(&path)?;
        command.stdin(Stdio::null()).stdout(writer.try_clone().at(&path)?).stderr(writer);
        let child = command.spawn();
        // The command holds the pipe open until it is given another.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = child.map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Error::Refused(missing_program(&program)),
            _ => Error::Start { program: program.clone(), cause },
        })?;
        let mut output = String::new();
        for line in BufReader::new(reader).split(b'\n').map_while(io::Result::ok) {
            let line = String::from_utf8_lossy(&line);
            (self.progress)(Progress::Output(&line));
            // A full disk will be reported by the build itself.
            let _ = writeln!(&self.log, "{line}");
            output.extend([&line, "\n"]);
        }
        Ok((child.wait().at(program)?.success(), output))
    }
}

fn log_path(work: &WorkFolder) -> PathBuf {
    work.path().join("build.log")
}

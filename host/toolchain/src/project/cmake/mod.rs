//! CMake projects.

mod file_api;
mod inputs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::staged::{Job, Step};
use super::{Build, Preset, jobs};
use crate::build_tool::{CAN_CONFINE, ROOT_VARIABLE};
use crate::clang::joined;
use crate::cross::CrossEnvironment;
use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};
use file_api::{ask_for_replies, install_only_copies, programs, sources_elsewhere};

/// `module` is where the game will be put.
pub fn build(toolchain: &Toolchain, build: &Build, module: &Path) -> Result<Vec<PathBuf>> {
    let (mut environment, work) =
        (toolchain.cross_environment(build.prefix)?, build.work_folder()?);
    environment.set(ROOT_VARIABLE, dunce::canonicalize(build.project).at(build.project)?);

    // CMake never lets go of the compiler that it first saw, which is gone if Brinebox has moved.
    let toolchain_file = environment.cmake_toolchain_file.as_os_str().as_encoded_bytes();
    let note = work.join("toolchain.txt");
    if fs::read(&note).is_ok_and(|noted| noted != toolchain_file) {
        fs::remove_dir_all(&work).at(&work)?;
    }
    files::write(&note, toolchain_file)?;

    let mut configure = configure(&environment, build, build.project, &work);
    let (inputs, note) =
        (inputs::key(&configure, build, &[&work, module]), work.join("inputs.txt"));
    let is_current = inputs.is_some() && fs::read_to_string(&note).ok() == inputs;
    if !is_current || !work.join("CMakeCache.txt").exists() {
        files::remove(&note)?;
        ask_for_replies(&work)?;
        process::run(&mut configure).map_err(|error| match error {
            Error::Start { .. } => error.getting("CMake", "Install CMake 3.21 or later."),
            error => error,
        })?;
        // The key does not tell of new files beside those.
        let is_whole =
            sources_elsewhere(&work)?.iter().all(|it| it.starts_with(toolchain.folder()));
        if let Some(inputs) = inputs.filter(|_| is_whole) {
            files::write(&note, inputs)?;
        }
    }
    process::run(&mut compile(&environment, &work))?;
    programs(&work)
}

fn configure(environment: &CrossEnvironment, build: &Build, source: &Path, out: &Path) -> Command {
    let mut cmake = environment.command("cmake");
    cmake.arg("-S").arg(source).arg("-B").arg(out);
    cmake.arg(joined("--toolchain=", &environment.cmake_toolchain_file));
    // CMake 4 otherwise refuses a project that was written for an older one.
    cmake.env("CMAKE_POLICY_VERSION_MINIMUM", "3.5");
    cmake.arg("--no-warn-unused-cli").arg(match build.preset {
        Preset::Debug => "-DCMAKE_BUILD_TYPE=Debug",
        Preset::Profile => "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
        Preset::Release => "-DCMAKE_BUILD_TYPE=Release",
    });
    // Each "Built target" would cost a process, at every build.
    cmake.arg("-DCMAKE_TARGET_MESSAGES=OFF").args(build.definition_flags());
    cmake
}

fn compile(environment: &CrossEnvironment, out: &Path) -> Command {
    let mut cmake = environment.command("cmake");
    cmake.arg("--build").arg(out).args(["--parallel", &jobs()]);
    cmake
}

pub fn build_and_stage(job: &Job) -> Result<()> {
    let (environment, out) = (&job.environment, job.out_of_tree());
    let configure = || {
        if !CAN_CONFINE {
            ask_for_replies(&out)?;
        }
        let mut cmake = configure(environment, job.build, &job.folder, &out);
        if !job.build.defines("CMAKE_INSTALL_PREFIX") {
            cmake.arg("-DCMAKE_INSTALL_PREFIX=/usr/local");
        }
        job.run(Step::Configure, &mut cmake)
    };
    // CMake would not see for itself that a pattern such as `*.c` now fits other files.
    if job.is_configured() && job.has_other_files() {
        job.configure(configure)?;
    } else {
        job.configure_once(configure)?;
    }
    job.run(Step::Build, &mut compile(environment, &out))?;

    // CMake would stop at a file that is missing, such as a menu entry, and leave the data out.
    for script in files::walk(&out, |folder| !folder.ends_with("CMakeFiles"))? {
        if script.ends_with("cmake_install.cmake") {
            let text = fs::read_to_string(&script).at(&script)?;
            let lenient =
                text.replace("file(INSTALL DESTINATION", "file(INSTALL OPTIONAL DESTINATION");
            files::write(&script, lenient)?;
        }
    }
    if !CAN_CONFINE && install_only_copies(&out)? {
        return job.install_unconfined(job.command("cmake").arg("--install").arg(out));
    }
    job.install(&["cmake".as_ref(), "--install".as_ref(), out.as_ref()])
}

//! CMake projects.

mod file_api;
mod inputs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::staged::{Job, Step};
use super::{Build, Preset, jobs};
use crate::build_tool::{CAN_CONFINE, ROOT_VARIABLE, brinebox};
use crate::clang::joined;
use crate::cross::CrossEnvironment;
use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};
use file_api::{ask_for_replies, install_only_copies, programs, sources_elsewhere};
use inputs::Inputs;

pub fn build(toolchain: &Toolchain, build: &Build) -> Result<Vec<PathBuf>> {
    let (mut environment, work) =
        (toolchain.cross_environment(build.prefix)?, build.make_work_folder()?);
    environment.set(ROOT_VARIABLE, dunce::canonicalize(build.project).at(build.project)?);

    // CMake never lets go of a compiler or a `-D`, and does not see that Brinebox's libraries are new.
    let definitions = Vec::from_iter(build.definition_flags());
    let settings = (&environment.cmake_toolchain_file, files::stamp_of(&brinebox()?), definitions);
    let (settings, note) = (format!("{settings:?}"), work.join("toolchain.txt"));
    if fs::read(&note).is_ok_and(|noted| noted != settings.as_bytes()) {
        fs::remove_dir_all(&work).at(&work)?;
        build.make_work_folder()?;
    }
    files::write(&note, settings)?;

    let mut configure = configure(&environment, build, build.project, &work);
    let inputs = Inputs::of(&configure, build.project, build.prefix, &work);
    if !inputs.are_as_last_time()? {
        ask_for_replies(&work)?;
        process::run(&mut configure).map_err(|error| match error {
            Error::Start { .. } => error.getting("CMake", "Install CMake 3.21 or later."),
            error => error,
        })?;
        // The key does not tell of new files beside those.
        if sources_elsewhere(&work)?.iter().all(|it| it.starts_with(toolchain.folder())) {
            inputs.note()?;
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
    let mut cmake = configure(environment, job.build, &job.folder, &out);
    if !job.build.defines("CMAKE_INSTALL_PREFIX") {
        cmake.arg("-DCMAKE_INSTALL_PREFIX=/usr/local");
    }
    let inputs = Inputs::of(&cmake, &job.folder, job.build.prefix, &out);
    let configure = || {
        if !CAN_CONFINE {
            ask_for_replies(&out)?;
        }
        job.run(Step::Configure, &mut cmake).and_then(|()| inputs.note())
    };
    if job.is_configured() && !inputs.are_as_last_time()? {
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

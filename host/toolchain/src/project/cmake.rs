//! CMake projects.

use std::fs;
use std::path::PathBuf;

use super::{Build, Preset};
use crate::clang::joined;
use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};

pub fn build(toolchain: &Toolchain, build: &Build) -> Result<Vec<PathBuf>> {
    let (environment, work) = (toolchain.cross_environment()?, build.work_folder()?);

    // CMake never lets go of the compiler that it first saw, which is gone if Brinebox has moved.
    let toolchain_file = environment.cmake_toolchain_file.as_os_str().as_encoded_bytes();
    let note = work.join("toolchain.txt");
    if fs::read(&note).is_ok_and(|noted| noted != toolchain_file) {
        fs::remove_dir_all(&work).at(&work)?;
    }
    files::write(&note, toolchain_file)?;

    let mut configure = environment.command("cmake");
    configure.arg("-S").arg(build.project).arg("-B").arg(&work);
    configure.arg(joined("--toolchain=", &environment.cmake_toolchain_file));
    configure.arg("--no-warn-unused-cli").arg(match build.preset {
        Preset::Debug => "-DCMAKE_BUILD_TYPE=Debug",
        Preset::Profile => "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
        Preset::Release => "-DCMAKE_BUILD_TYPE=Release",
    });
    process::run(&mut configure).map_err(|error| match error {
        Error::Start { .. } => error.getting("CMake", "Install CMake 3.21 or later."),
        error => error,
    })?;

    let jobs = std::thread::available_parallelism().map_or(1, usize::from).to_string();
    process::run(
        environment.command("cmake").arg("--build").arg(&work).args(["--parallel", &jobs]),
    )?;

    let mut modules = files::all_under(&work, &["wasm"])?;
    modules.retain(|path| !path.iter().any(|name| name == "CMakeFiles"));
    Ok(modules)
}

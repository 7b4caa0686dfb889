//! CMake projects.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Build, Preset};
use crate::clang::joined;
use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};

/// Where CMake takes questions about a project, and leaves its answers.
const FILE_API: &str = ".cmake/api/v1";

pub fn build(toolchain: &Toolchain, build: &Build) -> Result<Vec<PathBuf>> {
    let (environment, work) = (toolchain.cross_environment(build.prefix)?, build.work_folder()?);

    // CMake never lets go of the compiler that it first saw, which is gone if Brinebox has moved.
    let toolchain_file = environment.cmake_toolchain_file.as_os_str().as_encoded_bytes();
    let note = work.join("toolchain.txt");
    if fs::read(&note).is_ok_and(|noted| noted != toolchain_file) {
        fs::remove_dir_all(&work).at(&work)?;
    }
    files::write(&note, toolchain_file)?;
    files::write(&work.join(FILE_API).join("query/codemodel-v2"), "")?;

    let mut configure = environment.command("cmake");
    configure.arg("-S").arg(build.project).arg("-B").arg(&work);
    configure.arg(joined("--toolchain=", &environment.cmake_toolchain_file));
    configure.arg("--no-warn-unused-cli").arg(match build.preset {
        Preset::Debug => "-DCMAKE_BUILD_TYPE=Debug",
        Preset::Profile => "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
        Preset::Release => "-DCMAKE_BUILD_TYPE=Release",
    });
    process::run(configure.args(build.definition_flags())).map_err(|error| match error {
        Error::Start { .. } => error.getting("CMake", "Install CMake 3.21 or later."),
        error => error,
    })?;

    let jobs = std::thread::available_parallelism().map_or(1, usize::from).to_string();
    process::run(
        environment.command("cmake").arg("--build").arg(&work).args(["--parallel", &jobs]),
    )?;

    programs(&work)
}

/// Only CMake knows which they are: a project may put them anywhere, and old ones lie about.
fn programs(work: &Path) -> Result<Vec<PathBuf>> {
    let mut programs = Vec::new();
    for path in files::with_extension(&work.join(FILE_API).join("reply"), &["json"])? {
        let reply: Value = serde_json::from_slice(&fs::read(&path).at(&path)?).unwrap_or_default();
        if reply["type"] == "EXECUTABLE" && reply["imported"] != true {
            programs.extend(reply["artifacts"][0]["path"].as_str().map(|path| work.join(path)));
        }
    }
    // Some are built only on request.
    programs.retain(|program| program.exists());
    Ok(programs)
}

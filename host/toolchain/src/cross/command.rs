//! `brinebox build -- COMMAND`.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::Path;
use std::{env, fs};

use crate::build_tool::{RAN_VARIABLE, ROOT_VARIABLE, runnable};
use crate::error::{At, Error, Result};
use crate::missing::missing_program;
use crate::toolchain::Toolchain;
use crate::{files, process};

impl Toolchain {
    /// Runs a step of a project's own build, such as `make`, in the project's folder.
    pub fn run_for_cross_build(
        &self,
        project: &Path,
        prefix: Option<&Path>,
        program: &OsStr,
        arguments: &[OsString],
    ) -> Result<()> {
        let project = dunce::canonicalize(project).at(project)?;
        let environment = self.cross_environment(prefix)?;
        // Systems differ on which folder a path such as `./configure` would start from.
        let path = (Path::new(program).components().count() > 1).then(|| project.join(program));
        let mut command = match &path {
            Some(path) if files::is_script(path) => environment.script(path),
            Some(path) => environment.command(path),
            None => environment.command(program),
        };
        let is_looked_for = Path::new(command.get_program()).components().count() == 1;
        let ran = tempfile::NamedTempFile::new().at(env::temp_dir())?;
        let started = fs::metadata(&ran).and_then(|file| file.modified()).at(ran.path())?;
        command.env(ROOT_VARIABLE, &project).env(RAN_VARIABLE, ran.path());
        let result = process::run(command.args(arguments).current_dir(&project));
        for folder in prefix.into_iter().chain([&*project]) {
            runnable::unwrap_unused(folder, started, ran.path())?;
        }
        result.map_err(|error| match error {
            Error::Start { program, cause }
                if cause.kind() == ErrorKind::NotFound && is_looked_for =>
            {
                Error::Refused(missing_program(&program))
            }
            error => error,
        })
    }
}

//! What make, configure and CMake need in order to build for Brinebox.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::error::{At, Error, Result};
use crate::libraries::{self, sdl};
use crate::toolchain::{FOLDER_VARIABLE, Toolchain, keyed};
use crate::zig::Zig;
use crate::{clang, embedded, files, process};

const SCRIPT_SUFFIX: &str = if cfg!(windows) { ".cmd" } else { "" };

/// A program that stands for a longer command, as build systems want a tool to be one word.
struct Wrapper {
    variable: &'static str,
    name: &'static str,
    command: Vec<OsString>,
}

impl Wrapper {
    fn path(&self, tools: &Path) -> PathBuf {
        tools.join("bin").join(format!("brinebox-{}{SCRIPT_SUFFIX}", self.name))
    }

    fn script(&self) -> String {
        let words = self.command.iter().map(|word| word.to_string_lossy());
        if cfg!(windows) {
            let quoted: Vec<_> =
                words.map(|word| format!("\"{}\"", word.replace('%', "%%"))).collect();
            format!("@{} %*\r\n", quoted.join(" "))
        } else {
            let quoted: Vec<_> =
                words.map(|word| format!("'{}'", word.replace('\'', r"'\''"))).collect();
            format!("#!/bin/sh\nexec {} \"$@\"\n", quoted.join(" "))
        }
    }
}

/// Environment variables under which a build system builds for Brinebox.
pub struct CrossEnvironment {
    variables: Vec<(&'static str, OsString)>,
    pub cmake_toolchain_file: PathBuf,
}

impl CrossEnvironment {
    pub fn command(&self, program: impl Into<OsString>) -> Command {
        let mut command = Command::new(program.into());
        // Whatever this computer has there was built for this computer.
        command.env_remove("PKG_CONFIG_PATH").envs(self.variables.iter().cloned());
        command
    }
}

impl Toolchain {
    /// Runs a step of a project's own build, such as `make`, in the project's folder.
    pub fn run_for_cross_build(
        &self,
        project: &Path,
        program: &OsStr,
        arguments: &[OsString],
    ) -> Result<()> {
        let project = fs::canonicalize(project).at(project)?;
        // Systems differ on which folder a path such as `./configure` would start from.
        let is_path = Path::new(program).components().count() > 1;
        let program = if is_path { project.join(program).into() } else { program.to_owned() };
        process::run(
            self.cross_environment()?.command(program).args(arguments).current_dir(project),
        )
    }

    pub(crate) fn cross_environment(&self) -> Result<CrossEnvironment> {
        let packages = sdl::VERSIONS.iter().map(|sdl| sdl.package(self));
        let packages = packages.collect::<Result<Vec<_>>>()?;
        let in_packages = |path: &'static str| packages.iter().map(move |prefix| prefix.join(path));
        let pkg_config = search_path(in_packages("lib/pkgconfig"))?;
        let wrappers = self.wrappers(in_packages("include"))?;

        let mut ingredients: Vec<String> = wrappers.iter().map(Wrapper::script).collect();
        ingredients.push(embedded::CMAKE.key());
        let name = keyed("tools", ingredients);
        let tools = self.item(&name, |item| {
            let finished = self.folder().join(&name);
            let prefixes = [&packages[..], std::slice::from_ref(&finished)].concat();
            let mut paths = cmake_variable("PREFIXES", &prefixes);
            paths += &cmake_variable("PKG_CONFIG_LIBDIR", &[pkg_config.clone().into()]);
            for wrapper in &wrappers {
                files::write(&wrapper.path(item), wrapper.script())?;
                paths += &cmake_variable(wrapper.variable, &[wrapper.path(&finished)]);
            }
            libraries::write_stand_in(item, "m")?;
            files::write(&item.join("paths.cmake"), paths)?;
            embedded::CMAKE.write_to(item)
        })?;

        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = search_path(in_packages("bin").chain(env::split_paths(&inherited)))?;
        let cmake_toolchain_file = tools.join("brinebox.cmake");
        let mut variables = vec![
            (FOLDER_VARIABLE, self.folder().into()),
            ("CMAKE_TOOLCHAIN_FILE", cmake_toolchain_file.clone().into()),
            ("PATH", path),
            ("PKG_CONFIG_LIBDIR", pkg_config),
            // What configure otherwise needs --host for.
            ("host_alias", "wasm32-unknown-wasi".into()),
            ("CC_FOR_BUILD", "cc".into()),
        ];
        variables.extend(wrappers.iter().map(|tool| (tool.variable, tool.path(&tools).into())));
        Ok(CrossEnvironment { variables, cmake_toolchain_file })
    }

    fn wrappers(&self, headers: impl Iterator<Item = PathBuf>) -> Result<[Wrapper; 4]> {
        let brinebox = env::current_exe().at("brinebox")?;
        let zig = Zig::obtain(self)?.executable();
        let mut includes = vec![OsString::from("--start-no-unused-arguments")];
        includes.extend(headers.map(|folder| clang::joined("-idirafter", &folder)));
        includes.push("--end-no-unused-arguments".into());
        let wrapper = |variable, name: &'static str, program: &Path, flags: &[OsString]| Wrapper {
            variable,
            name,
            command: [&[program.into(), name.into()], flags].concat(),
        };
        Ok([
            wrapper("CC", "cc", &brinebox, &includes),
            wrapper("CXX", "c++", &brinebox, &includes),
            wrapper("AR", "ar", &zig, &[]),
            wrapper("RANLIB", "ranlib", &zig, &[]),
        ])
    }
}

fn search_path(folders: impl Iterator<Item = PathBuf>) -> Result<OsString> {
    env::join_paths(folders).map_err(|cause| {
        Error::Refused(format!("{cause}; set BRINEBOX_TOOLCHAIN to a folder with a plainer name"))
    })
}

fn cmake_variable(name: &str, paths: &[PathBuf]) -> String {
    let text = |path: &PathBuf| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let values: Vec<_> = paths.iter().map(|path| format!("[==[{}]==]", text(path))).collect();
    format!("set(BRINEBOX_{name} {})\n", values.join(" "))
}

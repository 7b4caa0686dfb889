//! What make, configure, CMake and Meson need in order to build for Brinebox.

mod command;
pub mod native_names;
mod prefix;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::clang::{if_needed, joined};
use crate::error::{Error, Result};
use crate::libraries::{self, ports};
use crate::process::shell_word;
use crate::toolchain::{FOLDER_VARIABLE, Toolchain, keyed};
use crate::wrapper::Wrapper;
use crate::zig::Zig;
use crate::{embedded, files};
use native_names::NativeNames;
pub use prefix::Prefix;

const CONFIGURE_DEFAULTS: &str = "config.site";
/// The folder of the wrappers, among the tools.
const PROGRAMS: &str = "bin";

/// Environment variables under which a build system builds for Brinebox.
pub struct CrossEnvironment {
    variables: Vec<(&'static str, OsString)>,
    pub cmake_toolchain_file: PathBuf,
    tools: PathBuf,
}

impl CrossEnvironment {
    /// Later settings take the place of earlier ones.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn value_of(&self, name: &OsStr) -> Option<&OsStr> {
        self.variables.iter().rfind(|(known, _)| name == *known).map(|(_, value)| &**value)
    }

    /// Makes `gcc`, `strip` and the like mean Brinebox's tools, for a build that knows of no others.
    /// `more_names` is a folder of further ones.
    pub fn with_native_names(mut self, more_names: PathBuf) -> Result<Self> {
        let path = self.variables.iter().filter(|(name, _)| *name == "PATH");
        let path = path.flat_map(|(_, list)| env::split_paths(list));
        let names = [self.tools.join(native_names::FOLDER), more_names];
        let path = search_path(names.into_iter().chain(path))?;
        self.set("PATH", path);
        for (variable, name) in [("CC", "cc"), ("CXX", "c++"), ("AR", "ar"), ("RANLIB", "ranlib")] {
            self.set(variable, name);
        }
        self.variables.retain(|(name, _)| *name != "host_alias");
        Ok(self)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        // Whatever this computer has there was built for this computer.
        command.env_remove("PKG_CONFIG_PATH");
        // Makefiles take it to mean that the game is for Windows.
        if cfg!(windows) {
            command.env_remove("OS");
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    /// As [`Self::command`], for a script. Windows leaves those to a shell.
    pub fn script(&self, script: &Path) -> Command {
        if !cfg!(windows) {
            return self.command(script);
        }
        let mut shell = self.command("sh");
        shell.args(["-c", r#"exec "$0" "$@""#, &files::slashed(script)]);
        shell
    }
}

impl Toolchain {
    /// Libraries are installed in `prefix`, and found there.
    pub(crate) fn cross_environment(&self, prefix: Option<&Path>) -> Result<CrossEnvironment> {
        let prefix = prefix.map(Prefix::open).transpose()?;
        let ports = ports::prefix(self)?;
        // What the author has built comes before a port of the same name.
        let (mut flags, mut pkg_config, mut packages) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(prefix) = &prefix {
            flags.extend(prefix.compiler_flags());
            // SDL2's add-ons take for granted that their headers lie among its own.
            flags.push(joined("-idirafter", &ports.join("include/SDL2")));
            pkg_config.extend(prefix.pkg_config_folders());
            packages.push(prefix.folder().into());
        }
        flags.push(joined("-idirafter", &ports.join("include")));
        pkg_config.push(ports.join("lib/pkgconfig"));
        packages.push(ports.clone());
        let pkg_config = search_path(pkg_config.into_iter())?;
        let wrappers = self.wrappers(&flags)?;
        let native_names = NativeNames::for_tools(&wrappers)?;
        // Left alone, `make install` would put a game's libraries among this computer's.
        let installs_in = prefix.as_ref().map(Prefix::folder);

        let mut ingredients: Vec<_> = wrappers.iter().map(|(_, tool)| tool.ingredients()).collect();
        ingredients.extend([embedded::CMAKE.key(), native_names.key()].map(String::into_bytes));
        let name = keyed("tools", ingredients);
        let tools = self.item(&name, |item| {
            let finished = self.folder().join(&name);
            let prefixes = [&packages[..], std::slice::from_ref(&finished)].concat();
            let mut paths = cmake_variable("PREFIXES", &prefixes);
            paths += &cmake_variable("PKG_CONFIG_LIBDIR", &[pkg_config.clone().into()]);
            if let Some(folder) = installs_in {
                paths += &cmake_variable("INSTALL_PREFIX", &[folder.into()]);
                let folder = shell_word(&files::slashed(folder));
                let defaults = format!("test \"$prefix\" != NONE || prefix={folder}\n");
                files::write(&item.join(CONFIGURE_DEFAULTS), defaults)?;
            }
            for (variable, tool) in &wrappers {
                tool.write_in(&item.join(PROGRAMS))?;
                paths += &cmake_variable(variable, &[tool.path_in(&finished.join(PROGRAMS))]);
            }
            native_names.write(item)?;
            libraries::write_stand_in(item, "m")?;
            files::write(&item.join("paths.cmake"), paths)?;
            embedded::CMAKE.write_to(item)
        })?;

        let inherited = env::var_os("PATH").unwrap_or_default();
        let path =
            search_path([ports.join("bin")].into_iter().chain(env::split_paths(&inherited)))?;
        let macros = search_path(packages.iter().map(|prefix| prefix.join("share/aclocal")))?;
        let cmake_toolchain_file = tools.join("brinebox.cmake");
        let mut variables = vec![
            (FOLDER_VARIABLE, self.folder().into()),
            ("CMAKE_TOOLCHAIN_FILE", cmake_toolchain_file.clone().into()),
            ("ACLOCAL_PATH", macros),
            ("PATH", path),
            ("PKG_CONFIG_LIBDIR", pkg_config),
            // What configure otherwise needs --host for.
            ("host_alias", "wasm32-unknown-wasi".into()),
            ("CC_FOR_BUILD", "cc".into()),
            ("CONFIG_SITE", tools.join(CONFIGURE_DEFAULTS).into()),
        ];
        // Its own choice there is Visual Studio, which takes no other compiler.
        variables.extend(cfg!(windows).then(|| ("CMAKE_GENERATOR", "Ninja".into())));
        for (variable, tool) in wrappers.iter().filter(|(name, _)| !matches!(*name, "LD" | "RUN")) {
            variables.push((variable, files::slashed(&tool.path_in(&tools.join(PROGRAMS))).into()));
        }
        Ok(CrossEnvironment { variables, cmake_toolchain_file, tools })
    }

    /// Each with the variable that names it.
    fn wrappers(&self, search_flags: &[OsString]) -> Result<[(&'static str, Wrapper); 6]> {
        let zig = Zig::obtain(self)?.executable();
        let of_zig = |tool| Wrapper::new(&format!("brinebox-{tool}"), [&zig]).with([tool]);
        let ours = |tool| Wrapper::of_build_tool(&format!("brinebox-{tool}"), tool);
        let implied = if_needed(search_flags);
        Ok([
            ("CC", ours("cc")?.with(&implied)),
            ("CXX", ours("c++")?.with(&implied)),
            ("RUN", ours("run")?),
            ("AR", of_zig("ar")),
            ("LD", ours("ld")?),
            ("RANLIB", of_zig("ranlib")),
        ])
    }
}

fn search_path(folders: impl Iterator<Item = PathBuf>) -> Result<OsString> {
    env::join_paths(folders).map_err(|cause| {
        Error::Refused(format!("{cause}; give BRINEBOX_TOOLCHAIN and --prefix plainer names"))
    })
}

fn cmake_variable(name: &str, paths: &[PathBuf]) -> String {
    let values: Vec<_> =
        paths.iter().map(|path| format!("[==[{}]==]", files::slashed(path))).collect();
    format!("set(BRINEBOX_{name} {})\n", values.join(" "))
}

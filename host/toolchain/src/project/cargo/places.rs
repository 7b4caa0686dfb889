//! Where a Rust game takes itself to be: as under `cargo run`, with the project as the root.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::workspace::{Package, Workspace};
use crate::error::{At, Result};
use crate::project::staged::Mentions;
use crate::rust_target::Target;
use crate::toolchain::{Toolchain, keyed};
use crate::{embedded, files, placement, process};

pub struct Places<'a> {
    /// The folder that the game sees as `/`.
    pub root: &'a Path,
    /// Where cargo is run.
    pub project: &'a Path,
    pub package: &'a Package,
}

impl Places<'_> {
    /// An object that sets `CARGO_MANIFEST_DIR` and the working folder as the game starts.
    pub fn start_object(&self, toolchain: &Toolchain, target: Target) -> Result<PathBuf> {
        let package = self.in_game(self.package.folder());
        let working_folder = self.in_game(self.working_folder()?);
        // Its name also makes cargo link again when Brinebox's libraries have changed.
        let trees =
            [embedded::CARGO_GLUE, embedded::LIBC_SOURCES, embedded::PORTS, embedded::SDL_BACKEND];
        let keys = trees.map(|tree| tree.key());
        let own = [target.triple(), env!("CARGO_PKG_VERSION"), &package, &working_folder];
        let name = keyed("rust-start", keys.iter().map(String::as_str).chain(own));
        let item = toolchain.item(&name, |item| {
            let mut rustc = Command::new("rustc");
            rustc.current_dir(self.project).args(["--crate-type=lib", "--emit=obj", "-O"]);
            rustc.args(["--edition=2021", "--target", target.triple()]);
            rustc.env("BRINEBOX_PACKAGE", &package).env("BRINEBOX_WORKING_FOLDER", &working_folder);
            rustc.arg(embedded::CARGO_GLUE.unpacked(toolchain)?.join("start.rs"));
            process::output(rustc.arg("-o").arg(item.join("start.o"))).map(drop)
        })?;
        Ok(item.join("start.o"))
    }

    /// Makes each `env!("CARGO_MANIFEST_DIR")` in the module lead to that folder in the game.
    pub fn move_packages(&self, workspace: &Workspace, module: &mut [u8]) {
        let folders = workspace.packages.iter().map(Package::folder);
        let moves: Vec<_> = folders.map(|folder| (folder, self.in_game(folder))).collect();
        placement::move_packages(module, &moves);
    }

    /// A member of a workspace may be meant to run from its own folder, or from the workspace's.
    /// The paths in its source tell which.
    fn working_folder(&self) -> Result<&Path> {
        let package = self.package.folder();
        if dunce::canonicalize(self.project).at(self.project)?
            == dunce::canonicalize(package).at(package)?
        {
            return Ok(package);
        }
        let mentions = Mentions::of(&[], package)?;
        let found_from = |start: &Path| {
            let start = PathBuf::from(self.in_game(start).trim_start_matches('/'));
            mentions.count_from(&start, "", |path| self.root.join(path).exists())
        };
        Ok(if found_from(self.project) > found_from(package) { self.project } else { package })
    }

    /// A folder outside the game becomes its root.
    fn in_game(&self, folder: &Path) -> String {
        let real = |path| dunce::canonicalize(path).unwrap_or_default();
        let folder = real(folder);
        let inside = folder.strip_prefix(real(self.root)).unwrap_or("".as_ref());
        format!("/{}", files::slashed(inside))
    }
}

//! Rust's WASI targets, which also give C its libc.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{Error, Result};
use crate::toolchain::Toolchain;
use crate::{files, process};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    SingleThreaded,
    Threaded,
}

impl Target {
    pub fn triple(self) -> &'static str {
        match self {
            Self::SingleThreaded => "wasm32-wasip1",
            Self::Threaded => "wasm32-wasip1-threads",
        }
    }

    /// The folder of its libraries, in the Rust that `project` uses. rustup adds them if need be.
    pub(crate) fn obtain(self, project: &Path) -> Result<PathBuf> {
        let triple = self.triple();
        let obtain = || {
            let folder = self.library_folder(project)?;
            if !folder.exists() {
                tracing::info!("adding Rust's {triple} target, once");
                let mut rustup = Command::new("rustup");
                process::output(rustup.current_dir(project).args(["target", "add", triple]))?;
            }
            Ok(folder)
        };
        obtain().map_err(|error: Error| {
            let remedy =
                format!("Install Rust with rustup, then run `rustup target add {triple}`.");
            error.getting(format!("Rust's {triple} target"), remedy)
        })
    }

    pub(crate) fn is_installed(self) -> bool {
        self.library_folder(Path::new(".")).is_ok_and(|folder| folder.exists())
    }

    fn library_folder(self, project: &Path) -> Result<PathBuf> {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(project).args(["--print", "target-libdir", "--target", self.triple()]);
        process::output(&mut rustc).map(PathBuf::from)
    }

    /// A folder with `libc.a`, `builtins.a` and the start files. They are copied, so that a link
    /// need not ask rustc, and C builds do not change when Rust is upgraded.
    pub(crate) fn libc(self, toolchain: &Toolchain) -> Result<PathBuf> {
        let name = format!("{}-{}", self.triple(), env!("CARGO_PKG_VERSION"));
        toolchain.item(&name, |item| {
            let libraries = self.obtain(item)?;
            for name in ["libc.a", "crt1-command.o", "crt1-reactor.o"] {
                files::copy(&libraries.join("self-contained").join(name), &item.join(name))?;
            }
            let archives = files::with_extension(&libraries, &["rlib"])?;
            let builtins = archives
                .iter()
                .find(|path| path.to_string_lossy().contains("libcompiler_builtins"));
            let builtins = builtins.ok_or_else(|| {
                Error::Refused(format!("{} is incomplete; reinstall it", libraries.display()))
            })?;
            files::copy(builtins, &item.join("builtins.a"))
        })
    }
}

//! Zig, for the clang, linker, archiver and libc++ sources inside it.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::{At, Error, Result};
use crate::process;
use crate::toolchain::Toolchain;

pub const VERSION: &str = "0.17.1";
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone)]
pub struct Zig {
    folder: PathBuf,
}

impl Zig {
    /// The release in `BRINEBOX_ZIG`, or else the toolchain's own, which is installed if need be.
    pub fn obtain(toolchain: &Toolchain) -> Result<Self> {
        if let Some(folder) = std::env::var_os("BRINEBOX_ZIG").filter(|path| !path.is_empty()) {
            return Self::chosen(Path::new(&folder));
        }
        let item = toolchain.item(&format!("zig-{VERSION}"), install)?;
        Ok(Self { folder: item.join("ziglang") })
    }

    fn chosen(folder: &Path) -> Result<Self> {
        let zig = Self { folder: std::path::absolute(folder).at(folder)? };
        let checked = process::output(&mut zig.tool("version")).and_then(|found| match &*found {
            VERSION => Ok(zig),
            _ => Err(Error::Refused(format!("{} holds Zig {found}", folder.display()))),
        });
        checked.map_err(|error| {
            let remedy = "Set BRINEBOX_ZIG to the folder of that release, or unset it.";
            error.getting(format!("Zig {VERSION}"), remedy)
        })
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.join(format!("zig{EXE_SUFFIX}"))
    }

    /// `clang`, `wasm-ld`, `ar` and the like.
    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(self.executable());
        command.arg(name);
        command
    }

    /// A path among the headers and sources that come with it.
    pub fn library(&self, path: &str) -> PathBuf {
        self.folder.join("lib").join(path)
    }
}

/// Zig's makers publish it as a Python package, which reaches every platform and every mirror.
fn install(folder: &Path) -> Result<()> {
    tracing::info!("installing Zig {VERSION}, the C compiler, once (a 100 MB download)");
    let mut pip = Command::new(PYTHON);
    // Elsewhere, a `pip.py` among the user's sources would be run in its place.
    pip.current_dir(folder);
    pip.args(["-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"]);
    pip.arg("--target").arg(folder).arg(format!("ziglang=={VERSION}"));
    process::output(&mut pip).map(drop).map_err(|error| {
        error.getting(
            format!("Zig {VERSION}"),
            "This takes Python 3 with pip, and a network. Or unpack that release of Zig yourself, \
             and set BRINEBOX_ZIG to its folder.",
        )
    })
}

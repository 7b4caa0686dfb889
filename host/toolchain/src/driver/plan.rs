//! The commands that clang would run, as `clang -###` lists them.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;
use std::process::Command;

use super::{foreign_flags, response_file};
use crate::error::{Error, Result};
use crate::process;
use crate::zig::Zig;

#[derive(Default)]
pub struct Plan {
    pub warnings: Vec<String>,
    pub compilations: Vec<Compilation>,
    /// The linker's arguments.
    pub link: Option<Vec<String>>,
}

pub struct Compilation {
    /// The first says which of clang's parts they are for.
    pub arguments: Vec<String>,
}

impl Plan {
    /// It is empty if clang has a question to answer, or an error to report. Flags of GCC's that
    /// clang does not know are taken out of `arguments`.
    pub fn ask(zig: &Zig, arguments: &mut Vec<OsString>, scratch: &Path) -> Result<Self> {
        let mut clang = zig.tool("clang");
        clang.args(["-###", "--rsp-quoting=posix"]).env("TMPDIR", scratch).env("TMP", scratch);
        if std::io::stderr().is_terminal() {
            clang.arg("-fcolor-diagnostics");
        }
        clang.arg(response_file::write(&scratch.join("clang.rsp"), arguments)?);
        let output = process::capture(&mut clang)?;
        if foreign_flags::remove_unknown(arguments, &String::from_utf8_lossy(&output.stderr)) {
            return Self::ask(zig, arguments, scratch);
        } else if !output.status.success() {
            return Ok(Self::default());
        }
        let listing = String::from_utf8(output.stderr).map_err(|_| {
            Error::Refused("a file name or flag is not valid UTF-8; rename it".into())
        })?;
        let mut commands = commands(&listing);
        let link = commands.pop_if(|last| last.first().is_some_and(|flag| flag == "-m"));
        let compilations =
            commands.into_iter().map(|arguments| Compilation { arguments }).collect();
        let is_warning = |line: &&str| !line.starts_with(' ') && line.contains("warning: ");
        let warnings = listing.lines().filter(is_warning).map(Into::into).collect();
        Ok(Self { warnings, compilations, link })
    }
}

impl Compilation {
    pub fn command(&self, zig: &Zig) -> Command {
        let mut command = zig.tool(&self.arguments[0]);
        command.args(&self.arguments[1..]);
        command
    }

    /// With more flags, which go before the source.
    pub fn with<'a>(&self, flags: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut arguments, last) = (self.arguments.clone(), self.arguments.len() - 1);
        arguments.splice(last..last, flags.into_iter().map(Into::into));
        Self { arguments }
    }

    pub fn value_of(&self, flag: &str) -> Option<&str> {
        value_of(&self.arguments, flag)
    }

    /// `None` for the standard input, which can be read only once.
    pub fn source(&self) -> Option<&str> {
        self.arguments.last().map(String::as_str).filter(|path| *path != "-")
    }

    /// `None` for the standard output.
    pub fn output(&self) -> Option<&Path> {
        self.value_of("-o").filter(|path| *path != "-").map(Path::new)
    }

    pub fn makes_object(&self) -> bool {
        self.arguments.iter().any(|flag| flag == "-emit-obj") || self.is_for_link_time()
    }

    pub fn is_for_link_time(&self) -> bool {
        let has = |start| self.arguments.iter().any(|flag| flag.starts_with(start));
        has("-emit-llvm-bc") && has("-flto=")
    }
}

pub fn value_of<'a>(arguments: &'a [String], flag: &str) -> Option<&'a str> {
    arguments.windows(2).rfind(|pair| pair[0] == flag).map(|pair| &*pair[1])
}

/// A command is a line that starts with a space, quoted as for a shell.
fn commands(listing: &str) -> Vec<Vec<String>> {
    let lines = listing.lines().filter(|line| line.starts_with(" \""));
    let words = lines.filter_map(shlex::split).filter(|words| words.len() > 1);
    words.map(|words| words[1..].to_vec()).collect()
}

//! The commands that clang would run, as `clang -###` lists them.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::Path;

use rayon::prelude::*;

use super::response_file;
use crate::error::{Error, Result};
use crate::process;
use crate::zig::Zig;

/// Each command is its arguments, without the program.
#[derive(Default)]
pub struct Plan {
    warnings: Vec<String>,
    compilations: Vec<Vec<String>>,
    pub link: Option<Vec<String>>,
}

impl Plan {
    /// It is empty if clang has a question to answer, or an error to report.
    pub fn ask(zig: &Zig, arguments: &[OsString], scratch: &Path) -> Result<Self> {
        let mut clang = zig.tool("clang");
        clang.args(["-###", "--rsp-quoting=posix"]).env("TMPDIR", scratch).env("TMP", scratch);
        if std::io::stderr().is_terminal() {
            clang.arg("-fcolor-diagnostics");
        }
        clang.arg(response_file::write(&scratch.join("clang.rsp"), arguments)?);
        let output = process::capture(&mut clang)?;
        if !output.status.success() {
            return Ok(Self::default());
        }
        let listing = String::from_utf8(output.stderr).map_err(|_| {
            Error::Refused("a file name or flag is not valid UTF-8; rename it".into())
        })?;
        let mut compilations = commands(&listing);
        let link = compilations.pop_if(|last| last.first().is_some_and(|flag| flag == "-m"));
        let is_warning = |line: &&str| !line.starts_with(' ') && line.contains("warning: ");
        let warnings = listing.lines().filter(is_warning).map(Into::into).collect();
        Ok(Self { warnings, compilations, link })
    }

    /// The object files that compiling makes.
    pub fn objects(&self) -> impl Iterator<Item = &Path> {
        let commands = self.compilations.iter().filter(|arguments| makes_object(arguments));
        commands.filter_map(|arguments| output_of(arguments))
    }

    pub fn compile(&self, zig: &Zig) -> Result<()> {
        self.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        let run = |arguments: &Vec<String>| {
            process::run_grouped(zig.tool(&arguments[0]).args(&arguments[1..]))
        };
        // A command that makes no object makes the next one's input.
        if self.compilations.len() > 1 && self.compilations.iter().all(|each| makes_object(each)) {
            self.compilations.iter().par_bridge().try_for_each(run)
        } else {
            self.compilations.iter().try_for_each(run)
        }
    }
}

fn makes_object(arguments: &[String]) -> bool {
    arguments.iter().any(|argument| argument == "-emit-obj")
}

pub fn output_of(arguments: &[String]) -> Option<&Path> {
    arguments.windows(2).rfind(|pair| pair[0] == "-o").map(|pair| Path::new(&pair[1]))
}

/// A command is a line that starts with a space, quoted as for a shell.
fn commands(listing: &str) -> Vec<Vec<String>> {
    let lines = listing.lines().filter(|line| line.starts_with(" \""));
    let words = lines.filter_map(shlex::split).filter(|words| words.len() > 1);
    words.map(|words| words[1..].to_vec()).collect()
}

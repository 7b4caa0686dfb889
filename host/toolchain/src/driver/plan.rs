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
pub struct Plan {
    compilations: Vec<Vec<String>>,
    pub link: Vec<String>,
}

impl Plan {
    /// `None` if clang would not link: it has a question to answer, or an error to report.
    pub fn for_linking(zig: &Zig, arguments: &[OsString], scratch: &Path) -> Result<Option<Self>> {
        let mut clang = zig.tool("clang");
        clang.args(["-###", "--rsp-quoting=posix"]).env("TMPDIR", scratch).env("TMP", scratch);
        if std::io::stderr().is_terminal() {
            clang.arg("-fcolor-diagnostics");
        }
        clang.arg(response_file::write(&scratch.join("clang.rsp"), arguments)?);
        let output = process::capture(&mut clang)?;
        if !output.status.success() {
            return Ok(None);
        }
        let listing = String::from_utf8(output.stderr).map_err(|_| {
            Error::Refused("a file name or flag is not valid UTF-8; rename it".into())
        })?;
        let mut compilations = commands(&listing);
        let Some(link) = compilations.pop_if(|last| last.first().is_some_and(|flag| flag == "-m"))
        else {
            return Ok(None);
        };
        let is_warning = |line: &&str| !line.starts_with(' ') && line.contains("warning: ");
        listing.lines().filter(is_warning).for_each(|warning| eprintln!("{warning}"));
        Ok(Some(Self { compilations, link }))
    }

    pub fn compile(&self, zig: &Zig) -> Result<()> {
        let run = |arguments: &Vec<String>| {
            process::run_grouped(zig.tool(&arguments[0]).args(&arguments[1..]))
        };
        // A command that makes no object makes the next one's input.
        let makes_object = |arguments: &Vec<String>| arguments.iter().any(|a| a == "-emit-obj");
        if self.compilations.len() > 1 && self.compilations.iter().all(makes_object) {
            self.compilations.iter().par_bridge().try_for_each(run)
        } else {
            self.compilations.iter().try_for_each(run)
        }
    }
}

/// A command is a line that starts with a space, quoted as for a shell.
fn commands(listing: &str) -> Vec<Vec<String>> {
    let lines = listing.lines().filter(|line| line.starts_with(" \""));
    let words = lines.filter_map(shlex::split).filter(|words| words.len() > 1);
    words.map(|words| words[1..].to_vec()).collect()
}

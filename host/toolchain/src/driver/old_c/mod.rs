//! What old C counts on from its linker. Weak symbols, which are merged, give both:
//!
//! - A variable may be defined in a header. WebAssembly objects have no common symbols, and clang
//!   crashes when asked for one.
//! - `inline` and `extern inline` have swapped meanings since GNU's C89, and a source does not say
//!   which it means. So a function that only one of the meanings defines is defined weakly.

mod assembly;
mod object;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::plan::Compilation;
use super::preludes;
use super::request::Request;
use crate::error::{At, Error, Result};
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{files, process};
pub use object::with_largest_variables;

const LIST_HEADERS: &str = "-header-include-file";

/// What the compiler made of one source file.
trait Unit: Sized {
    /// Arguments for the compiler, that override those of the plan.
    fn flags(merges_globals: bool) -> &'static [&'static str];
    fn read(bytes: Vec<u8>) -> Result<Self, String>;
    /// Those that it defines for other files, and not weakly.
    fn functions(&self) -> BTreeSet<String>;
    fn weakened(self, functions: &BTreeSet<String>, merges_globals: bool) -> Vec<u8>;
}

pub fn compile(
    zig: &Zig,
    request: &Request,
    planned: &Compilation,
    output: &Path,
    toolchain: &Toolchain,
) -> Result<()> {
    let scratch = files::scratch_folder()?;
    let job = Job { zig, request, planned, toolchain, scratch: scratch.path() };
    if !planned.is_for_link_time() {
        let object = job.run::<object::Object>()?;
        return fs::write(output, object).at(output);
    }
    // Bitcode can be changed only as text.
    let text = scratch.path().join("weakened.ll");
    files::write(&text, job.run::<assembly::Assembly>()?)?;
    let mut assembler = zig.tool("-cc1");
    assembler.args(["-triple", planned.value_of("-triple").unwrap_or_default()]);
    assembler.args(planned.arguments.iter().filter(|flag| flag.starts_with("-flto")));
    // With no passes at all there would be no summary, and `-flto=thin` would mean `-flto`.
    assembler.args(["-emit-llvm-bc", "-O0", "-x", "ir", "-o"]).arg(output);
    process::run_grouped(assembler.arg(text))
}

struct Job<'a> {
    zig: &'a Zig,
    request: &'a Request,
    planned: &'a Compilation,
    toolchain: &'a Toolchain,
    scratch: &'a Path,
}

impl Job<'_> {
    fn run<U: Unit>(&self) -> Result<Vec<u8>> {
        let merges_globals = self.request.merges_globals.unwrap_or(true);
        let output = self.scratch.join("unit");
        let asked_for = self.planned.value_of(LIST_HEADERS);
        let headers = asked_for.map_or_else(|| self.scratch.join("headers"), Into::into);
        let command = |more: &[OsString]| {
            let mut command = self.planned.command(self.zig);
            command.args(U::flags(merges_globals)).args(more).arg("-o").arg(&output);
            command
        };
        let read = || {
            U::read(fs::read(&output).at(&output)?).map_err(|cause| {
                Error::Refused(format!("cannot read what the compiler made: {cause}"))
            })
        };
        let mut first = command(&[]);
        let held = process::hold_errors(first.arg(LIST_HEADERS).arg(&headers))?;
        let own = preludes::for_errors(self.toolchain, &String::from_utf8_lossy(&held.stderr))?;
        if own.is_empty() || self.planned.source().is_none() {
            process::release_errors(&first, &held)?;
        } else {
            process::run_grouped(command(&own).arg(LIST_HEADERS).arg(&headers))?;
        }
        let (mut unit, mut inline) = (read()?, BTreeSet::new());
        if !self.request.chose_inline_meaning
            && self.planned.source().is_some()
            && self.sources(&headers).iter().any(|path| may_have_shared_inline(path))
            && process::capture(command(&own).arg("-fgnu89-inline"))?.status.success()
        {
            let (new, old) = (unit.functions(), read()?);
            inline = &new ^ &old.functions();
            if !old.functions().is_subset(&new) {
                unit = old;
            }
        }
        Ok(unit.weakened(&inline, merges_globals))
    }

    fn sources(&self, list_of_headers: &Path) -> Vec<PathBuf> {
        let list = fs::read_to_string(list_of_headers).unwrap_or_default();
        let mut sources: Vec<_> = list.lines().map(PathBuf::from).collect();
        sources.retain(|path| {
            !path.starts_with(self.toolchain.folder()) && !path.starts_with(self.zig.library(""))
        });
        sources.extend(self.planned.source().map(Into::into));
        sources
    }
}

/// A wrong yes costs only time.
fn may_have_shared_inline(source: &Path) -> bool {
    let bytes = fs::read(source).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let has_it = |line: &str| {
        let code =
            ["//", "/*"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(""));
        let words = || code.split(|letter: char| !letter.is_alphanumeric());
        words().any(|word| word == "inline") && !words().any(|word| word == "static")
    };
    text.contains("inline") && text.lines().any(has_it)
}

//! C++ that was written for an older standard, or for GCC's `-fpermissive`. No one set of flags
//! takes both that and today's, so a file that fails is tried again as an older dialect.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::plan::Compilation;
use super::preludes;
use crate::error::{At, Result};
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{files, process};

/// A member named with its class, a pointer cast to a small integer, and names in templates that
/// are looked up late.
const PERMISSIVE: &[&str] = &["-fms-extensions", "-fdelayed-template-parsing"];
const OLDER_STANDARDS: &[&str] = &["-std=gnu++14", "-std=gnu++98"];

/// Errors that [`PRELUDE`] may mend.
const FOR_THE_PRELUDE: &[&str] = &[
    "in namespace 'std'",
    "invalid operands to binary expression ('const",
    "undeclared identifier",
    "undefined template 'std::",
    "unknown type name",
];

/// What came with any header of an old GCC's library; and its sorting, which compared without `const`.
const PRELUDE: &str = "\
#pragma clang system_header
#include <algorithm>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <stdint.h>
#include <string>
#include <typeinfo>
#include <unistd.h>
#if __cplusplus >= 201103L
template <class T>
auto operator<(const T &one, const T &other)
    -> decltype(const_cast<T &>(one).operator<(const_cast<T &>(other))) {
    return const_cast<T &>(one).operator<(const_cast<T &>(other));
}
#endif
";

pub fn compile(toolchain: &Toolchain, zig: &Zig, planned: &Compilation) -> Result<()> {
    let mut command = planned.command(zig);
    let first = process::hold_errors(&mut command)?;
    let errors = String::from_utf8_lossy(&first.stderr);
    if !first.status.success()
        && !errors.contains("file not found")
        && let Some(source) = planned.source()
    {
        let scratch = files::scratch_folder()?;
        let mended = without_constructor_calls(&errors, source, scratch.path())?;
        let mut own = preludes::for_errors(toolchain, &errors)?;
        own.extend(past_a_version_file(&errors, scratch.path())?);
        // Such a file may well be new C++, which the older standards would refuse.
        if !own.is_empty() {
            let mut again = planned.command(zig);
            let output = process::hold_errors(again.args(&own))?;
            if output.status.success() {
                return process::release_errors(&again, &output);
            }
        }
        let chosen = planned.arguments.iter().rfind(|flag| flag.starts_with("-std="));
        let standards = chosen.map_or(OLDER_STANDARDS.to_vec(), |flag| vec![flag]);
        // It comes last, since its names can clash with the file's own.
        let mut preludes = vec![Vec::new()];
        if FOR_THE_PRELUDE.iter().any(|error| errors.contains(error)) {
            preludes.push(preludes::included_first(toolchain, PRELUDE)?);
        }
        for (prelude, standard) in preludes
            .iter()
            .flat_map(|prelude| standards.iter().map(move |standard| (prelude, standard)))
        {
            let mut older = planned.command(zig);
            older.args(PERMISSIVE).arg(standard).args(&own).args(prelude).args(&mended);
            let output = process::hold_errors(&mut older)?;
            if output.status.success() {
                let more = if prelude.is_empty() { "" } else { ", with the usual headers" };
                eprintln!(
                    "note: {source} is old C++, and was compiled leniently as {standard}{more}"
                );
                return process::release_errors(&older, &output);
            }
        }
    }
    process::release_errors(&command, &first)
}

/// libc++'s headers include `<version>`, as GCC's do not, and so find a project's note of its own
/// version in a `-I` folder. These arguments have the search go on past it.
fn past_a_version_file(errors: &str, scratch: &Path) -> Result<Vec<OsString>> {
    let files = errors.lines().filter(|line| line.contains(": error: "));
    let mut files = files.filter_map(|line| line.split(':').next());
    let Some(note) = files.find(|file| Path::new(file).ends_with("version")) else {
        return Ok(Vec::new());
    };
    let stand_in = scratch.join("version");
    files::write(&stand_in, "#pragma clang system_header\n#include_next <version>\n")?;
    Ok(vec!["-remap-file".into(), format!("{note};{}", stand_in.display()).into()])
}

/// GCC reads the expression `Log::Log(text)` as `Log(text)`, and clang has no flag for that. These
/// arguments have it read a copy of the source in which the first name is blank.
fn without_constructor_calls(errors: &str, source: &str, scratch: &Path) -> Result<Vec<String>> {
    let place = |error: &str| {
        let (_, error) = error.split_once(&format!("{source}:"))?;
        let name =
            error.split_once("qualified reference to '")?.1.split_once("' is a constructor")?.0;
        Some((error.split(':').next()?.parse::<usize>().ok()?, name.to_owned()))
    };
    let places: Vec<_> = errors.lines().filter_map(place).collect();
    if places.is_empty() {
        return Ok(Vec::new());
    }
    let mut text = fs::read(source).at(source)?;
    for (line, number) in text.split_mut(|&byte| byte == b'\n').zip(1..) {
        for (_, name) in places.iter().filter(|place| place.0 == number) {
            let call = format!("{name}::{name}");
            if let Some(at) = line.windows(call.len()).position(|part| part == call.as_bytes()) {
                line[at..][..name.len() + 2].fill(b' ');
            }
        }
    }
    let copy = scratch.join("mended.cpp");
    files::write(&copy, text)?;
    Ok(vec!["-remap-file".into(), format!("{source};{}", copy.display())])
}

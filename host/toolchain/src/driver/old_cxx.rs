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
        let mended = with_mended_source(&errors, source, scratch.path())?;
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

/// What clang has no flag for. These arguments have it read a mended copy of the source.
fn with_mended_source(errors: &str, source: &str, scratch: &Path) -> Result<Vec<String>> {
    let mistake = |error| {
        let (_, error) = str::split_once(error, &format!("{source}:"))?;
        let mut numbers = error.split(':').map(|number| number.parse::<usize>().ok());
        Some((numbers.next()??, numbers.next()??, Mistake::in_message(error, errors)?))
    };
    let mut mistakes: Vec<_> = errors.lines().filter_map(mistake).collect();
    if mistakes.is_empty() {
        return Ok(Vec::new());
    }
    // From the end, so that one mend does not move the next one's place.
    mistakes.sort_by_key(|&(line, column, _)| std::cmp::Reverse((line, column)));
    mistakes.dedup();
    let text = fs::read(source).at(source)?;
    let mut lines: Vec<_> = text.split(|&byte| byte == b'\n').map(<[u8]>::to_vec).collect();
    for (number, column, mistake) in mistakes {
        if let Some(line) = lines.get_mut(number.wrapping_sub(1)) {
            mistake.mend(line, column.saturating_sub(1));
        }
    }
    let copy = scratch.join("mended.cpp");
    files::write(&copy, lines.join(&b'\n'))?;
    Ok(vec!["-remap-file".into(), format!("{source};{}", copy.display())])
}

#[derive(PartialEq)]
enum Mistake<'a> {
    /// GCC reads the expression `Log::Log(text)` as `Log(text)`.
    ConstructorCall(&'a str),
    /// The game had the name, such as `end` or `array`, before `std` did.
    TakenByStd(&'a str),
    /// `pointer > 0`.
    OrderedWithNull,
}

impl<'a> Mistake<'a> {
    fn in_message(error: &'a str, errors: &str) -> Option<Self> {
        let name = |before, after| Some(error.split_once(before)?.1.split_once(after)?.0);
        let is_in_std = |name: &&str| {
            let mut candidates = errors.lines().filter(|line| line.contains("lookup is 'std::"));
            candidates.any(|line| line.ends_with(&format!("::{name}'")))
        };
        let is_ordered = error.contains("ordered comparison between pointer and zero");
        (name("qualified reference to '", "' is a constructor").map(Self::ConstructorCall))
            .or(name("reference to '", "' is ambiguous").filter(is_in_std).map(Self::TakenByStd))
            .or(is_ordered.then_some(Self::OrderedWithNull))
    }

    fn mend(&self, line: &mut Vec<u8>, at: usize) {
        let rest = line.get(at..).unwrap_or_default();
        match self {
            Self::ConstructorCall(name) => {
                let call = format!("{name}::{name}");
                if let Some(at) = line.windows(call.len()).position(|part| part == call.as_bytes())
                {
                    line[at..][..name.len() + 2].fill(b' ');
                }
            }
            Self::TakenByStd(name) if rest.starts_with(name.as_bytes()) => {
                line.splice(at..at, *b" ::");
            }
            Self::OrderedWithNull if rest.starts_with(b">") && !rest.starts_with(b">=") => {
                line.splice(at..=at, *b"!=");
            }
            _ => {}
        }
    }
}

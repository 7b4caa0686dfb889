//! Where the compiler's messages show that a file counts on an older libc, it is compiled again after
//! a few lines that make ours look like that one.

use std::ffi::OsString;
use std::path::Path;

use crate::build_tool::is_check;
use crate::error::Result;
use crate::files;
use crate::toolchain::{Toolchain, keyed};

/// Games define these for themselves, since they came late to glibc. Some of configure's checks count
/// on other clashes, so those are left.
const LATECOMERS: &[(&str, &[&str])] = &[
    ("math.h", &["log2", "round", "roundf", "trunc"]),
    ("stdio.h", &["getdelim", "getline"]),
    ("string.h", &["stpcpy", "strcasestr", "strlcat", "strlcpy", "strndup", "strnlen"]),
];

/// glibc's headers bring each other in, as `libintl.h` does `locale.h`, and games count on that.
const BROUGHT_IN: &[(&str, &[&str])] = &[
    ("limits.h", &["NAME_MAX", "PATH_MAX"]),
    ("locale.h", &["LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LC_NUMERIC"]),
];

/// On Linux a `time_t` is a `long`. Here it is wider, and `time` would write past the end of one.
const TIME_IN_A_LONG: &str = "\
#pragma clang system_header
#include <time.h>
#ifdef __cplusplus
template <class T> time_t time(T *at) { return *at = time(0); }
template <class T> tm *localtime(const T *at) { time_t wide = *at; return localtime(&wide); }
template <class T> tm *gmtime(const T *at) { time_t wide = *at; return gmtime(&wide); }
template <class T> char *ctime(const T *at) { time_t wide = *at; return ctime(&wide); }
#else
static __inline time_t __time_narrow(void *at) { return *(int *)at = time(0); }
#define time(at) _Generic(at, long *: __time_narrow, unsigned long *: __time_narrow, \\
    int *: __time_narrow, unsigned *: __time_narrow, default: time)(at)
#define localtime(at) localtime(&(time_t){*(at)})
#define gmtime(at) gmtime(&(time_t){*(at)})
#define ctime(at) ctime(&(time_t){*(at)})
#endif
";

/// Arguments for the compiler, or none if its errors and warnings tell of nothing that this mends.
pub fn for_errors(toolchain: &Toolchain, errors: &str) -> Result<Vec<OsString>> {
    let clashes = |name: &&&str| {
        let kinds = ["error: conflicting types for", "error: static declaration of"];
        kinds.iter().any(|kind| errors.contains(&format!("{kind} '{name}'")))
    };
    let mut prelude = String::new();
    if refuses_the_system(errors) {
        prelude += "#define __linux__ 1\n";
    }
    for (header, names) in LATECOMERS {
        let names: Vec<_> = names.iter().filter(clashes).collect();
        prelude.extend(names.iter().map(|name| format!("#define {name} __libc_{name}\n")));
        prelude.extend(names.first().map(|_| format!("#include <{header}>\n")));
        prelude.extend(names.iter().map(|name| format!("#undef {name}\n")));
    }
    let is_unknown = |name: &&str| {
        let kinds = ["error: use of undeclared identifier", "error: unknown type name"];
        kinds.iter().any(|kind| errors.contains(&format!("{kind} '{name}'")))
    };
    let forgotten = BROUGHT_IN.iter().filter(|(_, names)| names.iter().any(is_unknown));
    prelude.extend(forgotten.map(|(header, _)| format!("#include <{header}>\n")));
    let is_mismatch =
        |line: &str| line.contains("incompatible pointer") || line.contains("no known conversion");
    if errors.lines().any(|line| is_mismatch(line) && line.contains("time_t *'")) {
        prelude += TIME_IN_A_LONG;
    }
    if prelude.is_empty() { Ok(Vec::new()) } else { included_first(toolchain, &prelude) }
}

/// A header that has a branch for each system that it knows, and an `#error` for the rest, is best served
/// by Linux's. But a build system's checks ask in that way what the system is.
fn refuses_the_system(errors: &str) -> bool {
    let is_directive = |line: &str| {
        let directive = line.split_once(" | ").and_then(|(_, code)| code.trim().strip_prefix('#'));
        directive.is_some_and(|rest| rest.trim_start().starts_with("error"))
    };
    let mut places = errors.lines().filter_map(|line| Some(line.split_once(": error: ")?.0));
    errors.lines().any(is_directive)
        && !places.any(|place| is_check(place.as_ref()))
        && !std::env::current_dir().is_ok_and(|here| is_check(&here))
}

/// The file is kept, since a makefile may note that an object depends on it.
pub fn included_first(toolchain: &Toolchain, text: &str) -> Result<Vec<OsString>> {
    let write = |item: &Path| files::write(&item.join("prelude.h"), text);
    let item = toolchain.item(&keyed("prelude", [text]), write)?;
    Ok(vec!["-include".into(), item.join("prelude.h").into()])
}

//! What makes a bare clang compile for Brinebox.

use std::ffi::OsString;
use std::path::Path;

use crate::embedded;
use crate::error::Result;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;

const CODE_GENERATION: &[&str] = &[
    // With these, any object can go into a threaded game, so libraries are built only once.
    "-matomics",
    "-mbulk-memory",
    // setjmp and C++ exceptions, in the standard encoding: the only one that wasmtime runs.
    "-fwasm-exceptions",
    "-mllvm",
    "-wasm-enable-sjlj",
    "-mllvm",
    "-wasm-use-legacy-eh=false",
    // Or even a choice between two values becomes an indirect jump, which costs Doom a tenth.
    "-mllvm",
    "-jump-table-density=40",
];

const DEFINITIONS: &[&str] = &[
    "__BRINEBOX__",
    "_WASI_EMULATED_GETPID",
    "_WASI_EMULATED_MMAN",
    "_WASI_EMULATED_PROCESS_CLOCKS",
    "_WASI_EMULATED_SIGNAL",
    // Zig's copy of libc++ has no configuration header.
    "_LIBCPP_ABI_NAMESPACE=__1",
    "_LIBCPP_ABI_VERSION=1",
    "_LIBCPP_ASSERTION_SEMANTIC_DEFAULT=_LIBCPP_ASSERTION_SEMANTIC_HARDENING_DEPENDENT",
    "_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS",
    "_LIBCPP_HARDENING_MODE_DEFAULT=_LIBCPP_HARDENING_MODE_NONE",
    "_LIBCPP_HAS_FILESYSTEM",
    "_LIBCPP_HAS_LOCALIZATION",
    "_LIBCPP_HAS_MONOTONIC_CLOCK",
    "_LIBCPP_HAS_MUSL_LIBC",
    "_LIBCPP_HAS_RANDOM_DEVICE",
    "_LIBCPP_HAS_TERMINAL",
    "_LIBCPP_HAS_THREADS",
    "_LIBCPP_HAS_THREAD_API_PTHREAD",
    "_LIBCPP_HAS_UNICODE",
    "_LIBCPP_HAS_WIDE_CHARACTERS",
    "_LIBCPP_PSTL_BACKEND_SERIAL",
    "_LIBCXXABI_DISABLE_VISIBILITY_ANNOTATIONS",
];

const CXX_HEADERS: &[&str] = &["libcxx/include", "libcxxabi/include"];
const C_HEADERS: &[&str] = &["include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl"];

/// The flags of every compilation.
pub fn flags(toolchain: &Toolchain, zig: &Zig, target: Target) -> Result<Vec<OsString>> {
    let mut flags: Vec<OsString> = vec![format!("--target={}", target.triple()).into()];
    if target == Target::Threaded {
        flags.push("-pthread".into());
    }
    flags.extend(CODE_GENERATION.iter().map(Into::into));
    flags.extend(DEFINITIONS.iter().map(|definition| format!("-D{definition}").into()));
    flags.push("-nostdinc".into());
    flags.extend(CXX_HEADERS.iter().map(|path| joined("-cxx-isystem", &zig.library(path))));
    flags.push(joined("-idirafter", &embedded::LIBC_HEADERS.unpacked(toolchain)?));
    flags.extend(C_HEADERS.iter().map(|path| joined("-idirafter", &zig.library(path))));
    Ok(flags)
}

/// The flags by which the compiler reads `other` wherever it would read `file`.
pub fn read_instead(file: &Path, other: &Path) -> [OsString; 4] {
    let mut pair = OsString::from(file);
    pair.push(joined(";", other));
    ["-Xclang".into(), "-remap-file".into(), "-Xclang".into(), pair]
}

/// These flags, marked so that clang does not warn if a command has no use for them.
pub fn if_needed(flags: impl IntoIterator<Item: Into<OsString>>) -> Vec<OsString> {
    let (start, end) = ("--start-no-unused-arguments".into(), "--end-no-unused-arguments".into());
    [start].into_iter().chain(flags.into_iter().map(Into::into)).chain([end]).collect()
}

/// A flag with a path attached, as in `-Ipath`.
pub fn joined(flag: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(flag);
    argument.push(path);
    argument
}

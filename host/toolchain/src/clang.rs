//! What makes a bare clang compile for Brinebox.

use std::ffi::OsString;
use std::path::Path;

use crate::zig::Zig;

const CODE_GENERATION: &[&str] = &[
    "--target=wasm32-wasip1",
    // With these, any object can go into a threaded game, so libraries are built only once.
    "-matomics",
    "-mbulk-memory",
    // setjmp and C++ exceptions, in the standard encoding: the only one that wasmtime runs.
    "-fwasm-exceptions",
    "-mllvm",
    "-wasm-enable-sjlj",
    "-mllvm",
    "-wasm-use-legacy-eh=false",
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

/// The flags of every compilation. `overlays` are searched just before libc's headers.
pub fn flags(zig: &Zig, overlays: &[&Path]) -> Vec<OsString> {
    let mut flags: Vec<OsString> = CODE_GENERATION.iter().map(Into::into).collect();
    flags.extend(DEFINITIONS.iter().map(|definition| format!("-D{definition}").into()));
    flags.push("-nostdinc".into());
    flags.extend(CXX_HEADERS.iter().map(|path| joined("-cxx-isystem", &zig.library(path))));
    flags.extend(overlays.iter().map(|path| joined("-idirafter", path)));
    flags.extend(C_HEADERS.iter().map(|path| joined("-idirafter", &zig.library(path))));
    flags
}

/// A flag with a path attached, as in `-Ipath`.
pub fn joined(flag: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(flag);
    argument.push(path);
    argument
}

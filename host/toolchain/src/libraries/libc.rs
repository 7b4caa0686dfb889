//! What Rust's copy of wasi-libc lacks: its optional parts, and our own fill-ins.

use std::path::PathBuf;

use super::Recipe;
use crate::clang::{self, joined};
use crate::error::Result;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{embedded, files};

const OPTIONAL_PARTS: &[&str] = &[
    "libc-bottom-half/clocks/clock.c",
    "libc-bottom-half/clocks/getrusage.c",
    "libc-bottom-half/clocks/times.c",
    "libc-bottom-half/getpid/getpid.c",
    "libc-top-half/musl/src/setjmp/wasm32/rt.c",
];

const LONG_DOUBLE_PARTS: &[&str] = &[
    "internal/floatscan.c",
    "stdio/vfprintf.c",
    "stdio/vfscanf.c",
    "stdio/vfwprintf.c",
    "stdlib/strtod.c",
    "stdlib/wcstod.c",
];

pub fn fill_ins(toolchain: &Toolchain, zig: &Zig, target: Target) -> Result<PathBuf> {
    let wasi_libc = zig.library("libc/wasi");
    let mut flags = clang::flags(toolchain, zig, target)?;
    flags.extend(["-O2", "-std=gnu23", "-D_GNU_SOURCE"].map(Into::into));
    flags.push(joined("-I", &wasi_libc.join("libc-bottom-half/cloudlibc/src")));
    flags.push(joined("-I", &wasi_libc));
    let ours = embedded::LIBC_SOURCES.unpacked(toolchain)?;
    let mut sources = files::with_extension(&ours, &["c", "s"])?;
    sources.extend(OPTIONAL_PARTS.iter().map(|path| wasi_libc.join(path)));
    Recipe { name: "libfillins", is_slow: false, flags, sources }.archive(toolchain, zig)
}

/// A printf and scanf that know `long double`. wasi-libc's own abort at one, asking for this library.
pub fn long_double_io(toolchain: &Toolchain, zig: &Zig, target: Target) -> Result<PathBuf> {
    let top_half = zig.library("libc/wasi/libc-top-half");
    let musl = zig.library("libc/musl");
    let mut flags = clang::flags(toolchain, zig, target)?;
    flags.push("-O2".into());
    for folder in ["musl/src/include", "musl/src/internal", "musl/arch/wasm32", "headers/private"] {
        flags.push(joined("-I", &top_half.join(folder)));
    }
    for folder in ["src/include", "src/internal", "arch/generic"] {
        flags.push(joined("-I", &musl.join(folder)));
    }
    let sources = LONG_DOUBLE_PARTS.iter().map(|path| top_half.join("musl/src").join(path));
    let name = "libc-printscan-long-double";
    Recipe { name, is_slow: false, flags, sources: sources.collect() }.archive(toolchain, zig)
}

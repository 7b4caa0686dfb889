//! What wasi-libc lacks: its optional parts, and our own fill-ins.

use std::path::PathBuf;

use super::Recipe;
use crate::error::Result;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{clang, embedded, files};

/// Rust's copy of wasi-libc comes without these.
const OPTIONAL_PARTS: &[&str] = &[
    "libc-bottom-half/clocks/clock.c",
    "libc-bottom-half/clocks/getrusage.c",
    "libc-bottom-half/clocks/times.c",
    "libc-bottom-half/getpid/getpid.c",
    "libc-bottom-half/mman/mman.c",
    "libc-top-half/musl/src/setjmp/wasm32/rt.c",
];

pub fn fill_ins(toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
    let headers = embedded::LIBC_HEADERS.unpacked(toolchain)?;
    let mut flags = clang::flags(zig, &[&headers]);
    flags.push(clang::joined("-I", &zig.library("libc/wasi/libc-bottom-half/cloudlibc/src")));
    flags.push("-O2".into());
    let mut sources = files::entries(&embedded::LIBC_SOURCES.unpacked(toolchain)?)?;
    sources.extend(OPTIONAL_PARTS.iter().map(|path| zig.library("libc/wasi").join(path)));
    Recipe { name: "libfillins", announcement: None, flags, sources }.archive(toolchain, zig)
}

//! What Rust's copy of wasi-libc lacks: its optional parts, and our own fill-ins.

use std::ffi::OsString;
use std::path::PathBuf;

use super::Recipe;
use crate::clang::{self, joined};
use crate::error::Result;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{embedded, files};

const OPTIONAL_PARTS: &[&str] =
    &["libc-bottom-half/getpid/getpid.c", "libc-top-half/musl/src/setjmp/wasm32/rt.c"];

const WITH_LONG_DOUBLE: &[&str] = &["strtold", "vfprintf", "vfscanf", "vfwprintf", "wcstold"];

pub fn fill_ins(toolchain: &Toolchain, zig: &Zig, target: Target) -> Result<PathBuf> {
    let wasi_libc = zig.library("libc/wasi");
    let mut flags = clang::flags(toolchain, zig, target)?;
    flags.extend(["-O2", "-std=gnu23", "-D_GNU_SOURCE"].map(Into::into));
    flags.push(joined("-I", &wasi_libc.join("libc-bottom-half/cloudlibc/src")));
    flags.push(joined("-I", &wasi_libc));
    flags.push(joined("-I", &embedded::HEADERS.unpacked(toolchain)?));
    let ours = embedded::LIBC_SOURCES.unpacked(toolchain)?;
    let mut sources = files::with_extension(&ours, &["c", "s"])?;
    sources.extend(files::with_extension(&ours.join("alone"), &["c"])?);
    sources.extend(OPTIONAL_PARTS.iter().map(|path| wasi_libc.join(path)));
    Recipe { name: "libfillins", is_slow: false, flags, sources }.archive(toolchain, zig)
}

/// Linker arguments for a printf and scanf that know `long double`. wasi-libc's own abort at one.
pub fn long_double_io(toolchain: &Toolchain, zig: &Zig, target: Target) -> Result<Vec<OsString>> {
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
    flags.push(joined("-I", &top_half.join("musl/src")));
    let folder = embedded::LIBC_SOURCES.unpacked(toolchain)?.join("long_double");
    let (name, sources) = ("liblongdouble", files::with_extension(&folder, &["c"])?);
    let archive = Recipe { name, is_slow: false, flags, sources }.archive(toolchain, zig)?;
    let wraps = WITH_LONG_DOUBLE.iter().map(|function| format!("--wrap={function}").into());
    Ok(wraps.chain([archive.into()]).collect())
}

//! The C++ standard library, with its exception runtime, from the sources that come with Zig.

use std::ffi::OsString;
use std::path::PathBuf;

use super::Recipe;
use crate::clang::{self, joined};
use crate::error::Result;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{embedded, files};

const SOURCE_FOLDERS: &[&str] =
    &["libcxx/src", "libcxx/src/filesystem", "libcxx/src/ryu", "libcxxabi/src"];

/// Each is an alternative to something that another file, or the compiler's builtins, define.
const LEFT_OUT: &[&str] = &["cxa_noexception.cpp", "int128_builtins.cpp", "new.cpp"];

const FLAGS: &[&str] = &[
    "-O2",
    "-DNDEBUG",
    "-DLIBC_NAMESPACE=libcxx_borrowed",
    "-DLIBCXX_BUILDING_LIBCXXABI",
    "-D_LIBCPP_BUILDING_LIBRARY",
    "-D_LIBCXXABI_BUILDING_LIBRARY",
];

pub fn standard_library(toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
    let mut flags = clang::flags(toolchain, zig, Target::SingleThreaded)?;
    flags.extend(FLAGS.iter().map(Into::into));
    flags.push("-std=gnu++23".into());
    flags.extend(["libcxx/src", "libcxx/libc"].map(|folder| joined("-I", &zig.library(folder))));
    let mut sources = Vec::new();
    for folder in SOURCE_FOLDERS {
        sources.extend(files::with_extension(&zig.library(folder), &["cpp"])?);
    }
    sources.retain(|source| !LEFT_OUT.iter().any(|name| source.ends_with(name)));
    Recipe { name: "libc++", is_slow: true, flags, sources }.archive(toolchain, zig)
}

pub fn unwinder(toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
    let mut flags = clang::flags(toolchain, zig, Target::SingleThreaded)?;
    flags.extend(["-O2", "-DNDEBUG", "-D_LIBUNWIND_HIDE_SYMBOLS"].map(Into::into));
    flags.push(joined("-I", &zig.library("libunwind/include")));
    let sources = vec![zig.library("libunwind/src/Unwind-wasm.c")];
    Recipe { name: "libunwind", is_slow: false, flags, sources }.archive(toolchain, zig)
}

/// Linker arguments that have an uncaught exception reported.
pub fn main_guard(toolchain: &Toolchain, zig: &Zig) -> Result<[OsString; 2]> {
    let mut flags = clang::flags(toolchain, zig, Target::SingleThreaded)?;
    flags.push("-O2".into());
    let sources = vec![embedded::LIBC_SOURCES.unpacked(toolchain)?.join("main_exceptions.cpp")];
    let recipe = Recipe { name: "libmainguard", is_slow: false, flags, sources };
    Ok(["--wrap=__main_void".into(), recipe.archive(toolchain, zig)?.into()])
}

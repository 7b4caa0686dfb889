//! `ld`, which makefiles call only to merge objects into one, with `-r`.
//!
//! wasm-ld cannot merge objects that use a thread's own variable from elsewhere, such as `errno` or
//! the state of C++ exceptions. So the result is a bundle: an archive under the name of an object.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::output_of;
use crate::driver::shared_library::ARCHIVE;
use crate::error::{At, Result};
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{files, process};

pub fn run(toolchain: &Toolchain, arguments: &[OsString]) -> Result<()> {
    let zig = Zig::obtain(toolchain)?;
    let merges = arguments.iter().any(|flag| flag == "-r" || flag == "--relocatable");
    let Some(output) = output_of(arguments, true).filter(|_| merges) else {
        return process::run(zig.tool("wasm-ld").args(arguments));
    };
    // A careless makefile runs one rule twice at once, and `ar` adds to what is there.
    let unfinished = output.with_extension(std::process::id().to_string());
    let inputs = arguments.iter().filter(|path| Path::new(path).is_file() && **path != output);
    // With `L`, the members of another bundle are added, and not the bundle itself.
    process::run(zig.tool("ar").arg("qcsL").arg(&unfinished).args(inputs))?;
    fs::rename(unfinished, &output).at(output)
}

/// As with a merged object, all of a bundle is linked, whether or not anything refers to it.
pub fn with_whole_bundles(arguments: Vec<OsString>) -> Vec<OsString> {
    let whole = |argument: OsString| {
        let path = Path::new(&argument);
        match files::has_extension(path, &["o"]) && files::start_of(path).starts_with(ARCHIVE) {
            true => vec!["-Wl,--whole-archive".into(), argument, "-Wl,--no-whole-archive".into()],
            false => vec![argument],
        }
    };
    arguments.into_iter().flat_map(whole).collect()
}

//! What a file in a project is for.

use std::path::Path;

use super::game_folder::LIST_OF_FILES;
use crate::build_tool::runnable;
use crate::files;

pub const ELF: &[u8] = b"\x7fELF";

/// How objects, libraries and programs start: ELF, WebAssembly, archives, Mach-O, bitcode,
/// precompiled headers, and our own. An extension would not do, since `.obj` and `.bin` are often data.
const COMPILED: &[&[u8]] = &[
    ELF,
    b"\0asm",
    b"!<arch>\n",
    b"!<thin>\n",
    b"\xcf\xfa\xed\xfe",
    b"BC\xc0\xde",
    b"gpch",
    b"CPCH",
    runnable::HEADING,
];

const CODE: &[&str] = &["C", "c", "c++", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx", "inl", "rs"];

#[rustfmt::skip]
const BUILD_EXTENSIONS: &[&str] = &[
    "Po", "S", "ac", "am", "asm", "cbp", "d", "dll", "exe", "in", "inc", "l", "la", "lo", "m", "m4", "mk",
    "mm", "ninja", "orig", "pdb", "rc", "s", "sh", "sln", "vcproj", "vcxproj", "y",
];
#[rustfmt::skip]
const BUILD_NAMES: &[&str] = &[
    "CMakeCache.txt", "CMakeLists.txt", "Cargo.lock", "Cargo.toml", "Thumbs.db", "brinebox.toml",
    "compile_commands.json", "config.log", "config.status", "configure", "flags.txt",
    "install_manifest.txt", "meson.build", "meson_options.txt",
];
const BUILD_FOLDERS: &[&str] =
    &["CMakeFiles", "CVS", "autom4te.cache", "meson-info", "meson-logs", "meson-private"];
const OUTPUT_MARKS: &[&str] = &["CACHEDIR.TAG", "meson-private", LIST_OF_FILES];

pub fn is_code(path: &Path) -> bool {
    files::has_extension(path, CODE)
}

pub fn is_compiled(path: &Path) -> bool {
    let start = files::start_of(path);
    COMPILED.iter().any(|magic| start.starts_with(magic)) || runnable::is_wrapper(path)
}

/// Whether a folder is what some build has made.
pub fn is_output(folder: &Path) -> bool {
    let has = |name: &str| folder.join(name).exists();
    OUTPUT_MARKS.iter().copied().any(has) || has("CMakeCache.txt") && !has("CMakeLists.txt")
}

pub fn is_make_rule(path: &Path) -> bool {
    let name = files::name_of(path).to_lowercase();
    name.contains("makefile") || name.starts_with("configure") || name.ends_with(".mk")
}

/// Whether a game could see this folder, and want anything in it.
pub fn may_hold_data(folder: &Path) -> bool {
    let name = files::name_of(folder);
    !name.starts_with('.') && !BUILD_FOLDERS.contains(&&*name)
}

pub fn is_surely_source(path: &Path) -> bool {
    let name = files::name_of(path);
    name.ends_with('~')
        || name.to_lowercase().contains("makefile")
        || BUILD_NAMES.contains(&&*name)
        || is_code(path)
        || files::has_extension(path, &["cmake"])
}

/// Whether it is neither the project's code nor, by the look of it, a part of its build.
pub fn may_be_data(path: &Path) -> bool {
    // A picture or a level may have one of these extensions by chance; those are not text.
    let is_text = || files::start_of(path).iter().take(8).all(|byte| (9..127).contains(byte));
    let is_windows_program = || files::start_of(path).starts_with(b"MZ");
    let is_of_the_build =
        files::has_extension(path, BUILD_EXTENSIONS) && (is_text() || is_windows_program());
    !is_surely_source(path) && !is_of_the_build && !is_compiled(path)
}

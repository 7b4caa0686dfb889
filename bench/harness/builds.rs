//! Builds the programs in `bench/guests`, for Brinebox and natively, with the same flags.

use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{binary, finish, repository, target_directory};

/// Those of `brinebox build --preset release`, with [`SIMD`], which native code has anyway.
const RELEASE: &[&str] = &["-O2", "-flto", "-DNDEBUG", "-Wl,--strip-debug"];
pub const SIMD: &str = "-msimd128";

/// What outlasts a run: the builds, Emscripten, the table and the chart.
pub fn folder() -> PathBuf {
    let folder = target_directory().join("bench");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn source(path: &str) -> PathBuf {
    repository().join("bench").join(path)
}

pub fn text(path: &Path) -> &str {
    path.to_str().expect("the paths are UTF-8")
}

/// `guests/NAME.c` as a module.
pub fn wasm(name: &str, flags: &[&str]) -> PathBuf {
    compile(Command::new(binary()).args(["cc", SIMD]).args(flags), name, &format!("{name}.wasm"))
}

/// `guests/NAME.c` as a program, built by the system's compiler.
pub fn native(name: &str, flags: &[&str]) -> PathBuf {
    let mut compiler = Command::new("cc");
    stand_in_for_player(&mut compiler, "peers/native_screen.c");
    compile(compiler.args(flags), name, name)
}

/// Adds what a build needs in order to run without Brinebox.
pub fn stand_in_for_player(compiler: &mut Command, screen: &str) {
    compiler.arg("-I").arg(repository().join("guest-sdk/c/include"));
    // Leaves out the one header that needs WASI.
    compiler.arg("-DBRINEBOX_LOOP_H");
    compiler.args([source("peers/no_devices.c"), source(screen)]);
}

pub fn compile(compiler: &mut Command, name: &str, output: &str) -> PathBuf {
    let output = folder().join(output);
    compiler.args(RELEASE).arg(source(&format!("guests/{name}.c")));
    finish(compiler.arg("-o").arg(&output)).ok();
    output
}

//! The build script. It lies here so that `brinebox new` copies it with the rest.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

fn main() {
    // For `brinebox-toolchain`, which embeds these files.
    println!("cargo::metadata=root={}", env::var("CARGO_MANIFEST_DIR").unwrap());
    println!("cargo::rerun-if-changed=src/build.rs");
    let is_for_player = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "wasi");
    if is_for_player && env::var_os("CARGO_FEATURE_GL").is_some() {
        link_encoder();
    }
}

/// OpenGL's encoder is C, which `brinebox` compiles once and keeps.
fn link_encoder() {
    let mut command = Command::new(env::var_os("BRINEBOX").unwrap_or("brinebox".into()));
    command.args(["ports", "--archives", "brinebox_gl"]).stderr(Stdio::inherit());
    let Some(output) = command.output().ok().filter(|output| output.status.success()) else {
        println!(
            "cargo::error=cannot run `brinebox ports --archives brinebox_gl`, which the `gl` \
             feature needs; put brinebox on PATH, or use `brinebox build`"
        );
        return;
    };
    for archive in String::from_utf8_lossy(&output.stdout).lines().map(Path::new) {
        let (Some(folder), Some(name)) = (archive.parent(), archive.file_name()) else { continue };
        println!("cargo::rerun-if-changed={}", archive.display());
        println!("cargo::rustc-link-search=native={}", folder.display());
        println!("cargo::rustc-link-lib=static:+verbatim={}", name.display());
    }
}

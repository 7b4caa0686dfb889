//! Compiles the browser player to WebAssembly, and lists it with its JavaScript for embedding.
//!
//! Cargo builds for one target at a time, so this runs another cargo, on a small workspace
//! that it writes in `OUT_DIR`. That works in a checkout and from packaged crates alike.

mod bundle;
mod ordering;
mod streams;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use libdeflater::{CompressionLvl, Compressor};

const TARGET: &str = "wasm32-unknown-unknown";
/// Each module's crate, its file, and whether it can replay a recording.
const MODULES: [(&str, &str, bool); 2] =
    [("play", "core.bin", false), ("replay", "replay/core.bin", true)];
/// The scripts that a browser loads as modules. Each is bundled with what it imports.
const ENTRIES: [&str; 5] =
    ["gl/main.js", "page/element.js", "touch/controls.js", "worker/main.js", "worker/thread.js"];
const LONE_SCRIPTS: [&str; 4] =
    ["audio/worklet.js", "inline/head-start.js", "serve/watch.js", "service/worker.js"];

/// Core changes all the time in development, so there the build is incremental and light. Decoding
/// and hashing set the speed of a download, so they are always fast.
const PROFILES: &str = r#"
[profile.dev]
opt-level = 1
debug = false
strip = true
panic = "abort"
package.ruzstd = { opt-level = 3, debug-assertions = false, overflow-checks = false }
package.sha2 = { opt-level = 3, debug-assertions = false, overflow-checks = false }

[profile.release]
opt-level = "z"
lto = true
codegen-units = 1
strip = true
panic = "abort"
package.ruzstd.opt-level = 3
package.sha2.opt-level = 3
"#;

fn main() -> ExitCode {
    let Err(error) = embed() else { return ExitCode::SUCCESS };
    println!("cargo::error=cannot build the browser player: {error}");
    ExitCode::FAILURE
}

fn embed() -> io::Result<()> {
    let [web, core, rewrite] =
        ["ROOT", "CORE", "REWRITE"].map(|name| path_in(&format!("DEP_BRINEBOX_WEB_{name}")));
    let out = path_in("OUT_DIR");
    for source in [&web, &core, &rewrite] {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let mut files = Vec::new();
    // Clippy checks the player's source where it stands, and has no use for the modules.
    if !cfg!(clippy) {
        let built = compile(&web, &core, &rewrite, &out.join("player"), is_release)?;
        for (name, file, _) in MODULES {
            let module = fs::read(built.join(name).with_extension("wasm"))?;
            files.push((file, compress(&module, is_release)?));
        }
    }
    let scripts = web.join("js");
    for name in ENTRIES {
        files.push((name, bundle::bundle(&scripts, name)?.into()));
    }
    for name in LONE_SCRIPTS {
        files.push((name, bundle::shortened(&scripts, name)?.into()));
    }
    let mut list = String::from("&[");
    for (name, contents) in files {
        let path = out.join(name.replace('/', "-"));
        fs::write(&path, contents)?;
        writeln!(list, "({name:?}, include_bytes!({path:?})),").unwrap();
    }
    fs::write(out.join("files.rs"), list + "]")
}

/// Many hosts would send the module as it is. It is zlib, since some label gzip for the browser to undo.
fn compress(module: &[u8], is_release: bool) -> io::Result<Vec<u8>> {
    // Development takes the same steps, with little effort.
    let (depth, merges, level) = match is_release {
        true => (usize::MAX, usize::MAX, CompressionLvl::best()),
        false => (2, 1, CompressionLvl::default()),
    };
    let module = ordering::reordered(module, depth).map_err(io::Error::other)?;
    let streams = streams::taken_apart(&module, merges).map_err(io::Error::other)?;
    let mut compressor = Compressor::new(level);
    let mut compressed = vec![0; compressor.zlib_compress_bound(streams.len())];
    let length = compressor.zlib_compress(&streams, &mut compressed).expect("there is room");
    compressed.truncate(length);
    Ok(compressed)
}

fn path_in(variable: &str) -> PathBuf {
    env::var_os(variable).expect("cargo sets it").into()
}

/// Gives the folder that has the modules.
fn compile(
    web: &Path,
    core: &Path,
    rewrite: &Path,
    workspace: &Path,
    is_release: bool,
) -> io::Result<PathBuf> {
    check_target()?;
    write_workspace(web, core, rewrite, workspace)?;
    // Panic messages name source files, and a published game must not tell where its author's are.
    let registry = env::var_os("CARGO_HOME").map(PathBuf::from).unwrap_or(core.into());
    let flags = [(&*registry, "cargo"), (web, "web"), (core, "core"), (rewrite, "rewrite")]
        .map(|(path, name)| format!("--remap-path-prefix={}={name}", path.display()));

    let mut cargo = Command::new(path_in("CARGO"));
    cargo.current_dir(workspace).args([
        "build",
        "--examples",
        "--target",
        TARGET,
        "--target-dir",
        "target",
    ]);
    cargo.args(is_release.then_some("--release"));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    // One shared with the cargo that runs this would be locked.
    cargo.env("CARGO_BUILD_BUILD_DIR", workspace.join("target"));
    if !cargo.status()?.success() {
        return Err(io::Error::other("its own build failed, as shown below"));
    }
    let profile = if is_release { "release" } else { "debug" };
    Ok(workspace.join("target").join(TARGET).join(profile).join("examples"))
}

fn check_target() -> io::Result<()> {
    let question = ["--print", "target-libdir", "--target", TARGET];
    let answer = Command::new(path_in("RUSTC")).args(question).output()?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "Rust's {TARGET} target is missing; run `rustup target add {TARGET}`, and build again"
    )))
}

fn write_workspace(web: &Path, core: &Path, rewrite: &Path, workspace: &Path) -> io::Result<()> {
    // Packaged, the player asks a registry for core, which must be the copy that the rest is using.
    let mut manifest = format!(
        "[workspace]\n\
         [package]\nname = 'player'\nedition = '2024'\n\
         [dependencies]\nbrinebox-web.path = {web:?}\n\
         [patch.crates-io]\nbrinebox-core.path = {core:?}\nbrinebox-rewrite.path = {rewrite:?}\n\
         {PROFILES}"
    );
    fs::create_dir_all(workspace)?;
    // A package has one library, but any number of examples.
    for (name, _, can_replay) in MODULES {
        manifest +=
            &format!("[[example]]\nname = '{name}'\npath = '{name}.rs'\ncrate-type = ['cdylib']\n");
        let source = format!(
            "extern crate brinebox_web;\n\
             #[unsafe(no_mangle)] fn can_replay() -> bool {{ {can_replay} }}"
        );
        write_if_changed(&workspace.join(name).with_extension("rs"), source.as_bytes())?;
    }
    write_if_changed(&workspace.join("Cargo.toml"), manifest.as_bytes())?;
    // With the versions that the project pins, cargo has nothing to look up.
    let locks = web.ancestors().map(|folder| folder.join("Cargo.lock"));
    match locks.into_iter().find(|lock| lock.is_file()) {
        Some(lock) => fs::write(workspace.join("Cargo.lock"), fs::read(lock)?),
        None => Ok(()),
    }
}

fn write_if_changed(path: &Path, contents: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) { Ok(()) } else { fs::write(path, contents) }
}

//! Builds the programs in `tests/guests`, each at most once a run.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};

use sha2::{Digest, Sha256};

use crate::{binary, finish, repository, target_directory};

fn once(name: &str, recipe: &str, build: impl FnOnce(&PathBuf)) -> PathBuf {
    static BUILT: Mutex<BTreeMap<PathBuf, Arc<OnceLock<()>>>> = Mutex::new(BTreeMap::new());
    let digest = format!("{:x}", Sha256::digest(recipe));
    let folder = target_directory().join("test-guests").join(&digest[..16]);
    let module = folder.join(name.rsplit('/').next().unwrap()).with_extension("wasm");
    let built = BUILT.lock().unwrap().entry(module.clone()).or_default().clone();
    built.get_or_init(|| {
        std::fs::create_dir_all(folder).unwrap();
        build(&module);
    });
    module
}

/// `tests/guests/SOURCE`, built by `brinebox cc` (or `c++`) with these flags.
pub fn c(source: &str, flags: &[&str]) -> PathBuf {
    once(source, &format!("{source} {flags:?}"), |module| {
        let mut command = Command::new(binary());
        command.arg(if source.ends_with(".cpp") { "c++" } else { "cc" });
        command.args(["-O1", "-Wall", "-Werror"]).args(flags);
        command.arg(repository().join("tests/guests").join(source));
        finish(command.arg("-o").arg(module)).ok();
    })
}

/// `tests/guests/rust/src/bin/NAME.rs`, for `wasm32-wasip1`.
pub fn rust(name: &str) -> PathBuf {
    rust_for("wasm32-wasip1", name)
}

/// As [`rust`], for `wasm32-wasip1-threads`.
pub fn rust_threaded(name: &str) -> PathBuf {
    rust_for("wasm32-wasip1-threads", name)
}

fn rust_for(target: &str, name: &str) -> PathBuf {
    once(name, &format!("{name} {target}"), |module| {
        let mut command = Command::new(env!("CARGO"));
        command.current_dir(repository()).args(["build", "--profile", "guest", "--target", target]);
        finish(command.args(["--package", "brinebox-test-guests", "--bin", name])).ok();
        let built = target_directory().join(target).join("guest").join(format!("{name}.wasm"));
        std::fs::copy(built, module).unwrap();
    })
}

/// A module written in the WebAssembly text format.
pub fn wat(text: &str) -> PathBuf {
    once("module", text, |module| std::fs::write(module, wat::parse_str(text).unwrap()).unwrap())
}

/// The runnable folder that `cargo xtask examples` made of `examples/NAME`.
pub fn example(name: &str) -> PathBuf {
    let folder = target_directory().join("games").join(name);
    assert!(folder.join("game.wasm").exists(), "run `cargo xtask examples {name}` first");
    folder
}

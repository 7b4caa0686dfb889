//! Installs the compilers for guests.

use std::process::Command;

use anyhow::Result;

use crate::shell::run;

pub fn rust_targets() -> Result<()> {
    let targets = ["wasm32-wasip1", "wasm32-wasip1-threads", "wasm32-unknown-unknown"];
    run(Command::new("rustup").args(["--quiet", "target", "add"]).args(targets))
}

pub fn c_compiler() -> Result<()> {
    Ok(())
}

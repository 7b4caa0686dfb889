//! Installs the compilers for guests.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{brinebox, output, run};

const RUST_TARGETS: &[&str] = &["wasm32-wasip1", "wasm32-wasip1-threads", "wasm32-unknown-unknown"];

pub fn rust_targets() -> Result<()> {
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let installed = Path::new(sysroot.trim()).join("lib/rustlib");
    for target in RUST_TARGETS.iter().filter(|target| !installed.join(target).exists()) {
        run(Command::new("rustup").args(["--quiet", "target", "add", target]))
            .with_context(|| format!("install Rust's {target} target and try again"))?;
    }
    Ok(())
}

/// `brinebox cc` installs what it lacks; this has it do so before anything else waits for that.
pub fn c_compiler() -> Result<()> {
    output(brinebox().args(["cc", "--version"])).map(drop)
}

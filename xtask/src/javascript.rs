//! The tools that check and test the browser player. Building it needs none of them.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::run;

/// Does nothing if they were installed after the lock file last changed.
pub fn install_tools() -> Result<()> {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    run(Command::new("npm").args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]))
        .context("the browser player's checks need Node.js 20.19 or later, with npm")
}

pub fn lint() -> Result<()> {
    install_tools()?;
    run(Command::new("npm").args(["run", "--silent", "lint"]))
}

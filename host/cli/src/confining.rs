//! The confinement under which a game runs, and under which `doctor` checks that one can.

use std::path::PathBuf;

use anyhow::{Context, Result};
use brinebox_sandbox::confinement::{self, Grants, Role, Status};
use brinebox_sandbox::resolver::Resolver;

/// It binds only the threads that are started after it, and no process can be.
pub fn confine_player(readable: Vec<PathBuf>, writable: Vec<PathBuf>) -> Result<Status> {
    let resolver = Resolver::spawn().context("cannot start the process that looks up names")?;
    brinebox_fetch::look_up_names_with(move |name| resolver.look_up(name));
    Ok(confinement::confine(Role::Player, &Grants { readable, writable }))
}

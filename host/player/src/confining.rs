//! The walls around the player's own process, within which `doctor` checks the machine too.

use std::path::PathBuf;

use brinebox_sandbox::confinement::{self, Grants, Role, Status};
use brinebox_sandbox::resolver::Resolver;

use crate::Error;

/// It binds only the threads and processes that are started after it.
pub fn confine_player(readable: Vec<PathBuf>, writable: Vec<PathBuf>) -> Result<Status, Error> {
    let resolver = Resolver::spawn()
        .map_err(|cause| Error::Process("the process that looks up names", cause))?;
    brinebox_fetch::look_up_names_with(move |name| resolver.look_up(name));
    Ok(confinement::confine(Role::Player, &Grants { readable, writable }))
}

use std::path::Path;

use anyhow::{Result, bail};

pub fn build(_source: &Path, _folder: &Path) -> Result<()> {
    bail!("there is no Doom example yet")
}

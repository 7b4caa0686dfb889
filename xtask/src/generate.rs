//! Writes the files that are made from the ABI's tables.

use anyhow::Result;

use crate::shell::repository;

pub fn write() -> Result<()> {
    for output in brinebox_gl::generate::outputs(repository())? {
        // An untouched file costs no rebuild.
        if std::fs::read_to_string(output.path).ok().as_ref() != Some(&output.text) {
            std::fs::write(output.path, output.text)?;
        }
    }
    Ok(())
}

//! Writes the files that are made from the ABI's tables.

use anyhow::Result;

use crate::shell::repository;

pub fn write() -> Result<()> {
    let gl = brinebox_gl::generate::outputs(repository())?;
    let gl = gl.into_iter().map(|output| (output.path, output.text));
    for (path, text) in brinebox_abi::outputs().into_iter().chain(gl) {
        // An untouched file costs no rebuild.
        if std::fs::read_to_string(path).ok().as_ref() != Some(&text) {
            std::fs::write(path, text)?;
        }
    }
    Ok(())
}

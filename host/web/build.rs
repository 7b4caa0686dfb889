//! Tells `brinebox-page` where this crate and those under it are, in a checkout and in packaged crates alike.

use std::env::{VarError, var};

fn main() -> Result<(), VarError> {
    println!("cargo::metadata=root={}", var("CARGO_MANIFEST_DIR")?);
    println!("cargo::metadata=core={}", var("DEP_BRINEBOX_CORE_ROOT")?);
    println!("cargo::metadata=rewrite={}", var("DEP_BRINEBOX_REWRITE_ROOT")?);
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

//! Builds and plays real games. The work is a slow test, so that `test --all` does it too.

use anyhow::Result;

use crate::setup;
use crate::shell::{cargo, run};

/// What some of the games' own builds need.
const PACKAGES: &[&str] = &["autopoint", "bison", "flex", "gettext"];

pub fn set_up() -> Result<()> {
    setup::debian_packages(PACKAGES)
}

/// The games named, or all.
pub fn play(names: &[String]) -> Result<()> {
    setup::for_tests()?;
    set_up()?;
    run(cargo().arg("build"))?;
    let mut test = cargo();
    test.args(["test", "--test", "e2e", "--", "--ignored", "--nocapture", "corpus::"]);
    run(test.env("BRINEBOX_CORPUS", names.join(" ")).env("RUST_BACKTRACE", "0"))
}

//! Builds the player as a release, and starts the benchmark in `bench/`.

use std::fs;

use anyhow::Result;

use crate::shell::{cargo, repository, run, target_directory};
use crate::{corpus, doom, setup};

/// Beyond what the tests need.
const PACKAGES: &[&str] = &[
    "curl",
    "gcc",
    "glmark2-es2-x11",
    "libegl-dev",
    "libgl-dev",
    "libgles-dev",
    "libjpeg-dev",
    "libsdl2-dev",
    "libvorbis-dev",
    "libxcursor-dev",
    "libxi-dev",
    "libxinerama-dev",
    "libxrandr-dev",
    "unzip",
    "zstd",
];

pub fn measure(rows: &[String]) -> Result<()> {
    setup::for_tests()?;
    setup::debian_packages(PACKAGES)?;
    let needs_openarena = rows.is_empty() || rows.iter().any(|row| row == "openarena");
    if needs_openarena && !target_directory().join("corpus/games/openarena").exists() {
        corpus::play(&["openarena".into()])?;
    }
    run(cargo().args(["build", "--release"]))?;

    let mut arguments = doom::compiler_arguments(&repository().join("examples/c/doom"))?;
    // The benchmark has a main function of its own.
    arguments.push("-Dmain=example_main".into());
    let response_file = target_directory().join("doom/arguments");
    let quoted: Vec<_> = arguments.iter().map(|argument| format!("{argument:?}")).collect();
    fs::write(&response_file, quoted.join("\n"))?;

    let mut bench = cargo();
    bench.env("DOOM_SOURCES", response_file).env("FREEDOOM1_WAD", doom::wad()?);
    run(bench.args(["bench", "--bench", "side_by_side", "--"]).args(rows))
}

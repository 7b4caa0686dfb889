//! Builds Doom. Its source is under the GPL, so it is not in this repository or any of its lock
//! files: cargo fetches it for a package that exists only under `target`.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{brinebox, cargo, copy_tree, entries, output, run, target_directory};
use crate::{guest_toolchain, setup};

const VERSION: &str = "0.3.0";
const DEBIAN_WAD: &str = "/usr/share/games/doom/freedoom1.wad";

/// The files of other platforms, and the one that our `sound.c` replaces.
const LEFT_OUT: &[&str] = &["doomgeneric_", "i_allegro", "i_sdl", "icon.c", "i_sound.c"];

/// The player does the scaling.
const COMPILE_FLAGS: &[&str] = &["-O2", "-DDOOMGENERIC_RESX=320", "-DDOOMGENERIC_RESY=200"];

pub fn build(source: &Path, folder: &Path) -> Result<()> {
    guest_toolchain::c_compiler()?;
    let work = target_directory().join("doom");
    let engine = fetch_engine(&work.join("fetch"))?;
    let objects = compile_engine(&engine, &work)?;

    let mut link = brinebox();
    link.arg("cc")
        .args(COMPILE_FLAGS)
        .args(["-Wall", "-Wextra", "-Werror", "-isystem"])
        .arg(&engine);
    link.args(c_files(source)?).args(objects);
    run(link.arg("-o").arg(folder.join("game.wasm")))?;
    copy_tree(&wad()?, &folder.join("freedoom1.wad"))
}

/// What any C compiler needs to build the example: flags, and all of the sources.
pub fn compiler_arguments(source: &Path) -> Result<Vec<String>> {
    let engine = fetch_engine(&target_directory().join("doom/fetch"))?;
    let paths = [vec![engine.clone()], engine_sources(&engine)?, c_files(source)?].concat();
    let flags = COMPILE_FLAGS.iter().chain(&["-w", "-isystem"]).map(ToString::to_string);
    Ok(flags.chain(paths.iter().map(|path| path.display().to_string())).collect())
}

pub fn wad() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("FREEDOOM1_WAD") {
        return Ok(path.into());
    }
    setup::debian_packages(&["freedoom"])?;
    fs::canonicalize(DEBIAN_WAD)
        .context("Doom needs Freedoom's data; set FREEDOOM1_WAD to the path of freedoom1.wad")
}

/// Gives the folder of doomgeneric's C files.
fn fetch_engine(package: &Path) -> Result<PathBuf> {
    let engine = package.join(format!("vendor/doomgeneric-{VERSION}/doomgeneric/doomgeneric"));
    if !package.join("fetched").exists() || !engine.exists() {
        fs::create_dir_all(package.join("src"))?;
        fs::write(package.join("src/lib.rs"), "")?;
        let manifest = format!(
            "[package]\nname = 'fetch'\nedition = '2024'\n\
             [dependencies]\ndoomgeneric = '={VERSION}'\n[workspace]\n"
        );
        fs::write(package.join("Cargo.toml"), manifest)?;
        let vendor = ["vendor", "--quiet", "--respect-source-config", "--versioned-dirs"];
        output(cargo().args(vendor).current_dir(package)).context("cannot fetch doomgeneric")?;
        fs::write(package.join("fetched"), "")?;
    }
    Ok(engine)
}

/// Compiles once for each version of the engine, the flags and the compiler.
fn compile_engine(engine: &Path, work: &Path) -> Result<Vec<PathBuf>> {
    let mut recipe = DefaultHasher::new();
    (VERSION, LEFT_OUT, COMPILE_FLAGS, output(brinebox().args(["cc", "--version"]))?)
        .hash(&mut recipe);
    let objects = work.join(format!("objects-{:x}", recipe.finish()));
    if !objects.exists() {
        eprintln!("compiling doomgeneric {VERSION}");
        let unfinished = objects.with_extension("partial");
        fs::create_dir_all(&unfinished)?;
        let mut compile = brinebox();
        run(compile
            .args(["cc", "-c", "-w"])
            .args(COMPILE_FLAGS)
            .args(engine_sources(engine)?)
            .current_dir(&unfinished))?;
        fs::rename(unfinished, &objects)?;
    }
    entries(&objects)
}

fn engine_sources(engine: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = c_files(engine)?;
    sources.retain(|path| !LEFT_OUT.iter().any(|start| name(path).starts_with(start)));
    Ok(sources)
}

fn c_files(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|path| name(path).ends_with(".c")).collect())
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

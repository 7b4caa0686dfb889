//! Builds `examples/LANGUAGE/NAME` into `target/games/NAME`: the module, `brinebox.toml`, `assets`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::shell::{brinebox, cargo, copy_tree, entries, run, target_directory};
use crate::{doom, guest_toolchain, setup};

const THREADED: &[&str] = &["loader"];

pub fn folder(name: &str) -> PathBuf {
    target_directory().join("games").join(name)
}

pub fn names_in(language: &str) -> Result<Vec<String>> {
    let paths = entries(&Path::new("examples").join(language))?;
    Ok(paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
}

/// Builds the player, then the examples named, or all.
pub fn build(wanted: &[String]) -> Result<()> {
    let known = [names_in("rust")?, names_in("c")?].concat();
    for name in wanted {
        ensure!(known.contains(name), "there is no example {name}; try {}", known.join(", "));
    }
    setup::for_building()?;
    run(cargo().arg("build"))?;
    for language in ["rust", "c"] {
        for name in
            names_in(language)?.iter().filter(|name| wanted.is_empty() || wanted.contains(name))
        {
            let (source, folder) = (Path::new("examples").join(language).join(name), folder(name));
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            fs::create_dir_all(&folder)?;
            match (language, name.as_str()) {
                ("rust", _) => build_rust(name, &folder)?,
                (_, "doom") => doom::build(&source, &folder)?,
                _ => build_c(&source, &folder)?,
            }
            for item in ["brinebox.toml", "assets"].iter().filter(|item| source.join(item).exists())
            {
                copy_tree(&source.join(item), &folder.join(item))?;
            }
            eprintln!("built {}", folder.display());
        }
    }
    Ok(())
}

fn build_rust(name: &str, folder: &Path) -> Result<()> {
    let target = if THREADED.contains(&name) { "wasm32-wasip1-threads" } else { "wasm32-wasip1" };
    run(cargo().args(["build", "--profile=guest", "--target", target, "--package", name]))?;
    let module = target_directory().join(target).join("guest").join(format!("{name}.wasm"));
    copy_tree(&module, &folder.join("game.wasm"))
}

fn build_c(source: &Path, folder: &Path) -> Result<()> {
    guest_toolchain::c_compiler()?;
    let mut command = brinebox();
    command.args(["cc", "-O2", "-g", "-Wall", "-Wextra", "-Werror"]).arg(source.join("main.c"));
    let flags = source.join("flags.txt");
    command.args(flags.exists().then(|| format!("@{}", flags.display())));
    run(command.arg("-o").arg(folder.join("game.wasm")))
}

//! Doom as Emscripten's users ship it: the data in a preloaded, cached and gzipped file.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use brinebox_tests::{Server, finish};

use crate::{builds, doom};

const PACKAGE: &str = "emscripten=4.0.9";

static SITE: LazyLock<PathBuf> = LazyLock::new(build);

fn prefix() -> PathBuf {
    builds::folder().join("emscripten")
}

/// The error says what to do.
pub fn install() -> Result<(), String> {
    let mut micromamba = Command::new("micromamba");
    if prefix().join("bin/emcc").exists() {
        micromamba.args(["run", "--prefix"]).arg(prefix()).arg("true");
    } else {
        eprintln!("installing {PACKAGE}");
        micromamba.args(["create", "--yes", "--quiet", "--prefix"]).arg(prefix());
        micromamba.args(["--override-channels", "--channel", "conda-forge", PACKAGE]);
    }
    match micromamba.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => {
            Err(format!("cannot set up {PACKAGE}; remove {} and try again", prefix().display()))
        }
        Err(error) => Err(format!(
            "cannot start micromamba, which installs Emscripten: {error}; put it on PATH \
             (https://mamba.readthedocs.io), or name rows other than cold-start and browser"
        )),
    }
}

fn build() -> PathBuf {
    let site = builds::folder().join("emscripten-doom");
    fs::create_dir_all(&site).unwrap();
    let mut emcc = Command::new("micromamba");
    emcc.args(["run", "--prefix"]).arg(prefix()).arg("emcc").arg(doom::sources());
    builds::stand_in_for_player(&mut emcc, "peers/emscripten_screen.c");
    emcc.args(["-sALLOW_MEMORY_GROWTH", "-sENVIRONMENT=web", "-sSTACK_SIZE=1MB"]);
    emcc.args(["--use-preload-cache", "--preload-file"]);
    emcc.arg(format!("{}@{}", doom::wad().display(), doom::WAD));
    builds::compile(&mut emcc, "doom", "emscripten-doom/doom.js");
    finish(Command::new("gzip").args(["--best", "--force"]).arg(site.join("doom.data"))).ok();
    fs::copy(builds::source("peers/emscripten.html"), site.join("index.html")).unwrap();
    site
}

/// The server, and the address of a page that starts Doom with these arguments.
pub fn serve(link: &[&str], arguments: &[&str]) -> (Server, String) {
    let server = Server::start(&SITE, &[link, &["--fault", "gz-encoding"]].concat());
    let url = server.url(&format!("?argument={}", arguments.join("&argument=")));
    (server, url)
}

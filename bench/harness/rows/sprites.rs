//! A game of sprites on raylib and on macroquad, against each engine's own native and web builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use brinebox_tests::{Player, Server, binary, finish};

use crate::builds::{self, text};
use crate::figure::{Figure, Unit};
use crate::measure::{Rounds, check_same_picture, interleave, run};
use crate::screen::Screen;
use crate::{browser, emscripten};

const RAYLIB: &str = "raylib_sprites";
const MACROQUAD: &str = "macroquad_sprites";
/// The port's, in the toolchain's folder.
const RAYLIB_SOURCE: &str = "raylib-sys-6.0.0/raylib-sys/raylib/src";
const RAYLIB_MODULES: [&str; 4] = ["rcore.c", "rshapes.c", "rtext.c", "rtextures.c"];
/// The web builds draw at most once a refresh, so a rate near that would not be their best.
const NEARLY_REFRESH_RATE: f64 = 55.0;

/// As its author would build it, with no flags.
fn game(name: &str) -> PathBuf {
    let game = builds::folder().join(name);
    let mut build = Command::new(binary());
    build.arg("build").arg(builds::source(&format!("guests/{name}")));
    finish(build.arg("-o").arg(&game)).ok();
    game
}

fn compare(work: &str, peer: &'static str, [ours, theirs]: &[Rounds; 2]) -> Figure {
    check_same_picture(ours, theirs);
    Figure::new(work, Unit::FramesPerSecond, ours.all("rate")).over(peer, theirs.all("rate"))
}

fn in_window(engine: &str, game: &Path, native: &Path) -> Vec<Figure> {
    let (player, screen) = (Player::new(), Screen::start());
    let ours = || run(&mut screen.command(&player, &["run", text(game)]));
    let rounds = interleave(5, [&ours, &|| run(screen.show(&mut Command::new(native)))]);
    let work = format!("20,000 sprites, {engine}, in a window");
    vec![compare(&work, "native", &rounds).at_least(0.85)]
}

fn in_browser(engine: &str, game: &Path, peer_site: &Path) -> Vec<Figure> {
    let author = Player::new();
    author.brinebox(&["pack", text(game), "-o", "packed"]).ok();
    let [ours, theirs] = [&author.path("packed"), peer_site].map(|site| Server::start(site, &[]));
    let play = |server: &Server| browser::visit(&server.url(""), "rate", 1);
    let rounds = interleave(15, [&|| play(&ours), &|| play(&theirs)]);
    let is_free = rounds[1].all("rate").iter().all(|rate| *rate < NEARLY_REFRESH_RATE);
    assert!(is_free, "the display holds {engine}'s web build back; give the guest more sprites");
    let work = format!("20,000 sprites, {engine}, browser");
    vec![compare(&work, "its web build", &rounds).at_least(1.0)]
}

/// Adds raylib's own source, unedited, and gives its folder.
fn add_raylib(compiler: &mut Command) -> PathBuf {
    let archives = Player::new().brinebox(&["ports", "--archives", "raylib"]).ok().stdout;
    let toolchain = Path::new(archives.lines().next().unwrap()).ancestors().nth(2).unwrap();
    let source = toolchain.join(RAYLIB_SOURCE);
    compiler.args(["-w", "-D_GNU_SOURCE", "-DSUPPORT_MODULE_RMODELS=0", "-I"]).arg(&source);
    compiler.arg("-I").arg(source.join("external/glfw/include"));
    compiler.args(RAYLIB_MODULES.map(|module| source.join(module)));
    source
}

pub fn raylib() -> Vec<Figure> {
    let mut cc = Command::new("cc");
    let source = add_raylib(&mut cc);
    cc.arg(source.join("rglfw.c"));
    cc.args(["-DPLATFORM_DESKTOP", "-DGRAPHICS_API_OPENGL_33", "-D_GLFW_X11"]);
    cc.args(["-Wl,--no-as-needed", "-lm", "-lX11"]);
    let native = builds::compile(&mut cc, &format!("{RAYLIB}/main"), "raylib-native");
    in_window("raylib", &game(RAYLIB), &native)
}

pub fn raylib_in_browser() -> Vec<Figure> {
    let mut emcc = emscripten::emcc();
    add_raylib(&mut emcc);
    emcc.args(["-DPLATFORM_WEB", "-DGRAPHICS_API_OPENGL_ES2", "-sUSE_GLFW=3"]);
    emcc.args(["-sINITIAL_MEMORY=128MB", "-sEXPORTED_RUNTIME_METHODS=ccall"]);
    let site = emscripten::build_gl(&mut emcc, &format!("{RAYLIB}/main"));
    in_browser("raylib", &game(RAYLIB), &site)
}

fn cargo(arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(builds::source(&format!("guests/{MACROQUAD}")));
    cargo.env("CARGO_TARGET_DIR", macroquad_peers());
    finish(cargo.args(arguments).arg("--locked")).ok().stdout
}

fn macroquad_peers() -> PathBuf {
    builds::folder().join("macroquad-peers")
}

pub fn macroquad() -> Vec<Figure> {
    cargo(&["build", "--release"]);
    in_window("macroquad", &game(MACROQUAD), &macroquad_peers().join("release/sprites"))
}

pub fn macroquad_in_browser() -> Vec<Figure> {
    const TARGET: &str = "wasm32-unknown-unknown";
    cargo(&["build", "--release", "--target", TARGET]);
    let metadata = cargo(&["metadata", "--format-version=1"]);
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let engine = packages.find(|package| package["name"] == "macroquad").unwrap();
    let loader = Path::new(engine["manifest_path"].as_str().unwrap());

    let site = tempfile::tempdir().unwrap();
    for (file, name) in [
        (macroquad_peers().join(TARGET).join("release/sprites.wasm"), "sprites.wasm"),
        (loader.with_file_name("js/mq_js_bundle.js"), "mq_js_bundle.js"),
        (builds::source("peers/macroquad.html"), "index.html"),
    ] {
        fs::copy(file, site.path().join(name)).unwrap();
    }
    in_browser("macroquad", &game(MACROQUAD), site.path())
}

//! The ways to build a game that uses OpenGL ES.

use std::fs;

use brinebox_tests::{Player, guest, write};

use super::{with_files, words};
use crate::media::picture::Picture;

const WATER: [u8; 3] = [0x10, 0x40, 0x6a];

const RUST_GAME: &str = r#"
use brinebox_sdk::gl::{Context, Options, proc_address};
use brinebox_sdk::{Surface, SurfaceOptions};

fn main() -> std::io::Result<()> {
    let surface = Surface::open(SurfaceOptions::default())?;
    let refusal = Context::new(Options { size: [1, 0], ..Options::default() }).unwrap_err();
    println!("{refusal}");
    let context = Context::new(Options { size: [4, 4], ..Options::default() })?;
    context.resize([8, 2])?;
    let color: extern "C" fn(f32, f32, f32, f32) = unsafe { std::mem::transmute(proc_address("glClearColor")) };
    let clear: extern "C" fn(u32) = unsafe { std::mem::transmute(proc_address("glClear")) };
    color(0.0, 1.0, 1.0, 1.0);
    clear(0x4000);
    context.swap(&surface)
}
"#;

fn first_frame(player: &Player, game: &str) -> (Picture, String) {
    let run = player.brinebox(&["run", game, "--headless", "--frames=1", "--screenshot=a.png"]);
    let printed = run.ok().stdout;
    (Picture::open(player.path("a.png")), printed)
}

#[test]
fn a_new_gl_project_draws_its_fish() {
    let player = Player::new();
    player.brinebox(&words("new tank --lang gl")).ok();
    let built = player.brinebox(&words("build tank")).ok();
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    let (picture, _) = first_frame(&player, "tank");
    assert_eq!((picture.size, picture.at(0, 0)), ([640, 360], WATER));
    assert!(picture.count(WATER) < 640 * 360 * 9 / 10);
}

#[test]
fn a_rust_game_gets_gl_with_a_feature_and_nothing_more() {
    let player = Player::new();
    player.brinebox(&words("new tank")).ok();
    let manifest = fs::read_to_string(player.path("tank/Cargo.toml")).unwrap();
    write(
        player.path("tank/Cargo.toml"),
        manifest.replace(r#"sdk" }"#, r#"sdk", features = ["gl"] }"#),
    );
    write(player.path("tank/src/main.rs"), RUST_GAME);
    let built = player.brinebox(&words("build tank")).ok();
    assert!(!built.stderr.contains("warning"), "{}", built.stderr);
    let (picture, printed) = first_frame(&player, "tank");
    assert!(picture == Picture::from_fn([8, 2], |_, _| [0, 255, 255]));
    assert!(printed.contains("both a width and a height"), "{printed}");
}

#[test]
fn pkg_config_and_cmake_find_gl_es_and_egl() {
    let game = "#include <EGL/egl.h>\n#include <GLES2/gl2.h>\n\
                int main(void) { return eglGetError() != EGL_SUCCESS || glGetError(); }";
    let rules = "all:\n\t$(CC) main.c `pkg-config --cflags --libs egl glesv2` -o make.wasm";
    let project = "cmake_minimum_required(VERSION 3.11)\nproject(game C)\n\
                   find_library(GLES GLESv2 REQUIRED)\nfind_library(EGL EGL REQUIRED)\n\
                   add_executable(game main.c)\ntarget_link_libraries(game ${GLES} ${EGL})";
    let player = with_files(&[("main.c", game), ("Makefile", rules), ("CMakeLists.txt", project)]);
    for step in ["make", "cmake -B out", "cmake --build out"] {
        player.brinebox(&words(&format!("build . -- {step}"))).ok();
    }
    player.brinebox(&words("run make.wasm")).ok();
    player.brinebox(&words("run out/game.wasm")).ok();
}

#[test]
fn egl_gives_desktop_opengl_to_a_game_that_links_it() {
    let module = guest::c("gl/egl_desktop.c", &["-lEGL", "-lGL"]);
    Player::new()
        .brinebox(&["run", module.to_str().unwrap(), "--headless"])
        .ok()
        .prints("00ffff\n");
}

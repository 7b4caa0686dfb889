//! Choosing Rust's target with threads.

use std::fs;

use brinebox_tests::{finish, write};

use super::{build, build_command, project, run};

#[test]
fn the_threaded_target_is_taken_from_wherever_cargo_would_take_it() {
    let main = "fn main() { print!(\"{}\", std::thread::Builder::new().spawn(|| ()).is_ok()) }";
    let player = project("spawner", "", main);
    for (file, text) in [
        ("spawner/.cargo/config.toml", "[build]\ntarget = ['wasm32-wasip1-threads']"),
        (".cargo/config", "\u{feff}build.target = 'wasm32-wasip1-threads'"),
    ] {
        write(player.path(file), text);
        build(&player, "spawner").ok();
        run(&player, "spawner").ok().prints("true");
        fs::remove_file(player.path(file)).unwrap();
    }

    write(player.path("spawner/.cargo/config.toml"), "build.target = 'wasm32-wasip1'");
    finish(build_command(&player, "spawner").env("CARGO_BUILD_TARGET", "wasm32-wasip1-threads"))
        .ok();
    run(&player, "spawner").ok().prints("true");
    build(&player, "spawner").ok();
    run(&player, "spawner").ok().prints("false");
}

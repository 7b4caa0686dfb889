//! Being here also has `cargo test` build the binary, which the end-to-end tests run.

use std::process::Command;

#[test]
fn a_mistyped_flag_value_is_refused_with_an_example() {
    let arguments = ["run", "game.wasm", "--max-memory", "lots"];
    let output = Command::new(env!("CARGO_BIN_EXE_brinebox")).args(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(125));
    assert!(String::from_utf8_lossy(&output.stderr).contains("like 64MiB"));
}

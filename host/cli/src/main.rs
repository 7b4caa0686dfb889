//! The `brinebox` command: arguments, wiring and messages. The logic lives in the other crates.

mod commands;

use std::process::ExitCode;

use clap::Parser;

/// The exit status when the player refuses or fails, as opposed to the game.
const FAILURE: u8 = 125;

fn main() -> ExitCode {
    commands::Cli::parse().command.run().unwrap_or_else(|error| {
        eprintln!("brinebox: {error:#}");
        ExitCode::from(FAILURE)
    })
}

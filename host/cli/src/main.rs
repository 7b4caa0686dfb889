//! The `brinebox` command: arguments, wiring and messages. The logic lives in the other crates.

mod commands;
mod confining;
mod limits;
mod log;
mod progress;
mod stderr;
mod table;

use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: brinebox_runtime::WatchedAllocator = brinebox_runtime::WatchedAllocator;

/// The exit status when the player refuses or fails, as opposed to the game.
const FAILURE: u8 = 125;

fn main() -> ExitCode {
    let cli = match commands::Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { ExitCode::from(FAILURE) } else { ExitCode::SUCCESS };
        }
    };
    log::install();
    let result = cli.command.run();
    log::summarize();
    let status = result.unwrap_or_else(|error| {
        let cause = error.root_cause().downcast_ref::<std::io::Error>();
        // Whoever was reading, such as `head`, has seen enough.
        if cause.is_none_or(|cause| cause.kind() != std::io::ErrorKind::BrokenPipe) {
            log::say(&format!("{error:#}"));
        }
        ExitCode::from(FAILURE)
    });
    stderr::finish();
    status
}

mod authoring;
mod hosting;
mod stored;

use std::process::ExitCode;

/// Runs untrusted WebAssembly games straight from a URL
#[derive(clap::Parser)]
#[command(name = "brinebox", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Hosting(hosting::Command),
    #[command(flatten)]
    Stored(stored::Command),
    #[command(flatten)]
    Authoring(authoring::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Hosting(command) => command.run(),
            Self::Stored(command) => command.run(),
            Self::Authoring(command) => command.run(),
        }
    }
}

mod authoring;
mod hosting;
mod run;
mod saves;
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
    /// Play a game from a URL, a folder or a file
    Run(Box<run::Options>),
    #[command(flatten)]
    Hosting(hosting::Command),
    /// List, export, import or remove saved games
    Saves(saves::Options),
    #[command(flatten)]
    Stored(stored::Command),
    #[command(flatten)]
    Authoring(authoring::Command),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(options) => options.run(),
            Self::Hosting(command) => command.run(),
            Self::Saves(options) => saves::run(options).map(|()| ExitCode::SUCCESS),
            Self::Stored(command) => command.run(),
            Self::Authoring(command) => command.run(),
        }
    }
}

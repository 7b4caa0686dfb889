mod cors;
mod serve;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Arguments),
    Cors(cors::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Serve(arguments) => arguments.run(),
            Self::Cors(arguments) => arguments.run(),
        }
    }
}

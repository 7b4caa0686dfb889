//! The commands for people who make games.

mod compile;

use std::process::ExitCode;

use brinebox_toolchain::Language;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compile and link C for Brinebox; takes clang's arguments
    Cc(compile::Arguments),
    /// Compile and link C++ for Brinebox; takes clang++'s arguments
    #[command(name = "c++")]
    Cxx(compile::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Cc(arguments) => arguments.run(Language::C),
            Self::Cxx(arguments) => arguments.run(Language::Cxx),
        }
    }
}

/// A tool that has failed has said why, so only its status is passed on.
fn status_of(result: brinebox_toolchain::Result<()>) -> anyhow::Result<ExitCode> {
    match result {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(brinebox_toolchain::Error::Reported { status, .. }) => Ok(status.into()),
        Err(error) => Err(error.into()),
    }
}

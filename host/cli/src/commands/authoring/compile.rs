use std::ffi::OsString;
use std::process::ExitCode;

use brinebox_toolchain::{Language, Toolchain};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files and flags, as for clang. -pthread makes a threaded game
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Arguments {
    pub fn run(self, language: Language) -> anyhow::Result<ExitCode> {
        super::status_of(Toolchain::from_environment()?.compile(language, &self.arguments))
    }
}

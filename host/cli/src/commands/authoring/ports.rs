use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use brinebox_toolchain::{Port, Toolchain};

use crate::table::print_table;

#[derive(clap::Args)]
pub struct Options {
    /// Print the licence notices of the libraries that a module links
    #[arg(long, value_name = "MODULE")]
    notices: Option<PathBuf>,
    /// Build what -lNAME links, and print the paths of its archives, for a linker other than cc
    #[arg(long, value_name = "NAME", conflicts_with = "notices")]
    archives: Option<String>,
}

impl Options {
    pub fn run(self) -> Result<ExitCode> {
        if let Some(path) = &self.notices {
            let unreadable = || format!("cannot read {}", path.display());
            let module = fs::read(path).with_context(unreadable)?;
            let notices =
                Toolchain::from_environment()?.notices(&module).with_context(unreadable)?;
            let name = path.display();
            ensure!(!notices.is_empty(), "{name} names no libraries; link it with `brinebox cc`");
            std::io::stdout().write_all(notices.as_bytes())?;
        } else if let Some(name) = &self.archives {
            for archive in Toolchain::from_environment()?.port_archives(name)? {
                writeln!(std::io::stdout(), "{}", archive.display())?;
            }
        } else {
            print_table(["PORT", "VERSION", "LINK WITH", "LICENCE"], Port::all().iter().map(row))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn row(port: &Port) -> [String; 4] {
    let flag =
        port.names.link.first().map_or("(used by others)".into(), |name| format!("-l{name}"));
    [port.name.clone(), port.version.clone(), flag, port.licence.clone()]
}

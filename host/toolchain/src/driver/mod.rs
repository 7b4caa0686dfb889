//! `brinebox cc` and `brinebox c++`.
//!
//! clang reads the command line, so every flag means what it always does. When there is something
//! to link or to mend, clang is only asked for its [`plan`], which is carried out here.

mod common_symbols;
mod link;
mod plan;
mod request;
mod response_file;

use std::ffi::OsString;
use std::path::Path;

use crate::error::Result;
use crate::libraries::ports;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{clang, embedded, files, process};
use plan::Plan;
use request::Request;

/// Which driver: they differ in how a `.c` file is read, and in whether libc++ is linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cxx,
}

impl Toolchain {
    /// Does what a C compiler would with these arguments.
    pub fn compile(&self, language: Language, arguments: &[OsString]) -> Result<()> {
        let request = Request::parse(arguments)?;
        let zig = Zig::obtain(self)?;
        let mut arguments = self.implied_flags(&zig, language, &request)?;
        arguments.extend(ports::adjust_arguments(self, &request.arguments)?);
        if request.may_link || request.merges_globals {
            let scratch = files::scratch_folder()?;
            let plan = Plan::ask(&zig, &arguments, scratch.path())?;
            if plan.link.is_some() || request.merges_globals && plan.objects().next().is_some() {
                return self.carry_out(&zig, &request, &plan, scratch.path());
            }
        }
        process::run(zig.tool("clang").args(arguments))
    }

    fn carry_out(&self, zig: &Zig, request: &Request, plan: &Plan, scratch: &Path) -> Result<()> {
        plan.link.as_deref().map_or(Ok(()), link::check)?;
        plan.compile(zig)?;
        if request.merges_globals {
            // A build may well send an object to /dev/null.
            plan.objects().filter(|path| path.is_file()).try_for_each(common_symbols::weaken)?;
        }
        plan.link.as_ref().map_or(Ok(()), |planned| link::run(self, zig, request, planned, scratch))
    }

    fn implied_flags(
        &self,
        zig: &Zig,
        language: Language,
        request: &Request,
    ) -> Result<Vec<OsString>> {
        let mut flags: Vec<OsString> = vec!["--start-no-unused-arguments".into()];
        if language == Language::Cxx {
            flags.push("--driver-mode=g++".into());
        }
        flags.extend(clang::flags(self, zig, request.target)?);
        flags.push(clang::joined("-idirafter", &embedded::HEADERS.unpacked(self)?));
        // Left alone, clang would look in the host's /lib, and run any wasm-opt that it found.
        flags.extend([clang::joined("--sysroot=", self.folder()), "--no-wasm-opt".into()]);
        flags.push("--end-no-unused-arguments".into());
        Ok(flags)
    }
}

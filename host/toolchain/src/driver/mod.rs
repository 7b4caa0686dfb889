//! `brinebox cc` and `brinebox c++`.
//!
//! clang reads the command line, so every flag means what it always does. When there is something
//! to link or to mend, clang is only asked for its [`plan`], which is carried out here.

mod foreign_flags;
mod kept_objects;
mod link;
mod needs;
mod old_c;
mod old_cxx;
mod plan;
mod preludes;
mod request;
pub mod response_file;
pub mod shared_library;

use std::ffi::OsString;
use std::path::Path;

use rayon::prelude::*;

use crate::error::Result;
use crate::libraries::ports;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{clang, embedded, files, process};
use kept_objects::KeptObject;
pub use kept_objects::OBJECTS_VARIABLE;
use plan::{Compilation, Plan};
use request::Request;

/// What GCC lets pass, and clang would refuse or turn into a trap.
const TOLERANCE: &[&str] = &[
    "-D__unix",
    "-D__unix__",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-Wno-deprecated-non-prototype",
    "-Wno-ignored-optimization-argument",
    "-Wno-unknown-warning-option",
    "-Xclang=-no-enable-noundef-analysis",
    "-fno-strict-return",
    // Or a function that calls no other could pass the end of its thread's stack unseen.
    "-Xclang=-disable-red-zone",
];

/// Errors in clang that are warnings in GCC 12.
const ONLY_WARNINGS: &[&str] = &[
    "address-of-temporary",
    "c++11-narrowing",
    "dynamic-exception-spec",
    "implicit-function-declaration",
    "implicit-int",
    "incompatible-function-pointer-types",
    "incompatible-pointer-types",
    "increment-bool",
    "int-conversion",
    "non-pod-varargs",
    "register",
    "reserved-user-defined-literal",
    "return-type",
];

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
        if !request.only_lists_commands {
            let scratch = files::scratch_folder()?;
            let plan = Plan::ask(&zig, &mut arguments, scratch.path())?;
            if plan.link.is_some() || plan.compilations.iter().any(Compilation::makes_object) {
                return self.carry_out(&zig, &request, &plan, scratch.path());
            }
        }
        process::run(zig.tool("clang").args(arguments))
    }

    fn carry_out(&self, zig: &Zig, request: &Request, plan: &Plan, scratch: &Path) -> Result<()> {
        plan.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        let all = &plan.compilations;
        let compile = |one: &Compilation| self.compile_one(zig, request, one);
        let run = |one| match KeptObject::of(request, one) {
            Some(object) => object.provide(compile),
            None => compile(one),
        };
        // A command that makes no object makes the next one's input.
        if all.len() > 1 && all.iter().all(Compilation::makes_object) {
            all.iter().par_bridge().try_for_each(run)?;
        } else {
            all.iter().try_for_each(run)?;
        }
        plan.link.as_ref().map_or(Ok(()), |planned| link::run(self, zig, request, planned, scratch))
    }

    fn compile_one(&self, zig: &Zig, request: &Request, planned: &Compilation) -> Result<()> {
        let language = planned.value_of("-x").unwrap_or_default();
        let is_c = matches!(language, "c" | "cpp-output");
        let merges_anyway = request.merges_globals == Some(true) && !language.is_empty();
        match planned.output().filter(|_| planned.makes_object()) {
            Some(output) if is_c || merges_anyway => {
                old_c::compile(zig, request, planned, output, self)
            }
            Some(_) if language == "c++" => old_cxx::compile(self, zig, planned),
            _ => process::run_grouped(&mut planned.command(zig)),
        }
    }

    fn implied_flags(
        &self,
        zig: &Zig,
        language: Language,
        request: &Request,
    ) -> Result<Vec<OsString>> {
        let mut flags: Vec<OsString> = Vec::new();
        if language == Language::Cxx {
            flags.push("--driver-mode=g++".into());
        }
        flags.extend(clang::flags(self, zig, request.target)?);
        flags.extend(TOLERANCE.iter().map(Into::into));
        if !request.arguments.iter().any(|flag| flag == "-Werror") {
            flags.extend(ONLY_WARNINGS.iter().map(|name| format!("-Wno-error={name}").into()));
        }
        flags.push(clang::joined("-idirafter", &embedded::HEADERS.unpacked(self)?));
        // Left alone, clang would look in the host's /lib, and run any wasm-opt that it found.
        flags.extend([clang::joined("--sysroot=", self.folder()), "--no-wasm-opt".into()]);
        Ok(clang::if_needed(flags))
    }
}

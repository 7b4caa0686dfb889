use std::ffi::OsString;

use super::{foreign_flags, response_file};
use crate::error::Result;
use crate::rust_target::Target;

/// Not one of clang's. What it asks for is always done.
const EMULATE_POINTER_CASTS: &str = "-femulate-function-pointer-casts";

/// The little that the driver must know of a command line.
pub struct Request {
    /// For clang, with response files expanded.
    pub arguments: Vec<OsString>,
    pub target: Target,
    /// `-###`.
    pub only_lists_commands: bool,
    /// `-no-pthread`.
    pub forbids_threads: bool,
    /// `-fcommon` or `-fno-common`.
    pub merges_globals: Option<bool>,
    /// `-fgnu89-inline` or its opposite.
    pub chose_inline_meaning: bool,
    pub verbose: bool,
}

impl Request {
    pub fn parse(arguments: &[OsString]) -> Result<Self> {
        let mut arguments = response_file::expand(arguments)?;
        foreign_flags::remove_from_compiler(&mut arguments);
        arguments.retain(|argument| argument != EMULATE_POINTER_CASTS);
        let is_about_globals = |flag: &mut OsString| flag == "-fcommon" || flag == "-fno-common";
        let last_about_globals = arguments.extract_if(.., is_about_globals).last();
        let merges_globals = last_about_globals.map(|flag| flag == "-fcommon");
        let forbids_threads = arguments.extract_if(.., |flag| flag == "-no-pthread").count() > 0;
        if forbids_threads {
            arguments.retain(|flag| flag != "-pthread" && flag != "-lpthread");
        }
        let has = |flags: &[&str]| arguments.iter().any(|a| flags.iter().any(|flag| a == flag));
        let threaded = has(&["-pthread", "-lpthread", "--target=wasm32-wasip1-threads"]);
        let target = if threaded { Target::Threaded } else { Target::SingleThreaded };
        let only_lists_commands = has(&["-###"]);
        let chose_inline_meaning = has(&["-fgnu89-inline", "-fno-gnu89-inline"]);
        let verbose = has(&["-v"]);
        Ok(Self {
            target,
            only_lists_commands,
            forbids_threads,
            merges_globals,
            chose_inline_meaning,
            verbose,
            arguments,
        })
    }
}

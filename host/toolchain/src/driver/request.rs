use std::ffi::OsString;

use super::response_file;
use crate::error::Result;
use crate::rust_target::Target;

/// The one flag that clang does not have.
const EMULATE_POINTER_CASTS: &str = "-femulate-function-pointer-casts";

/// The little that the driver must know of a command line.
pub struct Request {
    /// For clang, with response files expanded.
    pub arguments: Vec<OsString>,
    pub target: Target,
    /// If not, there is no need to ask clang for its plan.
    pub may_link: bool,
    pub emulates_pointer_casts: bool,
    /// `-fcommon`.
    pub merges_globals: bool,
    pub verbose: bool,
}

impl Request {
    pub fn parse(arguments: &[OsString]) -> Result<Self> {
        let mut arguments = response_file::expand(arguments)?;
        let emulates_pointer_casts =
            arguments.extract_if(.., |argument| argument == EMULATE_POINTER_CASTS).count() > 0;
        let is_about_globals = |flag: &mut OsString| flag == "-fcommon" || flag == "-fno-common";
        let last_about_globals = arguments.extract_if(.., is_about_globals).last();
        let is_common = last_about_globals.is_some_and(|flag| flag == "-fcommon");
        if is_common {
            // There would be no objects to mend.
            arguments.push("-fno-lto".into());
        }
        // A game is tuned to its player's processor when it is run.
        arguments.retain(|flag| flag != "-march=native");
        let has = |flags: &[&str]| arguments.iter().any(|a| flags.iter().any(|flag| a == flag));
        let may_link = !has(&["-c", "-###"]);
        let threaded = has(&["-pthread", "-lpthread", "--target=wasm32-wasip1-threads"]);
        let target = if threaded { Target::Threaded } else { Target::SingleThreaded };
        let merges_globals = is_common && !has(&["-###"]);
        let verbose = has(&["-v"]);
        Ok(Self { target, may_link, emulates_pointer_casts, merges_globals, verbose, arguments })
    }
}

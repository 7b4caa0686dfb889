//! The compiler as a build system sees it: `brinebox cc`, with programs that this computer can run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use tracing::subscriber::{NoSubscriber, with_default};

use super::links::LinkRecord;
use super::{RAN_VARIABLE, is_check, linker, outputs, runnable, staged_build};
use crate::clang::{if_needed, joined};
use crate::driver::Language;
use crate::error::{At, Result};
use crate::files;
use crate::placement;
use crate::project::Preset;
use crate::toolchain::Toolchain;

const SOURCES: &[&str] = &["c", "C", "c++", "cc", "cpp", "cxx"];
/// With any of these, the output is neither an object nor a program.
const QUESTIONS: &[&str] = &["-###", "--version", "-E", "-M", "-MM", "-S", "-fsyntax-only"];

pub fn run(toolchain: &Toolchain, language: Language, given: &[OsString]) -> Result<()> {
    let here = env::current_dir().at(".")?;
    let is_check = is_check(&here) || given.iter().any(|argument| is_check(argument.as_ref()));
    let has = |flags: &[&str]| given.iter().any(|given| flags.iter().any(|flag| given == flag));
    let is_question = has(QUESTIONS) || given.iter().all(is_flag);
    let links = !is_question && !has(&["-c", "-r"]);
    let output = output_of(given, links).filter(|_| !is_question).map(|path| here.join(path));

    let staged = staged_build();
    let mut arguments = given.to_vec();

    if let Some((work, preset)) = staged.as_ref().filter(|_| !is_check && !is_question) {
        arguments = with_defaults(given, work, *preset);
        if let Some(output) = &output {
            arguments.extend(outputs::record(work, output, &here)?);
        }
    }
    if links {
        arguments = linker::with_whole_bundles(arguments);
        arguments.extend(placement::LINKER_FLAGS.iter().map(Into::into));
    }
    if is_check {
        // An old configure script takes any message, such as of a download, for a failure.
        with_default(NoSubscriber::new(), || toolchain.compile(language, &arguments))?;
    } else {
        toolchain.compile(language, &arguments)?;
    }

    let Some(program) = output.filter(|path| links && path.is_file()) else { return Ok(()) };
    if let Some((work, _)) = staged.as_ref().filter(|_| !is_check) {
        LinkRecord::record(work, &runnable::module(&program)?, &here, language, given)?;
    }
    let is_command = env::var_os(RAN_VARIABLE).is_some();
    if staged.is_some() || is_command && (is_check || runnable::may_be_generator(&program)?) {
        runnable::wrap(&program)?;
    }
    // configure would take it that every program's name ends with `.exe`.
    if cfg!(windows) && staged.is_some() && !is_check {
        runnable::add_wrapper(&program)?;
    }
    Ok(())
}

fn is_flag(argument: &OsString) -> bool {
    argument != "-" && argument.as_encoded_bytes().starts_with(b"-")
}

pub fn output_of(arguments: &[OsString], links: bool) -> Option<PathBuf> {
    let named = arguments.iter().enumerate().rev().find_map(|(index, argument)| {
        match argument.to_str()?.strip_prefix("-o")? {
            "" => arguments.get(index + 1).map(PathBuf::from),
            attached => Some(attached.into()),
        }
    });
    if named.is_some() || links {
        return Some(named.unwrap_or("a.out".into()));
    }
    let source = arguments.iter().find(|path| files::has_extension(path.as_ref(), SOURCES))?;
    Some(Path::new(Path::new(source).file_name()?).with_extension("o"))
}

/// The project's flags, after those that it may override and before those that it may not.
fn with_defaults(given: &[OsString], work: &Path, preset: Preset) -> Vec<OsString> {
    // Many makefiles name no level. Their code has never met an optimiser, so it gets a lenient one.
    let first = ["-O2", "-msimd128", "-fno-strict-aliasing", "-fwrapv"];
    let last: &[&str] = match preset {
        Preset::Debug => &["-Og", "-g"],
        Preset::Profile => &["-gline-tables-only"],
        Preset::Release => &["-g0", "-Wl,--strip-debug"],
    };
    // Each compiler has warnings that the author never saw. And configure adds -lpthread only because
    // it is there: the linker sees for itself whether the game starts threads.
    let is_kept = |flag: &&OsString| {
        !flag.as_encoded_bytes().starts_with(b"-Werror")
            && *flag != "-pedantic-errors"
            && *flag != "-lpthread"
    };
    // So that `__FILE__` does not tell players of the author's folders.
    let mut short_names = joined("-fmacro-prefix-map=", work);
    short_names.push("/=");
    let mut arguments = if_needed(first.map(OsString::from).into_iter().chain([short_names]));
    arguments.extend(given.iter().filter(is_kept).cloned());
    arguments.extend(if_needed(last));
    arguments
}

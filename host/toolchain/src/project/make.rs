//! Projects with a makefile of their own.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::jobs;
use super::staged::{Job, Step};
use crate::cross::native_names;
use crate::error::{At, Result};
use crate::files;

/// In lower case, the best first.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "gnumakefile", "makefile", "makefile.linux", "makefile.lin", "makefile.lnx", "makefile.unix",
    "makefile.nix", "makefile.sdl2", "makefile.sdl", "makefile.gcc", "linux.mk",
];

/// For a makefile whose first rule only says what to type.
const USUAL_TARGETS: &[&str] = &["linux", "unix", "sdl2", "sdl", "release", "all"];

pub fn makefile(folder: &Path) -> Option<PathBuf> {
    let mut paths = files::entries(folder).ok()?;
    paths.retain(|path| path.is_file());
    let named = |name| paths.iter().rfind(|path| files::name_of(path).eq_ignore_ascii_case(name));
    NAMES.iter().copied().find_map(named).cloned()
}

pub fn build_and_stage(job: &Job) -> Result<()> {
    let path = makefile(&job.folder).unwrap_or(job.folder.join("Makefile"));
    let text = fs::read(&path).at(&path)?;
    let text = String::from_utf8_lossy(&text);
    let mut arguments = vec!["-f".into(), files::name_of(&path).into_owned()];
    arguments.extend(text.lines().filter_map(with_our_tool));
    arguments.extend_from_slice(job.build.definitions);
    let has_rule = |target: &&str| {
        text.lines().any(|line| {
            line.strip_prefix(target).is_some_and(|rest| rest.trim_start().starts_with(':'))
        })
    };
    run(job, &arguments, USUAL_TARGETS.iter().copied().find(has_rule))
}

/// `other_target` is made if the first rule does not make the game.
pub fn run(job: &Job, arguments: &[String], other_target: Option<&str>) -> Result<()> {
    let make = |target: Option<&str>| {
        let with_jobs = |jobs: &str| {
            job.run(
                Step::Build,
                job.command("make").args(arguments).args(["-j", jobs]).args(target),
            )
        };
        // Many a makefile has never been run in parallel, and counts on the order of its rules.
        with_jobs(&jobs()).or_else(|_| with_jobs("1"))
    };
    make(None).or_else(|error| match error.to_string().contains("make depend") {
        true => make(Some("depend")).and_then(|()| make(None)),
        false => Err(error),
    })?;
    if other_target.is_some() && job.lacks_the_program() {
        make(other_target)?;
    }
    if job.build.program.is_some() && job.lacks_the_program() {
        // If it is not a target either, choosing the program will say what there is.
        let _ = make(job.build.program);
    }
    // A missing menu entry or a group that is unknown here must not keep the data from being staged.
    let stage = format!("DESTDIR={}", job.stage().display());
    let words = ["make", "--ignore-errors", "--keep-going", "install", &stage];
    let words = words.into_iter().chain(arguments.iter().map(String::as_str));
    job.install(&words.map(OsStr::new).collect::<Vec<_>>())
}

/// For a line such as `CC = /usr/bin/gcc-4.8 -g`, whose tool `PATH` cannot replace, what overrides it.
fn with_our_tool(line: &str) -> Option<String> {
    let (name, value) = line.split('#').next()?.split_once('=')?;
    let name = name.trim_end_matches([':', '?']).trim_matches(' ');
    let (tool, flags) = value.trim().split_once(' ').unwrap_or((value.trim(), ""));
    let unversioned = tool.trim_end_matches(|end: char| end.is_ascii_digit() || "-.".contains(end));
    let plain = unversioned.rsplit('/').next()?;
    let is_variable = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let is_the_systems = tool.starts_with('/') || !tool.contains('/');
    (is_variable && is_the_systems && plain != tool && native_names::has(plain))
        .then(|| format!("{name}={plain} {flags}").trim_end().into())
}

#[cfg(test)]
mod tests {
    use super::with_our_tool;

    #[test]
    fn only_a_tool_named_by_its_path_or_version_is_overridden() {
        for (line, expected) in [
            ("CC = /usr/bin/gcc -g # fast", Some("CC=gcc -g")),
            ("CXX:=g++-4.8\r", Some("CXX=g++")),
            ("CC = gcc", None),
            ("CC += /usr/bin/gcc", None),
            ("DIR = docs/install", None),
            ("\tCC=/usr/bin/gcc make", None),
        ] {
            assert_eq!(with_our_tool(line).as_deref(), expected, "{line}");
        }
    }
}

//! Projects with a `configure` script, or the files to make one from.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::make;
use super::staged::{Job, Step};
use crate::error::{At, Result};
use crate::files;

/// Old scripts know no WebAssembly, and Linux is the system that their authors tried. With the same
/// answer for the building computer, configure runs its checks' programs.
const SYSTEM: &str = "#!/bin/sh\necho wasm32-unknown-linux-gnu\n";

/// A checkout leaves dates this far apart, in any order, without anything having been edited.
const CHECKOUT: Duration = Duration::from_secs(60);

/// The makefile's own rules for these want the author's very versions. Nor does a game need a manual.
const NOT_RUN: &[&str] = &["ACLOCAL=:", "AUTOCONF=:", "AUTOHEADER=:", "AUTOMAKE=:", "MAKEINFO=:"];

pub fn recipe(folder: &Path) -> Option<PathBuf> {
    ["configure.ac", "configure.in"]
        .map(|name| folder.join(name))
        .into_iter()
        .find(|path| path.is_file())
}

pub fn build_and_stage(job: &Job) -> Result<()> {
    let all = || files::walk(&job.folder, |_| true);
    // A failed attempt can leave a configure that looks finished.
    let unfinished = job.folder.join(".brinebox-autoreconf");
    let has_failed = unfinished.exists();
    let is_stale = recipe(&job.folder).is_some()
        && (has_failed || all()?.iter().any(|path| is_edited(job, path)));
    if is_stale {
        job.forget_configuration()?;
    }
    job.configure_once(|| {
        if is_stale {
            files::write(&unfinished, "")?;
            if has_failed { generate(job) } else { generate_or_keep(job, &all()?) }?;
            files::remove(&unfinished)?;
        }
        for path in all()? {
            if path.ends_with("config.guess") || path.ends_with("config.sub") {
                files::remove(&path)?;
                files::write(&path, SYSTEM)?;
            }
        }
        let script = job.folder.join("configure");
        let text = fs::read(&script).at(&script)?;
        if !files::is_script(&script) {
            files::write(&script, [b"#!/bin/sh\n", &text[..]].concat())?;
        }
        let text = String::from_utf8_lossy(&text);
        let mut configure = job.script("./configure");
        configure.args(text.contains("--enable-shared").then_some("--disable-shared"));
        // Or --prefix, which is for finding libraries, would be where the game looks for its data.
        configure.env("CONFIG_SITE", "/dev/null");
        job.run(
            Step::Configure,
            configure.args(job.build.definitions.iter().map(|text| option(text))),
        )
    })?;
    make::run(job, &NOT_RUN.iter().map(ToString::to_string).collect::<Vec<_>>(), None)
}

/// Whether this is a file of autoconf's or automake's, and what is made from it is missing or older.
fn is_edited(job: &Job, path: &Path) -> bool {
    let made = match &*files::name_of(path) {
        "configure.ac" | "configure.in" if path.parent() == Some(&job.folder) => "configure",
        "Makefile.am" => "Makefile.in",
        _ => return false,
    };
    match (files::modified(path), files::modified(&path.with_file_name(made))) {
        (Some(edited), Some(made)) => job.has_changed(path) || edited > made + CHECKOUT,
        // Some folders are not a part of the build.
        _ => path.parent() == Some(&job.folder),
    }
}

/// A release may have odd dates, and files that today's autoconf refuses. Its own results then do.
fn generate_or_keep(job: &Job, all: &[PathBuf]) -> Result<()> {
    let is_generated = |path: &&PathBuf| {
        files::has_extension(path, &["in"])
            || path.ends_with("configure")
            || path.ends_with("aclocal.m4")
    };
    let shipped: Vec<_> =
        all.iter().filter(is_generated).map(|path| (path, fs::read(path))).collect();
    let may_keep =
        job.folder.join("configure").exists() && !all.iter().any(|path| job.has_changed(path));
    match generate(job) {
        Err(_) if may_keep => {
            job.warn(
                "configure seems out of date, but cannot be made again, so it is used as it is",
            );
            shipped.into_iter().try_for_each(|(path, bytes)| files::write(path, bytes.at(path)?))
        }
        generated => generated,
    }
}

fn generate(job: &Job) -> Result<()> {
    let mut autoreconf = job.script("autoreconf");
    autoreconf.args(["--force", "--install", "--warnings=none"]);
    for folder in ["m4", "macros"].iter().filter(|name| job.folder.join(name).is_dir()) {
        autoreconf.args(["-I", folder]);
    }
    // Without the files that GNU's own packages must have, such as NEWS.
    autoreconf.env("AUTOMAKE", "automake --foreign");
    let generated = job.run(Step::Prepare, &mut autoreconf);
    // A project's own script may do more. It is the second choice since many also run configure.
    let own = ["autogen.sh", "bootstrap", "bootstrap.sh"].map(|name| job.folder.join(name));
    match (generated, own.iter().find(|path| path.is_file())) {
        (Err(error), Some(script)) => {
            files::remove(&job.folder.join("configure"))?;
            let ran =
                job.run(Step::Prepare, job.command("bash").arg(script).env("NOCONFIGURE", "1"));
            if ran.is_ok() && job.folder.join("configure").exists() { Ok(()) } else { Err(error) }
        }
        (generated, _) => generated,
    }
}

/// `enable-sound=no` is an option, and `CFLAGS=-g` a variable.
fn option(definition: &str) -> String {
    let is_option = definition.starts_with(|first: char| first.is_ascii_lowercase())
        && !definition.split('=').next().unwrap_or_default().contains('_');
    format!("{}{definition}", if is_option { "--" } else { "" })
}

//! Objects that outlast the command which compiles and links them, so that a project with no build
//! system compiles only what has changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use super::plan::Compilation;
use super::request::Request;
use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;

/// The folder to keep them in. `brinebox build` sets it.
pub const OBJECTS_VARIABLE: &str = "BRINEBOX_BUILD_OBJECTS";

pub struct KeptObject<'a> {
    planned: &'a Compilation,
    request: &'a Request,
    /// Where the linker expects it.
    output: &'a Path,
    path: PathBuf,
}

impl<'a> KeptObject<'a> {
    pub fn of(request: &'a Request, planned: &'a Compilation) -> Option<Self> {
        let folder = PathBuf::from(env::var_os(OBJECTS_VARIABLE)?);
        // Preprocessed text and the like are made anew, under another name each time.
        let is_source = matches!(planned.value_of("-x")?, "c" | "c++");
        let output = planned.output().filter(|_| is_source && planned.makes_object())?;
        let path = folder.join(keyed("object", [planned.source()?]));
        Some(Self { planned, request, output, path })
    }

    /// Puts the object in its place. If it is out of date, `compile` is to do that.
    pub fn provide(&self, compile: impl FnOnce(&Compilation) -> Result<()>) -> Result<()> {
        let [rule, note] = ["d", "key"].map(|extension| self.path.with_extension(extension));
        let is_current = |key| fs::read_to_string(&note).is_ok_and(|noted| noted == key);
        if self.key(&rule, None).is_some_and(is_current) && self.path.exists() {
            return files::copy(&self.path, self.output);
        }
        files::remove(&note)?;
        // Its date is the time by the file system's own clock.
        files::write(&rule, "")?;
        let started = files::modified(&rule);
        let listing = ["-MV", "-MT", "object", "-sys-header-deps", "-dependency-file"];
        compile(&self.planned.with(listing.into_iter().chain([&*rule.to_string_lossy()])))?;
        let Some(key) = self.key(&rule, started) else { return Ok(()) };
        files::copy(self.output, &self.path)?;
        files::write(&note, key)
    }

    /// It differs whenever the flags do, or any file that the compiler read. There is none if one of
    /// those is gone, or was written after the compiler `started`.
    fn key(&self, rule: &Path, started: Option<SystemTime>) -> Option<String> {
        let Request { merges_globals, chose_inline_meaning, .. } = self.request;
        let flags = self.planned.arguments.iter().filter(|flag| Path::new(flag) != self.output);
        let mut ingredients: Vec<_> = flags.cloned().collect();
        ingredients.push(format!("{merges_globals:?} {chose_inline_meaning}"));
        for input in prerequisites(fs::read_to_string(rule).ok()?.strip_prefix("object:")?) {
            let file = fs::metadata(input).ok()?;
            if started.is_some() && file.modified().ok() >= started {
                return None;
            }
            ingredients.extend([input.into(), files::stamp(&file)]);
        }
        Some(keyed("object", ingredients))
    }
}

/// With `-MV`, a name is in quotes if need be, and nothing is escaped. A backslash joins lines.
fn prerequisites(list: &str) -> impl Iterator<Item = &str> {
    list.split('"').enumerate().flat_map(|(index, part)| {
        let is_quoted = index % 2 == 1;
        let names = part.split(move |letter: char| !is_quoted && letter.is_ascii_whitespace());
        names.filter(|name| !matches!(*name, "" | "\\"))
    })
}

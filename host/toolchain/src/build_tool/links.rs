//! How each program in a work folder was linked, so that it can be linked again with more.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::driver::Language;
use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;

pub struct LinkRecord {
    pub folder: PathBuf,
    /// For `brinebox build-tool`.
    pub arguments: Vec<String>,
}

/// A makefile may move a program anywhere, so it is known by its contents.
fn record_of(work: &Path, module: &[u8]) -> PathBuf {
    work.join("links").join(keyed("link", [module]))
}

impl LinkRecord {
    pub fn record(
        work: &Path,
        module: &[u8],
        folder: &Path,
        language: Language,
        given: &[OsString],
    ) -> Result<()> {
        let tool = if language == Language::Cxx { "c++" } else { "cc" };
        let mut words = vec![folder.to_string_lossy(), tool.into()];
        words.extend(given.iter().map(|argument| argument.to_string_lossy()));
        files::write(&record_of(work, module), words.join("\0"))
    }

    pub fn of(work: &Path, module: &[u8]) -> Option<Self> {
        let text = fs::read_to_string(record_of(work, module)).ok()?;
        let mut words = text.split('\0').map(String::from);
        Some(Self { folder: words.next()?.into(), arguments: words.collect() })
    }

    /// Whether the program has this shared library in it already.
    pub fn names(&self, library: &Path) -> bool {
        let stem =
            |path: &Path| files::name_of(path).split_once(".so").map(|(stem, _)| stem.into());
        self.arguments.iter().any(|argument| {
            let by_flag = argument.strip_prefix("-l").map(|name| format!("lib{name}"));
            by_flag.or_else(|| stem(argument.as_ref())) == stem(library)
        })
    }
}

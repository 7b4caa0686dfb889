//! What the compiler has made in a work folder, and from which headers.
//!
//! Many makefiles do not know their headers, and leave it to their authors to `make clean`. Nobody
//! can do that in a work folder, so what is out of date is removed before each build.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::clang::if_needed;
use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;

const FOLDER: &str = "outputs";

/// Starts a file of lines: the output, the compiler's folder, then each header. The flags have clang
/// add the headers.
pub fn record(work: &Path, output: &Path, folder: &Path) -> Result<Vec<OsString>> {
    let path = work.join(FOLDER).join(keyed("output", [output.as_os_str().as_encoded_bytes()]));
    files::write(&path, format!("{}\n{}\n", output.display(), folder.display()))?;
    let flags = ["-Xclang", "-header-include-file", "-Xclang"].map(OsString::from);
    Ok(if_needed(flags.into_iter().chain([path.into()])))
}

pub struct Output {
    pub path: PathBuf,
    pub headers: Vec<PathBuf>,
}

impl Output {
    pub fn all_in(work: &Path) -> Vec<Self> {
        let records = files::entries(&work.join(FOLDER)).unwrap_or_default();
        let read = |record: &PathBuf| {
            let text = fs::read_to_string(record).ok()?;
            let mut lines = text.lines().map(Path::new);
            let (path, folder) = (lines.next()?.to_owned(), lines.next()?);
            let headers = lines.map(|header| folder.join(header)).collect();
            path.is_file().then_some(Self { path, headers })
        };
        records.iter().filter_map(read).collect()
    }
}

//! What the compiler has made in a work folder, and from which headers.
//!
//! Many makefiles do not know their headers, and leave it to their authors to `make clean`. Nobody
//! can do that in a work folder, so what is out of date is removed before each build.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::files;
use crate::toolchain::keyed;

const FOLDER: &str = "outputs";

/// Starts a file of lines: the output, the compiler's folder, then each header. The flags have clang
/// add the headers.
pub fn record(work: &Path, output: &Path, folder: &Path) -> Result<[OsString; 6]> {
    let path = work.join(FOLDER).join(keyed("output", [output.as_os_str().as_encoded_bytes()]));
    files::write(&path, format!("{}\n{}\n", output.display(), folder.display()))?;
    let (start, end) = ("--start-no-unused-arguments".into(), "--end-no-unused-arguments".into());
    Ok([start, "-Xclang".into(), "-header-include-file".into(), "-Xclang".into(), path.into(), end])
}

pub struct Output {
    pub path: PathBuf,
    headers: Vec<PathBuf>,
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

    pub fn is_older_than_a_header(&self) -> bool {
        let date = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let made = date(&self.path);
        self.headers.iter().any(|header| date(header) > made)
    }
}

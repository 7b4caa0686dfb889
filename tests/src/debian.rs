//! Sources and data from Debian's pool, each fetched once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use crate::{finish, target_directory};

const POOL: &str = "http://deb.debian.org/debian/pool/main";

/// The name starts with its source package's folder, unless that is named as the file is.
pub fn download(name: &str, sha256: &str) -> PathBuf {
    let (package, file) = name.split_once('/').unwrap_or((name.split('_').next().unwrap(), name));
    let folder = target_directory().join("third-party/corpus");
    let path = folder.join(file);
    let digest = |path: &Path| fs::read(path).map(|bytes| format!("{:x}", Sha256::digest(bytes)));
    if !digest(&path).is_ok_and(|found| found == sha256) {
        fs::create_dir_all(&folder).unwrap();
        let partial = tempfile::NamedTempFile::new_in(folder).unwrap();
        let url = format!("{POOL}/{}/{package}/{file}", &package[..1]);
        let flags = ["--fail", "--location", "--silent", "--show-error", "--retry", "3"];
        finish(Command::new("curl").args(flags).arg(&url).arg("-o").arg(partial.path())).ok();
        assert_eq!(digest(partial.path()).unwrap(), sha256, "{url} has changed");
        partial.persist(&path).unwrap();
    }
    path
}

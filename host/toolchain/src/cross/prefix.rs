//! A folder of the user's in which libraries built for Brinebox are installed.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::clang::joined;
use crate::error::{At, Result};

pub struct Prefix(PathBuf);

impl Prefix {
    /// Makes the folder if need be.
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).and_then(|()| dunce::canonicalize(folder)).map(Self).at(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// What makes a compiler search it as a native one searches `/usr`.
    pub fn compiler_flags(&self) -> [OsString; 3] {
        [("-idirafter", "include"), ("-idirafter", "include/SDL2"), ("-L", "lib")]
            .map(|(flag, folder)| joined(flag, &self.0.join(folder)))
    }

    pub fn pkg_config_folders(&self) -> [PathBuf; 2] {
        ["lib/pkgconfig", "share/pkgconfig"].map(|folder| self.0.join(folder))
    }
}

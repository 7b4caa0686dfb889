//! The folders of sources that the binary carries. `build.rs` lists them.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::files;
use crate::toolchain::{Toolchain, keyed};

pub struct Tree {
    name: &'static str,
    pub files: &'static [(&'static str, &'static [u8])],
}

include!(concat!(env!("OUT_DIR"), "/trees.rs"));

impl Tree {
    /// The toolchain's copy.
    pub fn unpacked(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        toolchain.item(&self.key(), |folder| self.write_to(folder))
    }

    /// A name that changes with its contents.
    pub fn key(&self) -> String {
        keyed(self.name, self.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]))
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))
    }
}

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
        let contents = self.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        toolchain.item(&keyed(self.name, contents), |folder| self.write_to(folder))
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        self.files.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))
    }
}

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;

use crate::error::{At, Result};
use crate::toolchain::{Toolchain, keyed};
use crate::zig::Zig;
use crate::{files, process};

/// How to make a static library. Its sources and headers are all in the toolchain's items, which
/// never change, so the same recipe always gives the same library.
pub struct Recipe<'a> {
    pub name: &'a str,
    /// Whether the user should be told what they are waiting for.
    pub is_slow: bool,
    pub flags: Vec<OsString>,
    pub sources: Vec<PathBuf>,
}

impl Recipe<'_> {
    pub fn archive(&self, toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
        let flags = self.flags.iter().map(OsString::as_os_str);
        let ingredients = flags.chain(self.sources.iter().map(|source| source.as_os_str()));
        let key = keyed(self.name, ingredients.map(|text| text.as_encoded_bytes()));
        let archive = format!("{}.a", self.name);
        let item = toolchain.item(&key, |item| {
            if self.is_slow {
                tracing::info!("building {}, once", self.name);
            }
            let compile = |(index, source): (usize, &PathBuf)| {
                let stem = source.file_stem().unwrap_or_default().display();
                let object = format!("{index}-{stem}.o");
                let mut clang = zig.tool("clang");
                clang.current_dir(item).args(&self.flags).args(["-w", "-c", "-o", &object]);
                process::output(clang.arg(source)).map(|_| object)
            };
            let sources = self.sources.iter().enumerate().par_bridge();
            let mut objects = sources.map(compile).collect::<Result<Vec<_>>>()?;
            objects.sort();
            process::output(
                zig.tool("ar").current_dir(item).args(["rcs", &archive]).args(objects),
            )?;
            let objects = files::with_extension(item, &["o"])?;
            objects.iter().try_for_each(|object| fs::remove_file(object).at(object))
        })?;
        Ok(item.join(archive))
    }
}

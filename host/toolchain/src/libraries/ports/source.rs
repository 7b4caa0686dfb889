//! What a port is compiled from: its makers' files, our edits and glue, and its headers.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalogue::{Port, Source};
use super::pattern;
use crate::crate_source::CrateSource;
use crate::debian_source::DebianSource;
use crate::edit::replace_once;
use crate::error::{At, Result};
use crate::files;
use crate::toolchain::{Toolchain, keyed};

impl Port {
    /// The folder of its makers' files, unchanged.
    pub(crate) fn root(&'static self, toolchain: &Toolchain) -> Result<PathBuf> {
        match &self.source {
            None => toolchain.item("no-source", |_| Ok(())),
            Some(Source::Debian { debian, sha256 }) => {
                DebianSource { path: debian, sha256 }.obtain(toolchain)
            }
            Some(Source::Crate { name, version, folder, sha256 }) => {
                Ok(CrateSource { name, version, checksum: sha256 }.obtain(toolchain)?.join(folder))
            }
        }
    }

    /// What `make install` would leave in a prefix, less the library and the files that name it.
    pub(crate) fn installed(&'static self, toolchain: &Toolchain) -> Result<PathBuf> {
        toolchain.item(&self.installed_key(), |item| {
            let root = self.root(toolchain)?;
            for (destination, patterns) in &self.install {
                for file in pattern::expand(&root, patterns)? {
                    let name = destination.ends_with('/').then(|| files::name_of(&file));
                    let path = format!("{destination}{}", name.unwrap_or_default());
                    files::write(&item.join(path), self.edited(&root, &file)?)?;
                }
            }
            write_all(item, &self.files("prefix"))
        })
    }

    pub(super) fn installed_key(&self) -> String {
        let sha256 = match &self.source {
            Some(Source::Debian { sha256, .. } | Source::Crate { sha256, .. }) => sha256,
            None => "",
        };
        let recipe = format!("{sha256} {:?}", self.install);
        let header_edits = self.edits.iter().filter(|edit| edit.file.ends_with(".h"));
        let edits = header_edits.flat_map(|edit| [&edit.file, &edit.from, &edit.to]);
        let ours =
            self.files("prefix").into_iter().flat_map(|(path, text)| [path.as_bytes(), text]);
        let texts = edits.chain([&recipe]).map(String::as_bytes);
        keyed(&format!("{}-headers", self.name), texts.chain(ours))
    }

    /// A folder with our own sources in `glue`, and copies of the files that we edit in `edited`.
    pub(super) fn additions(&'static self, toolchain: &Toolchain) -> Result<PathBuf> {
        let (root, glue) = (self.root(toolchain)?, self.files("glue"));
        let edits = self.edits.iter().flat_map(|edit| [&edit.file, &edit.from, &edit.to]);
        let ingredients = edits
            .map(String::as_bytes)
            .chain(glue.iter().flat_map(|&(path, text)| [path.as_bytes(), text]))
            .chain([root.as_os_str().as_encoded_bytes()]);
        toolchain.item(&keyed(&format!("{}-glue", self.name), ingredients), |item| {
            for edit in &self.edits {
                let text = self.edited(&root, &root.join(&edit.file))?;
                files::write(&item.join("edited").join(&edit.file), text)?;
            }
            fs::create_dir(item.join("glue")).at(item)?;
            write_all(&item.join("glue"), &glue)
        })
    }

    fn edited(&self, root: &Path, file: &Path) -> Result<Vec<u8>> {
        let mut bytes = fs::read(file).at(file)?;
        for edit in self.edits.iter().filter(|edit| root.join(&edit.file) == file) {
            replace_once(&mut bytes, &edit.from, &edit.to, file)?;
        }
        Ok(bytes)
    }

    /// Where its users find its headers, in a prefix.
    pub(super) fn header_folders(&'static self, prefix: &Path) -> Vec<PathBuf> {
        let include = prefix.join("include");
        let names = self.header_folder_names().into_iter();
        names.map(|name| include.join(name)).chain([include.clone()]).collect()
    }

    /// An add-on's headers lie among those of its SDL.
    pub(super) fn header_folder_names(&'static self) -> Vec<&'static String> {
        self.with_needs().into_iter().flat_map(|port| &port.names.include).collect()
    }
}

fn write_all(folder: &Path, contents: &[(&str, &[u8])]) -> Result<()> {
    contents.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))
}

//! Compiling ports, and listing what the linker needs for one.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::catalogue::{Port, distinct};
use super::symbols::{self, Changes};
use super::{label, pattern, side_by_side};
use crate::clang::{self, joined};
use crate::error::Result;
use crate::libraries::Recipe;
use crate::rust_target::Target;
use crate::toolchain::{Toolchain, keyed};
use crate::zig::Zig;
use crate::{embedded, files};

const FLAGS: &[&str] = &["-O2", "-fno-strict-aliasing", "-DNDEBUG", "-D_GNU_SOURCE"];

/// The port and all that it depends on, built if need be.
pub fn linker_inputs(
    toolchain: &Toolchain,
    zig: &Zig,
    port: &'static Port,
) -> Result<Vec<PathBuf>> {
    let (direct, beneath) = (port.with_needs(), port.beneath());
    let all = distinct([&direct[..], &beneath].concat());
    let built = side_by_side(&all, |member| {
        let archives = member.archives(toolchain, zig)?;
        if direct.iter().any(|port| port.name == member.name) {
            return Ok(archives);
        }
        archives.iter().map(|archive| member.renamed(toolchain, zig, archive)).collect()
    })?;
    let names: Vec<_> = all.iter().map(|port| port.name.as_str()).collect();
    let mut inputs = vec![label(toolchain, &names)?];
    inputs.extend(built.into_iter().flatten());
    if all.iter().any(|port| port.is_cxx()) {
        let runtime = crate::libraries::provide(toolchain, zig, Target::SingleThreaded, "c++")?;
        inputs.extend(runtime.into_iter().flatten());
    }
    Ok(inputs)
}

pub fn is_archive(toolchain: &Toolchain, path: &Path) -> bool {
    let is_it = |port: &Port| files::name_of(path) == format!("{}.a", port.library_name());
    path.starts_with(toolchain.folder()) && Port::all().iter().any(is_it)
}

/// A copy of a port's archive that leaves these names to the game.
pub fn without_names(
    toolchain: &Toolchain,
    zig: &Zig,
    archive: &Path,
    names: &BTreeSet<String>,
) -> Result<PathBuf> {
    let hidden: Vec<_> = names.iter().map(|name| format!("port.{name}")).collect();
    let renames: Vec<_> = names.iter().zip(&hidden).collect();
    symbols::changed(toolchain, zig, archive, &Changes::Renamed(&renames))
}

impl Port {
    fn archives(&'static self, toolchain: &Toolchain, zig: &Zig) -> Result<Vec<PathBuf>> {
        if let Some(sdl) = self.sdl() {
            let own = vec![sdl.library(toolchain, zig)?, sdl.backend(toolchain, zig)?];
            return Ok([own, Self::required("brinebox_gl").archives(toolchain, zig)?].concat());
        }
        let (root, additions) = (self.root(toolchain)?, self.additions(toolchain)?);
        let apart = self.named_sources(&root, &self.build.sources)?;
        let mut sources = [self.units(toolchain, &root, &apart)?, apart].concat();
        sources.extend(files::with_extension(&additions.join("glue"), &["c", "cpp"])?);
        if sources.is_empty() {
            return Ok(Vec::new());
        }
        let (name, flags) = (self.library_name(), self.flags(toolchain, zig, &root, &additions)?);
        let archive =
            Recipe { name: &name, is_slow: true, flags, sources }.archive(toolchain, zig)?;
        let hidden_as = format!("{}.", self.name);
        let changes = Changes::AsIfShared { exports: &self.build.exports, hidden_as: &hidden_as };
        Ok(vec![symbols::changed(toolchain, zig, &archive, &changes)?])
    }

    fn named_sources(&self, root: &Path, patterns: &[String]) -> Result<Vec<PathBuf>> {
        let mut sources = pattern::expand(root, patterns)?;
        sources.retain(|path| !pattern::matches_any(&self.build.except, &files::name_of(path)));
        Ok(sources)
    }

    /// A file for each unit, which includes its sources. So C++'s headers are read once for them all.
    fn units(&self, toolchain: &Toolchain, root: &Path, apart: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let unit = |(name, patterns): (&String, &Vec<String>)| {
            let mut sources = self.named_sources(root, patterns)?;
            sources.retain(|path| !apart.contains(path));
            let lines = sources.iter().map(|path| format!("#include \"{}\"\n", path.display()));
            let (file, text) = (format!("{name}.cpp"), lines.collect::<String>());
            let key = keyed(&format!("{}-{name}", self.name), [&text]);
            Ok(toolchain.item(&key, |item| files::write(&item.join(&file), text))?.join(file))
        };
        self.build.units.iter().map(unit).collect()
    }

    fn library_name(&self) -> String {
        format!("lib{}", self.name.trim_start_matches("lib"))
    }

    fn is_cxx(&self) -> bool {
        self.build.sources.iter().any(|pattern| pattern.ends_with(".cpp"))
    }

    fn flags(
        &'static self,
        toolchain: &Toolchain,
        zig: &Zig,
        root: &Path,
        additions: &Path,
    ) -> Result<Vec<OsString>> {
        let mut flags = clang::flags(toolchain, zig, Target::SingleThreaded)?;
        flags.extend(FLAGS.iter().map(Into::into));
        flags.extend(self.build.flags.iter().map(Into::into));
        for edit in &self.edits {
            let edited = additions.join("edited").join(&edit.file);
            flags.extend(clang::read_instead(&root.join(&edit.file), &edited));
        }
        let mut folders = vec![additions.join("glue")];
        folders.extend(self.build.include.iter().map(|folder| root.join(folder)));
        // A wrapper is written against what it wraps, whose headers have the same names as its own.
        for port in self.wrapped().unwrap_or(self).with_needs() {
            folders.extend(port.header_folders(&port.installed(toolchain)?));
        }
        let names_sdk = |(_, text): &(&str, &[u8])| text.windows(10).any(|s| s == b"<brinebox.");
        if self.files("glue").iter().any(names_sdk) {
            folders.push(embedded::HEADERS.unpacked(toolchain)?);
        }
        flags.extend(folders.iter().map(|folder| joined("-I", folder)));
        Ok(flags)
    }

    /// A copy that can be linked beside the SDL 1.2 ports.
    fn renamed(&'static self, toolchain: &Toolchain, zig: &Zig, archive: &Path) -> Result<PathBuf> {
        let renames: Vec<_> =
            self.with_needs().into_iter().flat_map(|port| &port.renames).collect();
        if renames.is_empty() {
            return Ok(archive.into());
        }
        symbols::changed(toolchain, zig, archive, &Changes::Renamed(&renames))
    }
}

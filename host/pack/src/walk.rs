//! Finds the files that a game would see in its folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use brinebox_core::GamePath;
use brinebox_core::assets::packed::Manifest;
use brinebox_core::assets::{Kind, fold_spelling};

use crate::memory::Stamp;
use crate::{Error, upload};
use brinebox_assets::local::{LocalFolder, Unusable, bundle};

#[derive(Clone, Copy)]
pub struct FoundFile {
    pub size: u64,
    pub stamp: Option<Stamp>,
}

/// In order: files, and empty directories. `left_out` are canonical paths.
pub fn entries(
    folder: &LocalFolder,
    left_out: Vec<PathBuf>,
) -> Result<Vec<(GamePath, Option<FoundFile>)>, Error> {
    let is_rust_project = folder.path().join("Cargo.toml").is_file();
    let mut walk = Walk { folder, left_out, is_rust_project, above: Vec::new(), found: Vec::new() };
    walk.directory(&GamePath::root())?;
    walk.found.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    refuse_clashes(walk.found.iter().map(|(path, _)| path))?;
    Ok(walk.found)
}

fn refuse_clashes<'a>(paths: impl Iterator<Item = &'a GamePath>) -> Result<(), Error> {
    let mut seen = HashMap::new();
    for path in paths.flat_map(|path| path.ancestors().chain([path.clone()])) {
        if let Some(other) =
            seen.insert(fold_spelling(path.as_str()), path.clone()).filter(|other| *other != path)
        {
            return Err(Error::Clash(other, path));
        }
    }
    Ok(())
}

fn leave_out_packed(path: &GamePath) {
    tracing::warn!("leaving out {path}: it is a packed game");
}

struct Walk<'a> {
    folder: &'a LocalFolder,
    left_out: Vec<PathBuf>,
    /// One that is built in place has its code and cargo's work among its assets.
    is_rust_project: bool,
    /// Where the directories being walked really are, since a link may lead back to one.
    above: Vec<PathBuf>,
    found: Vec<(GamePath, Option<FoundFile>)>,
}

impl Walk<'_> {
    fn directory(&mut self, directory: &GamePath) -> Result<(), Error> {
        let folder = self.folder;
        let failed = |why| folder.explain(directory, why);
        let target = folder.target(directory).map_err(failed)?;
        if self.above.contains(&target) {
            tracing::warn!("leaving out {directory}: it is a link to a folder that it lies in");
            return Ok(());
        }
        self.above.push(target);
        let count = self.found.len();
        let names = folder.names(directory).map_err(failed)?;
        let is_for_code = self.is_rust_project && !names.is_empty();
        for name in names {
            let place = folder.path().join(directory.as_str()).join(&name);
            let path = name.to_str().and_then(|name| directory.resolve(name).ok());
            if !self.left_out.contains(&place) {
                self.entry(path.ok_or(Error::BadName(place))?)?;
            }
        }
        if self.found.len() == count && !directory.is_root() && !is_for_code {
            self.found.push((directory.clone(), None));
        }
        self.above.pop();
        Ok(())
    }

    /// Such as what an earlier `pack` wrote to another `OUT`.
    fn is_packed_game(&self, path: &GamePath, kind: Kind) -> bool {
        match kind {
            Kind::File if upload::is_zip(Path::new(path.as_str())) => {
                self.folder.open(path).ok().and_then(upload::manifest_in).is_some()
            }
            Kind::File => brinebox_assets::is_package(Path::new(path.as_str())),
            Kind::Directory => self.has(path, Manifest::FILE_NAME),
        }
    }

    fn is_for_cargo(&self, path: &GamePath, kind: Kind) -> bool {
        let name = path.names().last().unwrap_or_default();
        match kind {
            Kind::File => name.ends_with(".rs") || ["Cargo.lock", "Cargo.toml"].contains(&name),
            // Cargo tags only a folder that it has made itself.
            Kind::Directory => name == "target" && self.has(path, "../Cargo.toml"),
        }
    }

    fn has(&self, directory: &GamePath, name: &str) -> bool {
        directory.resolve(name).is_ok_and(|path| self.folder.examine(&path).is_ok())
    }

    fn file(&mut self, path: &GamePath) -> Result<(), Unusable> {
        let file = self.folder.open(path)?;
        let found = FoundFile { size: file.metadata()?.len(), stamp: Stamp::if_settled(&file) };
        match bundle::is_bundle(file) {
            true => leave_out_packed(path),
            false => self.found.push((path.clone(), Some(found))),
        }
        Ok(())
    }

    fn entry(&mut self, path: GamePath) -> Result<(), Error> {
        match self.folder.examine(&path) {
            Ok(kind) if self.is_packed_game(&path, kind) => leave_out_packed(&path),
            Ok(kind) if self.is_rust_project && self.is_for_cargo(&path, kind) => {}
            // Builds tag the folders that they work in.
            Ok(Kind::Directory) if self.has(&path, "CACHEDIR.TAG") => {}
            Ok(Kind::Directory) => self.directory(&path)?,
            Ok(Kind::File) => self.file(&path).map_err(|why| self.folder.explain(&path, why))?,
            Err(why @ Unusable::Io(_)) => return Err(self.folder.explain(&path, why).into()),
            Err(why) => tracing::warn!("leaving out {path}: {why}"),
        }
        Ok(())
    }
}

//! A checked index: a packed game's names, and the chunks behind each.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Catalog, Contents, Index, IndexEntry, PackError};
use crate::assets::{AssetError, Kind, fold_spelling};
use crate::sorting::sort;
use crate::{GamePath, Limits};

pub struct Layout {
    pub catalog: Arc<Catalog>,
    pub module: Contents,
    pub boot: Contents,
    /// In order. `None` is an empty directory.
    entries: Vec<(GamePath, Option<Contents>)>,
    /// Each entry's number. A search of `entries` would miss the processor's cache at every step.
    numbers: HashMap<GamePath, usize>,
    /// Each entry's folded path and number, in order. Few games ever need it.
    folded: OnceLock<Vec<(String, usize)>>,
}

impl Layout {
    pub fn decode(index: &[u8], limits: &Limits) -> Result<Self, PackError> {
        let layout = Self::check(Index::decode(index)?).map_err(PackError::BadIndex)?;
        PackError::check_size("module", layout.module.size(), limits.module_bytes, "--max-module")?;
        Ok(layout)
    }

    fn check(index: Index) -> Result<Self, String> {
        let catalog = Catalog::new(&index.data)?;
        let mut entries = Vec::with_capacity(index.entries.len());
        let mut previous = GamePath::root();
        for IndexEntry { path, runs } in index.entries {
            if path <= previous {
                return Err(format!("{:?} is out of order, or listed twice", path.as_str()));
            }
            previous = path.clone();
            entries.push((path, runs.map(|runs| catalog.contents(&runs)).transpose()?));
        }
        let (module, boot) = (catalog.contents(&index.module)?, catalog.contents(&index.boot)?);
        let numbers = entries.iter().map(|(path, _)| path.clone()).zip(0..).collect();
        Ok(Self {
            catalog: catalog.into(),
            module,
            boot,
            entries,
            numbers,
            folded: OnceLock::new(),
        })
    }

    pub fn files(&self) -> impl Iterator<Item = (&GamePath, &Contents)> {
        self.entries.iter().filter_map(|(path, contents)| Some((path, contents.as_ref()?)))
    }

    /// One more than the greatest number that [`Self::find`] gives.
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The number of the file at `path`.
    pub fn find(&self, path: &GamePath) -> Option<usize> {
        self.position(path).filter(|&number| self.entries[number].1.is_some())
    }

    /// For a number from [`Self::find`].
    pub fn file(&self, number: usize) -> (&GamePath, &Contents) {
        let (path, contents) = &self.entries[number];
        (path, contents.as_ref().expect("only files are given numbers"))
    }

    /// A file's number, or `None` for a directory.
    pub fn lookup(&self, path: &GamePath) -> Result<Option<usize>, AssetError> {
        match self.find(path) {
            None if self.kind(path).is_none() => {
                Err(AssetError::Missing(format!("{path} is not among the game's files")))
            }
            found => Ok(found),
        }
    }

    pub fn kind(&self, path: &GamePath) -> Option<Kind> {
        match self.position(path).map(|number| &self.entries[number].1) {
            Some(Some(_)) => Some(Kind::File),
            None if !path.is_root() && self.below(path).is_empty() => None,
            _ => Some(Kind::Directory),
        }
    }

    pub fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        let mut names = Vec::<(String, Kind)>::new();
        for (path, contents) in self.below(directory) {
            let rest = path.below(directory).unwrap_or_default();
            let (name, kind) = match rest.split_once('/') {
                None if contents.is_some() => (rest, Kind::File),
                None => (rest, Kind::Directory),
                Some((name, _)) => (name, Kind::Directory),
            };
            if names.last().is_none_or(|(last, _)| last != name) {
                names.push((name.into(), kind));
            }
        }
        names
    }

    /// See [`crate::assets::AssetSource::respell`].
    pub fn respell(&self, path: &GamePath) -> Option<GamePath> {
        let folded = self.folded.get_or_init(|| {
            let paths = self.entries.iter().map(|(path, _)| fold_spelling(path.as_str()));
            let mut folded: Vec<_> = paths.zip(0..).collect();
            sort(&mut folded);
            folded
        });
        let wanted = fold_spelling(path.as_str());
        let from = |text: &str| &folded[folded.partition_point(|(name, _)| name.as_str() < text)..];
        let real = |&(_, number): &(String, usize)| &self.entries[number].0;

        let mut exact = from(&wanted).iter().take_while(|(name, _)| *name == wanted);
        if let Some(only) = exact.next() {
            return exact.next().is_none().then(|| real(only).clone());
        }
        let prefix = format!("{wanted}/");
        let inside = from(&prefix).first().filter(|(name, _)| name.starts_with(&prefix))?;
        real(inside).ancestors().find(|directory| fold_spelling(directory.as_str()) == wanted)
    }

    fn position(&self, path: &GamePath) -> Option<usize> {
        self.numbers.get(path).copied()
    }

    fn below(&self, directory: &GamePath) -> &[(GamePath, Option<Contents>)] {
        let prefix = if directory.is_root() { String::new() } else { format!("{directory}/") };
        let start = self.entries.partition_point(|(path, _)| path.as_str() < prefix.as_str());
        let rest = &self.entries[start..];
        &rest[..rest.partition_point(|(path, _)| path.as_str().starts_with(&prefix))]
    }
}

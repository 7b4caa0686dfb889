//! Writing the game's folder, and bringing it up to date without touching what the author has added.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::contents::Contents;
use super::copier::Copier;
use super::work_folder::WorkFolder;
use crate::error::{At, Error, Result};
use crate::files::{self, replace};

/// It names what the last build wrote, with a JSON string to a line, since a name may have any
/// character. As a dotfile, it is not a part of the game.
pub const LIST_OF_FILES: &str = ".brinebox-files";

/// What a `brinebox.toml` says.
#[derive(Default)]
pub struct Settings {
    pub id: Option<String>,
    pub title: Option<String>,
    pub args: Vec<String>,
}

impl Settings {
    pub(crate) const FILE: &str = "brinebox.toml";

    pub(crate) fn line(key: &str, value: impl Into<toml::Value>) -> String {
        format!("{key} = {}\n", value.into())
    }
}

/// Whether a build has written it.
pub fn is_game_folder(folder: &Path) -> bool {
    folder.join(LIST_OF_FILES).exists()
}

pub struct GameFolder<'a> {
    pub path: &'a Path,
    /// Where its `brinebox.toml` puts the module and the assets, both inside it.
    pub module: &'a Path,
    pub assets: &'a Path,
    pub has_id: bool,
    /// From the source's own `brinebox.toml`.
    pub source_settings: Settings,
    /// If that names a folder of assets, they are all the game's data.
    pub source_assets: Option<&'a Path>,
    /// Folders of files that the project ships apart.
    pub data: &'a [PathBuf],
    /// Where work folders are kept.
    pub builds: &'a Path,
}

impl GameFolder<'_> {
    /// Refuses, before any work is done, what could not be written or might lose the author's files.
    pub(super) fn check(&self, source: &Path) -> Result<()> {
        if let Some(data) = self.data.iter().find(|data| !data.is_dir()) {
            return Err(Error::Refused(format!(
                "--data takes a folder, which {} is not",
                data.display()
            )));
        }
        let Ok(real) = dunce::canonicalize(self.path) else { return Ok(()) };
        let is_hidden = |entry: &PathBuf| files::name_of(entry).starts_with('.');
        let is_ours = |entry: &PathBuf| is_hidden(entry) || entry.ends_with(Settings::FILE);
        let why = if source.starts_with(&real) {
            "holds the source"
        } else if !real.is_dir() {
            "is a file"
        } else if !is_game_folder(&real) && !files::entries(&real)?.iter().all(is_ours) {
            "has files that this command did not put there"
        } else {
            return Ok(());
        };
        Err(Error::Refused(format!("{} {why}; give -o a new folder", self.path.display())))
    }

    pub(super) fn write(
        &self,
        contents: &Contents,
        notices: &str,
        work: &WorkFolder,
    ) -> Result<()> {
        let inside = |path: &Path| path.strip_prefix(self.path).unwrap_or(path).to_owned();
        let (module, assets) = (inside(self.module), inside(self.assets));
        let mut entries: Vec<_> =
            contents.entries.iter().map(|(path, file)| (assets.join(path), file)).collect();
        let is_reserved = |path: &Path| {
            [&*module, Settings::FILE.as_ref(), "brinebox.json".as_ref()].contains(&path)
        };
        entries.retain(|(path, _)| path != Path::new("") && !is_reserved(path));
        let mut made = vec![(assets.join("NOTICES.txt"), notices)];
        made.retain(|(_, text)| !text.is_empty());
        made.extend(contents.program.iter().map(|program| (assets.join(program), "")));
        made.retain(|(path, _)| {
            !is_reserved(path) && !entries.iter().any(|(taken, _)| taken.starts_with(path))
        });

        let list = self.path.join(LIST_OF_FILES);
        let before = fs::read_to_string(&list).unwrap_or_default();
        let before: BTreeSet<PathBuf> = before.lines().flat_map(serde_json::from_str).collect();
        let mut now: BTreeSet<PathBuf> = entries.iter().map(|(path, _)| path.clone()).collect();
        now.extend(made.iter().map(|(path, _)| path.clone()).chain([module.clone()]));
        before.difference(&now).for_each(|path| self.remove(path));
        let lines: String =
            now.iter().flat_map(serde_json::to_string).map(|name| name + "\n").collect();
        files::write(&list, lines)?;

        let mut copier = Copier::open(work);
        for (path, file) in entries {
            match file {
                Some(file) => copier.update(file, &self.path.join(path))?,
                None => fs::create_dir_all(self.path.join(&path)).at(path)?,
            }
        }
        copier.finish()?;
        made.iter().try_for_each(|(path, text)| self.update(path, text.as_bytes()))?;
        self.write_settings(&contents.title, work)?;
        self.update(&module, &contents.module)
    }

    /// A file that is right already keeps its date, so that `pack` and servers see no change.
    fn update(&self, path: &Path, contents: &[u8]) -> Result<()> {
        let path = self.path.join(path);
        if fs::read(&path).is_ok_and(|old| old == contents) {
            Ok(())
        } else {
            replace(&path, contents)
        }
    }

    /// With the folders above it that it leaves empty.
    fn remove(&self, path: &Path) {
        if path.components().all(|part| matches!(part, Component::Normal(_))) {
            let _ = fs::remove_file(self.path.join(path));
            for folder in path.ancestors().filter(|folder| *folder != Path::new("")) {
                let _ = fs::remove_dir(self.path.join(folder));
            }
        }
    }

    /// Once it has been written, it is the author's.
    fn write_settings(&self, title: &str, work: &WorkFolder) -> Result<()> {
        if self.has_id {
            return Ok(());
        }
        let (path, Settings { id, title: own_title, args }) =
            (self.path.join(Settings::FILE), &self.source_settings);
        let mut text = Settings::line("id", id.clone().map_or_else(|| work.id(), Ok)?);
        if path.exists() {
            let old = fs::read_to_string(&path).at(&path);
            text += old
                .map_err(|error| error.getting("an id", "Add one, as in id = \"my-game\"."))?
                .trim_start_matches('\u{feff}');
        } else {
            text += &Settings::line("title", own_title.as_deref().unwrap_or(title));
            text.extend((!args.is_empty()).then(|| Settings::line("args", args.clone())));
        }
        replace(&path, text.as_bytes())
    }
}

//! Games for LÖVE. Their Lua and data are the assets, and the module is the same for all: the engine.

mod archive;
mod engine;
mod review;
mod script;

use std::fs;
use std::path::{Path, PathBuf};

use super::staged::{Settings, is_code, is_game_folder};
use super::{Build, template};
use crate::error::{Error, Result};
use crate::files::{self, replace};
use crate::toolchain::Toolchain;
use review::Review;

pub use archive::unpack;

const MAIN: &str = "main.lua";
/// Where projects keep the game, if not at their top.
const USUAL_FOLDERS: &[&str] = &["src", "game", "source", "assets"];
/// Where a build in place puts the files of a `.love`.
const UNPACKED: &str = "build/love";

pub enum Source {
    /// The one that has `main.lua`.
    Folder(PathBuf),
    Archive(PathBuf),
}

/// The engine that a game needs, and what its `conf.lua` calls it.
pub struct Joined {
    pub module: Vec<u8>,
    pub id: Option<String>,
    pub title: Option<String>,
}

impl Source {
    /// The game that a file is, or that a folder holds.
    pub fn find(path: &Path) -> Result<Option<Self>> {
        if path.is_file() {
            return Ok(is_archive(path).then(|| Self::Archive(path.into())));
        }
        let inner = USUAL_FOLDERS.iter().map(|name| path.join(name));
        let mut folders =
            [path.to_owned()].into_iter().chain(inner.filter(|it| !is_game_folder(it)));
        let folder = folders.find(|folder| folder.join(MAIN).is_file());
        let mut archives = files::entries(path)?;
        archives.retain(|entry| entry.is_file() && is_archive(entry));
        if folder.is_none() && archives.is_empty() {
            return Ok(None);
        }
        // A game in C may have scripts of its own.
        let is_for_love = folder.as_deref().is_some_and(calls_love);
        if !is_for_love && files::walk(path, |_| true)?.iter().any(|file| is_code(file)) {
            return Ok(None);
        }
        match (folder, &archives[..]) {
            (Some(folder), _) => Ok(Some(Self::Folder(folder))),
            (None, [archive]) => Ok(Some(Self::Archive(archive.clone()))),
            (None, _) => Err(Error::Refused(format!(
                "{} has several .love files; name one, as in `brinebox build NAME.love -o game`",
                path.display()
            ))),
        }
    }

    /// `assets` is where the project's `brinebox.toml` has them. If there is none yet, this writes one.
    pub fn build_in_place(
        &self,
        toolchain: &Toolchain,
        build: &Build,
        module: &Path,
        assets: &Path,
    ) -> Result<()> {
        let folder = match self {
            Self::Folder(folder) => folder.clone(),
            Self::Archive(_) => build.project.join(UNPACKED),
        };
        let inside = files::slashed(folder.strip_prefix(build.project).unwrap_or(&folder));
        let settings_file = build.project.join(Settings::FILE);
        if settings_file.exists() && assets != folder {
            return Err(Error::Refused(format!(
                "{} must name the folder that has {MAIN}; give it `assets = \"{}\"`",
                settings_file.display(),
                if inside.is_empty() { "." } else { &inside }
            )));
        }
        if let Self::Archive(archive) = self {
            archive::unpack_in_project(archive, &folder)?;
        }
        let joined = join(toolchain, build, &folder)?;
        let values = [("id", joined.id), ("title", joined.title), ("assets", Some(inside))];
        let line = |(key, value): (_, Option<String>)| {
            Some(Settings::line(key, value.filter(|text| !text.is_empty())?))
        };
        let settings: String = values.into_iter().filter_map(line).collect();
        if !settings.is_empty() && !settings_file.exists() {
            replace(&settings_file, settings.as_bytes())?;
        }
        replace(module, &joined.module)
    }
}

/// Refuses a game that plainly cannot run, before the engine is built.
pub fn join(toolchain: &Toolchain, build: &Build, folder: &Path) -> Result<Joined> {
    let review = Review::of(folder)?;
    let has_threads = wants_threads(build)?.unwrap_or(review.starts_threads);
    review.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    if review.starts_threads && build.definitions.is_empty() {
        tracing::info!(
            "the game calls love.thread.newThread, so it gets threads, and a browser plays it only \
             in an isolated page; if it can do without, build it with -D threads=no"
        );
    }
    Ok(Joined {
        module: engine::module(toolchain, build.preset, has_threads)?,
        id: review.identity.as_deref().map(template::lasting_id),
        title: review.title,
    })
}

fn wants_threads(build: &Build) -> Result<Option<bool>> {
    let choice = |definition: &String| match definition.as_str() {
        "threads=yes" => Ok(true),
        "threads=no" => Ok(false),
        _ => Err(Error::Refused(format!(
            "a game for LÖVE has no option {definition}; it takes -D threads=yes or -D threads=no"
        ))),
    };
    Ok(build.definitions.iter().map(choice).collect::<Result<Vec<_>>>()?.pop())
}

pub fn is_archive(path: &Path) -> bool {
    let is_hidden = files::name_of(path).starts_with('.');
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("love"))
}

fn calls_love(folder: &Path) -> bool {
    let text = |name| {
        String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
    };
    ["love.conf", "love.draw", "love.load"]
        .iter()
        .any(|call| text(MAIN).contains(call) || text("conf.lua").contains(call))
}

//! Which files make the game, and where each goes.
//!
//! The game's folder is its `/`. So an installed file keeps its path, and the paths that were compiled
//! in are right. A program that never looks there gets those parts of its source tree that it names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::game_folder::GameFolder;
use super::kinds;
use super::mentions::{Mentions, resolve};
use super::work_folder::WorkFolder;
use crate::build_tool::{CAUGHT, STANDARD_FOLDERS, runnable};
use crate::error::Result;
use crate::files;
use crate::placement::{self, Placement};

/// Under a prefix, what is for the desktop and for developers.
#[rustfmt::skip]
const NOT_FOR_THE_GAME: &[&str] = &[
    "doc", "include", "lib/cmake", "lib/pkgconfig", "man", "share/appdata", "share/applications",
    "share/bash-completion", "share/doc", "share/icons", "share/info", "share/locale", "share/man",
    "share/metainfo", "share/mime", "share/pixmaps", "share/zsh",
];
const PREFIXES: &[&str] = &["usr/local", "usr"];
/// Each game has a folder of its own in one of these.
#[rustfmt::skip]
const DATA_FOLDERS: &[&str] = &[
    "usr/local/share/games", "usr/local/share", "usr/local/lib/games", "usr/local/lib",
    "usr/local/games", "usr/share/games", "usr/share", "usr/lib/games", "usr/lib", "usr/games", "opt",
];
/// A desktop's home has these, and a game's starts empty.
const HOME_FOLDERS: &[(&str, &[&str])] = &[
    (".cache", &["home/.cache"]),
    (".config", &["home/.config"]),
    (".local", &["home/.local", "home/.local/share"]),
];
const LICENCES: &[&str] = &["copying", "licence", "license"];
/// A file of settings that names other files is no longer than this.
const LONGEST_LIST: u64 = 256 << 10;

pub struct Built<'a> {
    pub work: &'a WorkFolder,
    /// Where the build ran.
    pub folder: &'a Path,
    pub program: &'a Path,
}

/// Each path from the game's root, with the file to copy there, or none for a folder.
pub type Entries = BTreeMap<PathBuf, Option<PathBuf>>;

pub struct Contents {
    pub module: Vec<u8>,
    pub title: String,
    /// Where the program takes itself to be. Some look for their own file, so an empty one is there.
    pub program: Option<PathBuf>,
    pub entries: Entries,
}

impl Contents {
    pub fn gather(built: &Built, game: &GameFolder) -> Result<Self> {
        let tree = &built.work.tree;
        let mut module = runnable::module(built.program)?;
        placement::move_to_root(&mut module, tree);
        let mentions = Mentions::of(&module, tree)?;
        let stage = Stage::read(built, &mentions)?;

        let (mut entries, program, folder);
        if let Some(assets) = game.source_assets {
            (entries, program, folder) = (listing(assets)?, None, PathBuf::new());
        } else if let Some(installed) = stage.program_that_finds_its_data(&mentions) {
            (program, folder) =
                (Some(installed.clone()), stage.working_folder(installed, &mentions));
            entries = stage.entries.clone();
        } else {
            let in_tree = Tree::read(built, &mentions)?;
            entries = in_tree.named(&mentions);
            let is_bare = entries.values().all(Option::is_none);
            let is_wanted = |path: &Path| is_bare || is_under_any(path, &mentions);
            entries.extend(stage.entries.clone().into_iter().filter(|(path, _)| is_wanted(path)));
            for folder in own_data_folders(built, &mentions) {
                if !holds_files(&entries, &folder) {
                    let found = stage
                        .namesake_of(&folder)
                        .unwrap_or_else(|| in_tree.fitting(&folder, &mentions));
                    entries.extend(moved(found, &folder));
                }
            }
            (program, folder) = match stage.program.filter(|_| is_bare) {
                Some(installed) => (Some(installed), PathBuf::new()),
                None => (Some(in_tree.program), in_tree.working_folder),
            };
        }

        for data in game.data {
            let added = listing(data)?;
            let is_laid_out =
                added.keys().any(|path| path.starts_with("usr") || path.starts_with("opt"));
            let mut places = vec![if is_laid_out { PathBuf::new() } else { folder.clone() }];
            places.extend(own_data_folders(built, &mentions).into_iter().filter(|_| !is_laid_out));
            places.iter().for_each(|place| entries.extend(moved(added.clone(), place)));
        }
        for path in files::entries(tree)? {
            let name = files::name_of(&path).into_owned();
            if path.is_file() && LICENCES.iter().any(|start| name.to_lowercase().starts_with(start))
            {
                entries.entry(name.into()).or_insert(Some(path));
            }
        }
        for folder in folders_for_scores(&mentions).chain([folder.clone()]) {
            entries.entry(folder).or_insert(None);
        }

        let named = HOME_FOLDERS.iter().filter(|(word, _)| mentions.has_word(word));
        let made: Vec<&str> = named.flat_map(|(_, folders)| *folders).copied().collect();
        if let Some(program) = program.clone() {
            Placement { program, folder, made: &made }.write(&mut module)?;
        }
        let is_named =
            built.program.starts_with(tree) && built.program.file_stem() != Some("game".as_ref());
        let title = if is_named { built.program.file_stem() } else { tree.file_name() };
        Ok(Self {
            module,
            title: title.unwrap_or_default().display().to_string(),
            program,
            entries,
        })
    }
}

/// What the install rule wrote.
struct Stage {
    entries: Entries,
    program: Option<PathBuf>,
}

impl Stage {
    fn read(built: &Built, mentions: &Mentions) -> Result<Self> {
        let tops = [built.work.stage().join(CAUGHT), built.work.destdir()];
        let (mut all, module) = (Entries::new(), fs::read(built.program).ok());
        for top in tops.iter().filter(|top| top.exists()) {
            add_folder(&mut all, top, "".as_ref(), &tops, 0)?;
        }
        let is_it = |file: &PathBuf| runnable::is_runnable(file) && fs::read(file).ok() == module;
        let program = all.iter().find(|(_, file)| file.as_ref().is_some_and(is_it));
        let program = program.map(|(path, _)| path.clone());
        all.retain(|path, file| match file {
            _ if is_for_the_desktop(path) && !is_named_for_itself(path, mentions) => false,
            Some(file) => kinds::may_be_data(file) && !is_a_launcher(path),
            None => !STANDARD_FOLDERS.iter().any(|folder| Path::new(folder).starts_with(path)),
        });
        Ok(Self { entries: all, program })
    }

    /// The installed program, if it names its own part of the install, whole or from where it lies.
    fn program_that_finds_its_data(&self, mentions: &Mentions) -> Option<&PathBuf> {
        let program = self.program.as_ref()?;
        let is_its_own = |path: &Path| {
            let is_shared = DATA_FOLDERS.iter().any(|folder| Path::new(folder).starts_with(path));
            !is_shared
                && !is_for_the_desktop(path)
                && !is_for_scores(path)
                && holds_files(&self.entries, path)
        };
        let beside = program.parent()?;
        let finds = mentions.absolute.iter().any(|path| is_its_own(path))
            || mentions.count_from(beside, "", is_its_own) > 0;
        finds.then_some(program)
    }

    /// A program that lies among its data is meant to be started there.
    fn working_folder(&self, program: &Path, mentions: &Mentions) -> PathBuf {
        let beside = program.parent().unwrap_or("".as_ref());
        let is_below = |path: &Path| path.starts_with(beside) && holds_files(&self.entries, path);
        if mentions.count_from(beside, "", is_below) > 0 { beside.into() } else { PathBuf::new() }
    }

    /// What was installed under another prefix than the program expects.
    fn namesake_of(&self, folder: &Path) -> Option<Entries> {
        let name = folder.file_name()?;
        let mut others = DATA_FOLDERS.iter().map(|parent| Path::new(parent).join(name));
        Some(below(&self.entries, &others.find(|other| holds_files(&self.entries, other))?))
    }
}

/// The data in the source tree, with all that the build has added to it.
struct Tree {
    entries: Entries,
    /// Where the game might be started: the top, where the build ran, and where the program is.
    starts: BTreeSet<PathBuf>,
    working_folder: PathBuf,
    program: PathBuf,
}

impl Tree {
    fn read(built: &Built, mentions: &Mentions) -> Result<Self> {
        let top = &built.work.tree;
        let mut entries = Entries::new();
        add_folder(&mut entries, top, "".as_ref(), &[], 0)?;
        entries.retain(|path, file| {
            let is_visible = path.ancestors().skip(file.is_some().into()).all(kinds::may_hold_data);
            is_visible && file.as_deref().is_none_or(kinds::may_be_data)
        });
        let inside = |path: &Path| path.strip_prefix(top).unwrap_or("".as_ref()).to_owned();
        let beside = inside(built.program.parent().unwrap_or(top));
        let starts = BTreeSet::from([PathBuf::new(), inside(built.folder), beside.clone()]);
        let found_from =
            |start: &Path| mentions.count_from(start, "", |path| holds_files(&entries, path));
        let working_folder = starts.iter().rev().max_by_key(|start| found_from(start));
        let working_folder = working_folder.cloned().unwrap_or_default();
        // One that finds its data from its own place is put where that works.
        let home = if found_from(&beside) < found_from(&working_folder) {
            &working_folder
        } else {
            &beside
        };
        let program = home.join(built.program.file_name().unwrap_or_default());
        Ok(Self { entries, starts, working_folder, program })
    }

    /// Each file or folder that the program names, or that one of those names in turn.
    fn named(&self, mentions: &Mentions) -> Entries {
        let is_start = |path: &Path| self.starts.iter().any(|start| start.starts_with(path));
        let tops: BTreeSet<&Path> = (self.entries.keys().flat_map(|path| path.ancestors()))
            .filter(|path| !is_start(path) && path.parent().is_some_and(is_start))
            .collect();
        let mut chosen: BTreeSet<&Path> =
            tops.iter().copied().filter(|top| mentions.has_name(top)).collect();
        let is_in = |chosen: &BTreeSet<&Path>, path: &Path| {
            path.ancestors().any(|top| chosen.contains(top))
        };
        let lists = self.entries.iter().filter(|(path, _)| is_in(&chosen, path));
        let texts: Vec<String> = lists.filter_map(|(_, file)| short_text(file.as_ref()?)).collect();
        let is_in_a_path = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
        for word in texts.iter().flat_map(|text| text.split(|letter| !is_in_a_path(letter))) {
            let path =
                word.contains(['/', '.']).then(|| resolve(&self.working_folder, word)).flatten();
            if let Some(path) = path.filter(|path| holds_files(&self.entries, path)) {
                chosen.extend(path.ancestors().find_map(|top| tops.get(top)));
            }
        }
        let entries = self.entries.iter().filter(|(path, _)| is_in(&chosen, path));
        entries.map(|(path, file)| (path.clone(), file.clone())).collect()
    }

    /// What the author meant to be copied to `folder`, where no install rule does so.
    fn fitting(&self, folder: &Path, mentions: &Mentions) -> Entries {
        let named = self.named(mentions);
        let folders: BTreeSet<&Path> =
            self.entries.keys().flat_map(|path| path.ancestors().skip(1)).collect();
        let prefix = format!("/{}", folder.display());
        let found_from = |start: &Path| {
            mentions.count_from(start, &prefix, |path| holds_files(&self.entries, path))
        };
        let near_the_top = folders.into_iter().filter(|start| start.iter().count() <= 2).rev();
        match near_the_top.max_by_key(|start| found_from(start)) {
            Some(start) if start != Path::new("") => below(&self.entries, start),
            _ => named,
        }
    }
}

/// Adds each file, and each empty folder. An absolute link is looked for under `roots`: it means a
/// place in the install, and nothing else on this computer may get into the game that way.
fn add_folder(
    entries: &mut Entries,
    folder: &Path,
    place: &Path,
    roots: &[PathBuf],
    links: usize,
) -> Result<()> {
    const MOST_LINKS: usize = 4;
    let mut children = files::entries(folder)?;
    children.retain(|child| !files::name_of(child).starts_with('.'));
    if children.is_empty() && place != Path::new("") {
        entries.entry(place.into()).or_insert(None);
    }
    for child in children {
        let place = place.join(child.file_name().unwrap_or_default());
        let links = links + usize::from(child.is_symlink());
        let real = match fs::read_link(&child) {
            Ok(target) if target.is_absolute() && !roots.is_empty() => {
                let staged =
                    roots.iter().map(|root| root.join(target.strip_prefix("/").unwrap_or(&target)));
                let in_stage =
                    roots.iter().any(|root| target.starts_with(root)).then(|| target.clone());
                staged.chain(in_stage).find(|path| path.exists())
            }
            _ => Some(child),
        };
        match real {
            Some(real) if real.is_dir() && links <= MOST_LINKS => {
                add_folder(entries, &real, &place, roots, links)?
            }
            Some(real) if real.is_file() => drop(entries.insert(place, Some(real))),
            _ => {}
        }
    }
    Ok(())
}

fn listing(folder: &Path) -> Result<Entries> {
    let mut entries = Entries::new();
    add_folder(&mut entries, folder, "".as_ref(), &[], 0).map(|()| entries)
}

/// Whether the path is a file, or a folder with one somewhere in it.
fn holds_files(entries: &Entries, path: &Path) -> bool {
    let within = entries.range(path.to_owned()..).take_while(|(other, _)| other.starts_with(path));
    within.into_iter().any(|(_, file)| file.is_some())
}

fn below(entries: &Entries, folder: &Path) -> Entries {
    let inside = |(path, file): (&PathBuf, &Option<PathBuf>)| {
        Some((path.strip_prefix(folder).ok()?.into(), file.clone()))
    };
    entries.iter().filter_map(inside).collect()
}

fn moved(entries: Entries, folder: &Path) -> impl Iterator<Item = (PathBuf, Option<PathBuf>)> {
    entries.into_iter().map(|(path, file)| (folder.join(path), file))
}

fn short_text(file: &Path) -> Option<String> {
    let is_short = fs::metadata(file).ok()?.len() <= LONGEST_LIST;
    fs::read_to_string(is_short.then_some(file)?).ok()
}

fn is_under_any(path: &Path, mentions: &Mentions) -> bool {
    path.ancestors().any(|above| above != Path::new("") && mentions.absolute.contains(above))
}

fn under_its_prefix(path: &Path) -> &Path {
    PREFIXES.iter().find_map(|prefix| path.strip_prefix(prefix).ok()).unwrap_or(path)
}

fn is_for_the_desktop(path: &Path) -> bool {
    NOT_FOR_THE_GAME.iter().any(|folder| under_its_prefix(path).starts_with(folder))
}

/// Such as the icon that a game gives its window, or the manual that it shows.
fn is_named_for_itself(path: &Path, mentions: &Mentions) -> bool {
    let mut above = path.ancestors().take_while(|above| is_for_the_desktop(above));
    let is_named = above.any(|above| mentions.absolute.contains(above));
    let is_translation = under_its_prefix(path).starts_with("share/locale");
    !is_translation
        && (is_named || path.extension().is_some() && mentions.has_word(&files::name_of(path)))
}

fn is_a_launcher(path: &Path) -> bool {
    under_its_prefix(path)
        .parent()
        .is_some_and(|folder| ["bin", "games", "sbin"].map(Path::new).contains(&folder))
}

fn is_for_scores(path: &Path) -> bool {
    ["var", "etc", "com"].iter().any(|folder| under_its_prefix(path).starts_with(folder))
}

/// The folders that the program may write its scores in, which a system would have made for it.
fn folders_for_scores(mentions: &Mentions) -> impl Iterator<Item = PathBuf> {
    let paths = mentions.absolute.iter().filter(|path| under_its_prefix(path).starts_with("var"));
    paths.filter_map(|path| {
        let is_folder = ["games", "lib", "var"].contains(&&*files::name_of(path));
        if is_folder { Some(path.clone()) } else { path.parent().map(Into::into) }
    })
}

/// The folders such as `/usr/share/games/NAME` that the program names, and that are named after it.
fn own_data_folders(built: &Built, mentions: &Mentions) -> BTreeSet<PathBuf> {
    let letters = |path: &Path| {
        files::name_of(path).to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
    };
    let own = [letters(built.program), letters(&built.work.tree)];
    let is_own = |folder: &PathBuf| {
        let name = letters(folder);
        let is_installed =
            built.work.destdir().join(folder).exists() && !is_for_the_desktop(folder);
        let is_alike = |own: &String| {
            own.len() > 2 && name.len() > 2 && (own.contains(&name) || name.contains(own))
        };
        is_installed || own.iter().any(is_alike)
    };
    let folder_of = |path: &PathBuf| {
        let parent = DATA_FOLDERS.iter().find(|parent| path.starts_with(parent))?;
        Some(Path::new(parent).join(path.strip_prefix(parent).ok()?.iter().next()?))
    };
    mentions.absolute.iter().filter_map(folder_of).filter(is_own).collect()
}

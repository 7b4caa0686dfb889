//! The data in a project's source tree, with all that its build has added there.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::contents::Built;
use super::entries::{Entries, add_folder, below, holds_files};
use super::kinds;
use super::mentions::{Mentions, resolve};
use crate::error::Result;
use crate::files;

/// A file of settings that names other files is no longer than this.
const LONGEST_LIST: u64 = 256 << 10;

pub struct Tree {
    pub entries: Entries,
    /// The folders that are never taken whole: those of code, and those where the game might start.
    mixed: BTreeSet<PathBuf>,
    pub working_folder: PathBuf,
    pub program: PathBuf,
}

impl Tree {
    pub fn read(built: &Built, mentions: &Mentions) -> Result<Self> {
        let top = &built.work.tree;
        let mut entries = Entries::new();
        add_folder(&mut entries, top, "".as_ref(), &[], 0)?;
        let files = entries.values().flatten();
        let data: HashSet<_> = files.filter(|file| kinds::may_be_data(file)).cloned().collect();
        let mut mixed = folders_of_code(&entries, &data);
        let inside = |path: &Path| path.strip_prefix(top).unwrap_or("".as_ref()).to_owned();
        let beside = inside(built.program.parent().unwrap_or(top));
        let starts = BTreeSet::from([PathBuf::new(), inside(built.folder), beside.clone()]);
        mixed.extend(starts.iter().flat_map(|start| start.ancestors()).map(Into::into));
        entries.retain(|path, file| {
            let is_visible = path.ancestors().skip(file.is_some().into()).all(kinds::may_hold_data);
            let is_among_data = path.parent().is_some_and(|folder| !mixed.contains(folder));
            // There, a game may read a header, and its levels may have any extension.
            let is_data_anyway = |file: &Path| {
                let is_named = mentions.has_word(&files::name_of(file));
                is_among_data
                    && (is_named || !kinds::is_surely_source(file))
                    && !kinds::is_compiled(file)
            };
            is_visible
                && file.as_deref().is_none_or(|file| data.contains(file) || is_data_anyway(file))
        });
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
        Ok(Self { entries, mixed, working_folder, program })
    }

    /// Each file or folder that the program names, or that one of those names in turn.
    pub fn named(&self, mentions: &Mentions) -> Entries {
        let is_mixed = |path: &Path| self.mixed.contains(path);
        let tops: BTreeSet<&Path> = (self.entries.keys().flat_map(|path| path.ancestors()))
            .filter(|path| !is_mixed(path) && path.ancestors().skip(1).all(is_mixed))
            .collect();
        let mut chosen: BTreeSet<&Path> =
            tops.iter().copied().filter(|top| mentions.has_name(top)).collect();
        let is_in = |chosen: &BTreeSet<&Path>, path: &Path| {
            path.ancestors().any(|top| chosen.contains(top))
        };
        let lists = self.entries.iter().filter(|(path, _)| is_in(&chosen, path));
        let lists: Vec<_> = lists.filter_map(|(_, file)| file.as_ref()).collect();
        let is_in_a_path = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
        for text in lists.into_iter().filter_map(|file| short_text(file)) {
            let words = text.split(|letter| !is_in_a_path(letter));
            let paths = words.filter(|word| word.contains(['/', '.']));
            let paths = paths.filter_map(|word| resolve(&self.working_folder, word));
            for path in paths.filter(|path| holds_files(&self.entries, path)) {
                chosen.extend(path.ancestors().find_map(|top| tops.get(top)));
            }
        }
        let entries = self.entries.iter().filter(|(path, _)| is_in(&chosen, path));
        entries.map(|(path, file)| (path.clone(), file.clone())).collect()
    }

    /// What the author meant to be copied to `folder`, where no install rule does so.
    pub fn fitting(&self, folder: &Path, mentions: &Mentions) -> Entries {
        let named = self.named(mentions);
        let folders: BTreeSet<&Path> =
            self.entries.keys().flat_map(|path| path.ancestors().skip(1)).collect();
        let prefix = format!("/{}", files::slashed(folder));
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

/// Those in which there is more code than data, leaving aside the folders in them.
fn folders_of_code(entries: &Entries, data: &HashSet<PathBuf>) -> BTreeSet<PathBuf> {
    let mut excess = BTreeMap::<&Path, i64>::new();
    for (path, file) in entries {
        if let (Some(folder), Some(file)) = (path.parent(), file) {
            let is_code = kinds::is_code(path);
            *excess.entry(folder).or_default() +=
                i64::from(is_code) - i64::from(data.contains(file));
        }
    }
    excess.into_iter().filter(|(_, excess)| *excess > 0).map(|(folder, _)| folder.into()).collect()
}

fn short_text(file: &Path) -> Option<String> {
    // Most assets show in their first bytes that they are not text.
    let is_binary =
        str::from_utf8(&files::start_of(file)).is_err_and(|it| it.error_len().is_some());
    let is_short = !is_binary && fs::metadata(file).ok()?.len() <= LONGEST_LIST;
    fs::read_to_string(is_short.then_some(file)?).ok()
}

//! What a project's install rule wrote, and whether its program looks there.

use std::fs;
use std::path::{Path, PathBuf};

use super::contents::Built;
use super::entries::{Entries, add_folder, below, holds_files};
use super::kinds;
use super::mentions::{Mentions, resolve};
use super::places::{
    DATA_FOLDERS, is_a_launcher, is_for_scores, is_for_the_desktop, is_named_for_itself,
};
use crate::build_tool::{CAUGHT, STANDARD_FOLDERS, runnable};
use crate::error::Result;

pub struct Stage {
    pub entries: Entries,
    pub program: Option<PathBuf>,
}

impl Stage {
    pub fn read(built: &Built, mentions: &Mentions) -> Result<Self> {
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
            Some(file) => !kinds::is_compiled(file) && !is_a_launcher(path),
            None => !STANDARD_FOLDERS.iter().any(|folder| Path::new(folder).starts_with(path)),
        });
        Ok(Self { entries: all, program })
    }

    /// The absolute paths in those files of `/etc` that the program names. One may say where the data is.
    pub fn paths_in_settings(&self, mentions: &Mentions) -> Vec<PathBuf> {
        let is_read = |path: &Path| path.starts_with("etc") && mentions.has_name(path);
        let settings = self.entries.iter().filter(|(path, _)| is_read(path));
        let texts: Vec<_> =
            settings.filter_map(|(_, file)| fs::read_to_string(file.as_ref()?).ok()).collect();
        let is_between = |letter: char| letter.is_whitespace() || "\"'=".contains(letter);
        let words = texts.iter().flat_map(|text| text.split(is_between));
        let absolute = words.filter(|word| word.starts_with('/'));
        absolute.filter_map(|word| resolve("".as_ref(), word.trim_start_matches('/'))).collect()
    }

    /// The installed program, if it names its own part of the install, whole or from where it lies.
    pub fn program_that_finds_its_data(&self, mentions: &Mentions) -> Option<&PathBuf> {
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
    pub fn working_folder(&self, program: &Path, mentions: &Mentions) -> PathBuf {
        let beside = program.parent().unwrap_or("".as_ref());
        let is_below = |path: &Path| path.starts_with(beside) && holds_files(&self.entries, path);
        if mentions.count_from(beside, "", is_below) > 0 { beside.into() } else { PathBuf::new() }
    }

    /// What was installed under another prefix than the program expects.
    pub fn namesake_of(&self, folder: &Path) -> Option<Entries> {
        let name = folder.file_name()?;
        let mut others = DATA_FOLDERS.iter().map(|parent| Path::new(parent).join(name));
        Some(below(&self.entries, &others.find(|other| holds_files(&self.entries, other))?))
    }
}

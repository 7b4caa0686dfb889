//! The names of files and folders that a program may open, from the texts in it and in its source.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::kinds;
use crate::error::Result;
use crate::{files, placement};

pub struct Mentions {
    /// The module's texts that are absolute paths, from the root, up to any part that is filled in.
    pub absolute: BTreeSet<PathBuf>,
    /// All texts.
    texts: BTreeSet<String>,
    /// Their parts between slashes, in lower case.
    words: BTreeSet<String>,
}

impl Mentions {
    pub fn of(module: &[u8], tree: &Path) -> Result<Self> {
        let mut texts: BTreeSet<String> = placement::strings(module).into_iter().collect();
        let absolute = texts.iter().filter_map(|text| text.strip_prefix('/'));
        let absolute = absolute.filter_map(|text| resolve("".as_ref(), fixed_part(text))).collect();
        // The compiler turns the shortest texts into numbers, so the module does not have them all.
        for path in files::walk(tree, kinds::may_hold_data)? {
            if kinds::is_code(&path) {
                let code = fs::read(&path).unwrap_or_default();
                let is_rust = files::has_extension(&path, &["rs"]);
                let as_in_c =
                    |text: &str| if is_rust { with_conversions(text) } else { text.into() };
                texts.extend(quoted(&String::from_utf8_lossy(&code)).map(as_in_c));
            }
        }
        let parts = texts.iter().flat_map(|text| text.split(['/', '\\']));
        let words = parts.flat_map(|part| [part, part.trim_start_matches("%s")]);
        Ok(Self { absolute, words: words.map(str::to_lowercase).collect(), texts })
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(&word.to_lowercase())
    }

    /// By its whole name; or by a pattern, as in `level%d.map`; or by its stem and extension apart.
    pub fn has_name(&self, path: &Path) -> bool {
        let name = files::name_of(path).to_lowercase();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let (unnumbered, ending) =
            (stem.trim_end_matches(char::is_numeric), format!(".{extension}"));
        let shortest = if extension.is_empty() { 3 } else { 1 };
        let fits = |word: &String| {
            let (start, _) = word.split_once('%').unzip();
            start.is_some_and(|start| start.len() >= shortest && name.starts_with(start))
                && (extension.is_empty() || word.ends_with(&ending))
        };
        let has_ending =
            || [ending.clone(), format!("%s{ending}")].iter().any(|end| self.has_word(end));
        self.has_word(&name)
            || self.words.iter().any(fits)
            || (self.has_word(stem) || self.has_word(unnumbered))
                && (extension.is_empty() || has_ending())
    }

    /// How many of the texts lead from `folder` to something that `exists`, once any of `prefix` or of
    /// what is put before them is taken off.
    pub fn count_from(&self, folder: &Path, prefix: &str, exists: impl Fn(&Path) -> bool) -> usize {
        let paths = self.texts.iter().filter_map(|text| {
            let text = text.strip_prefix(prefix).unwrap_or(text).trim_start_matches("%s");
            resolve(folder, fixed_part(text.trim_start_matches('/')))
        });
        let paths: BTreeSet<_> = paths.filter(|path| !folder.starts_with(path)).collect();
        paths.iter().filter(|path| exists(path)).count()
    }
}

/// Of `maps/level%d`, `maps`.
fn fixed_part(text: &str) -> &str {
    match text.split_once('%') {
        Some((start, _)) => start.rsplit_once('/').map_or("", |(folder, _)| folder),
        None => text,
    }
}

/// With no dots. Both start from the root, and the path may not leave it.
pub fn resolve(folder: &Path, path: &str) -> Option<PathBuf> {
    let mut resolved = folder.to_owned();
    for part in Path::new(path).components() {
        match part {
            Component::Normal(name) => resolved.push(name),
            Component::ParentDir if !resolved.pop() => return None,
            _ => {}
        }
    }
    Some(resolved)
}

/// Of Rust's `level{number}.map`, `level%s.map`.
fn with_conversions(format: &str) -> String {
    let parts = format.split('{').enumerate().map(|(index, part)| match part.split_once('}') {
        Some((_, rest)) if index > 0 => format!("%s{rest}"),
        _ => part.into(),
    });
    parts.collect()
}

fn quoted(code: &str) -> impl Iterator<Item = &str> {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start_matches(['#', ' ', '\t']).starts_with("include"));
    lines.flat_map(|line| line.split('"').skip(1).step_by(2)).filter(|text| text.len() < 256)
}

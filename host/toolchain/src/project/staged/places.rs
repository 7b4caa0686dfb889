//! What the folders of a Unix system are for. Each path starts from the root.

use std::path::{Path, PathBuf};

use super::mentions::Mentions;
use crate::files;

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
pub const DATA_FOLDERS: &[&str] = &[
    "usr/local/share/games", "usr/local/share", "usr/local/lib/games", "usr/local/lib",
    "usr/local/games", "usr/share/games", "usr/share", "usr/lib/games", "usr/lib", "usr/games", "opt",
];

fn under_its_prefix(path: &Path) -> &Path {
    PREFIXES.iter().find_map(|prefix| path.strip_prefix(prefix).ok()).unwrap_or(path)
}

pub fn is_for_the_desktop(path: &Path) -> bool {
    NOT_FOR_THE_GAME.iter().any(|folder| under_its_prefix(path).starts_with(folder))
}

/// Such as the icon that a game gives its window, or the manual that it shows.
pub fn is_named_for_itself(path: &Path, mentions: &Mentions) -> bool {
    let mut above = path.ancestors().take_while(|above| is_for_the_desktop(above));
    let is_named = above.any(|above| mentions.absolute.contains(above));
    let is_translation = under_its_prefix(path).starts_with("share/locale");
    !is_translation
        && (is_named || path.extension().is_some() && mentions.has_word(&files::name_of(path)))
}

pub fn is_a_launcher(path: &Path) -> bool {
    under_its_prefix(path)
        .parent()
        .is_some_and(|folder| ["bin", "games", "sbin"].map(Path::new).contains(&folder))
}

pub fn is_for_scores(path: &Path) -> bool {
    ["var", "etc", "com"].iter().any(|folder| under_its_prefix(path).starts_with(folder))
}

/// The folders that the program may write its scores in, which a system would have made for it.
pub fn folders_for_scores(mentions: &Mentions) -> impl Iterator<Item = PathBuf> {
    let paths = mentions.absolute.iter().filter(|path| under_its_prefix(path).starts_with("var"));
    paths.filter_map(|path| {
        let is_folder = ["games", "lib", "var"].contains(&&*files::name_of(path));
        if is_folder { Some(path.clone()) } else { path.parent().map(Into::into) }
    })
}

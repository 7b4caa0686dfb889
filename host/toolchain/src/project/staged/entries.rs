//! A plan of files and folders, before any is written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::files;

/// Each path from the game's root, with the file to copy there, or none for a folder.
pub type Entries = BTreeMap<PathBuf, Option<PathBuf>>;

/// Adds each file, and each empty folder. An absolute link is looked for under `roots`: it means a
/// place in the install, and nothing else on this computer may get into the game that way.
pub fn add_folder(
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
        let link = fs::read_link(&child);
        let links = links + usize::from(link.is_ok());
        let real = match link {
            Ok(target) if target.is_absolute() && !roots.is_empty() => {
                let staged =
                    roots.iter().map(|root| root.join(target.strip_prefix("/").unwrap_or(&target)));
                let in_stage =
                    roots.iter().any(|root| target.starts_with(root)).then(|| target.clone());
                staged.chain(in_stage).find(|path| path.exists())
            }
            _ => Some(child),
        };
        match real.and_then(|real| Some((fs::metadata(&real).ok()?, real))) {
            Some((kind, real)) if kind.is_dir() && links <= MOST_LINKS => {
                add_folder(entries, &real, &place, roots, links)?
            }
            Some((kind, real)) if kind.is_file() => drop(entries.insert(place, Some(real))),
            _ => {}
        }
    }
    Ok(())
}

pub fn listing(folder: &Path) -> Result<Entries> {
    let mut entries = Entries::new();
    add_folder(&mut entries, folder, "".as_ref(), &[], 0).map(|()| entries)
}

/// Whether the path is a file, or a folder with one somewhere in it.
pub fn holds_files(entries: &Entries, path: &Path) -> bool {
    let mut within =
        entries.range(path.to_owned()..).take_while(|(other, _)| other.starts_with(path));
    within.any(|(_, file)| file.is_some())
}

pub fn below(entries: &Entries, folder: &Path) -> Entries {
    let inside = |(path, file): (&PathBuf, &Option<PathBuf>)| {
        Some((path.strip_prefix(folder).ok()?.into(), file.clone()))
    };
    entries.iter().filter_map(inside).collect()
}

pub fn moved(entries: Entries, folder: &Path) -> impl Iterator<Item = (PathBuf, Option<PathBuf>)> {
    entries.into_iter().map(|(path, file)| (folder.join(path), file))
}

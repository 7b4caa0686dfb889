//! Noticing that a game's folder has changed, without reading its files.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use brinebox_assets::config::{AssetPlace, Config};
use brinebox_assets::local::LocalFolder;

/// A number that changes whenever packing `source` could give something else.
pub fn stamp_ambient(source: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    note(&source.join(Config::FILE_NAME), &mut hasher);
    if let Ok(config) = LocalFolder::open_ambient(source).and_then(|folder| folder.config()) {
        note(&source.join(config.module.as_str()), &mut hasher);
        if let AssetPlace::Folder(inside) = &config.assets {
            note_tree(&source.join(inside.as_str()), &mut hasher);
        }
    }
    hasher.finish()
}

fn note(file: &Path, hasher: &mut DefaultHasher) {
    let version = file.metadata().ok().map(|found| (found.len(), found.modified().ok()));
    (file, version).hash(hasher);
}

fn note_tree(folder: &Path, hasher: &mut DefaultHasher) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    for entry in entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            entry.file_name().hash(hasher);
            note_tree(&entry.path(), hasher);
        } else {
            note(&entry.path(), hasher);
        }
    }
}

use std::collections::HashMap;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::{AssetSource, fold_spelling};
use cap_std::time::SystemTime;
use parking_lot::Mutex;

use super::LocalFolder;

/// Links can make a folder seem to have any number of directories.
const MOST_DIRECTORIES: usize = 1024;

/// The real names in a directory, by their folded spelling.
type Spellings = HashMap<String, Vec<String>>;

/// Finds a name's real spelling. It keeps listings, since a game may try thousands of missing names.
#[derive(Default)]
pub struct Respeller(Mutex<HashMap<GamePath, (SystemTime, Arc<Spellings>)>>);

impl Respeller {
    pub fn respell(&self, folder: &LocalFolder, path: &GamePath) -> Option<GamePath> {
        let mut matches = vec![GamePath::root()];
        for name in fold_spelling(path.as_str()).split('/') {
            let inside = |directory: &GamePath| -> Option<Vec<GamePath>> {
                let spellings = self.spellings(folder, directory)?;
                spellings.get(name)?.iter().map(|real| directory.resolve(real).ok()).collect()
            };
            matches = matches.iter().filter_map(inside).flatten().take(MOST_DIRECTORIES).collect();
        }
        matches.retain(|path| folder.peek(path).is_some());
        matches.pop().filter(|_| matches.is_empty())
    }

    fn spellings(&self, folder: &LocalFolder, directory: &GamePath) -> Option<Arc<Spellings>> {
        let modified = folder.modified(directory)?;
        let mut known = self.0.lock();
        if let Some((_, spellings)) = known.get(directory).filter(|(then, _)| *then == modified) {
            return Some(spellings.clone());
        }
        let mut spellings = Spellings::new();
        for name in
            folder.names(directory).ok()?.into_iter().filter_map(|name| name.into_string().ok())
        {
            spellings.entry(fold_spelling(&name)).or_default().push(name);
        }
        if known.len() == MOST_DIRECTORIES {
            known.clear();
        }
        let spellings = Arc::new(spellings);
        known.insert(directory.clone(), (modified, spellings.clone()));
        Some(spellings)
    }
}

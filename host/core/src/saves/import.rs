use std::collections::HashMap;

use crate::files::is_fixed;
use crate::sorting::sort;
use crate::storage::{Change, Row, Version};
use crate::{GamePath, Limits};

/// An import adds to the saves. A save that it replaces stays as the previous version.
#[derive(Default)]
pub struct ImportPlan {
    /// To commit as one.
    pub changes: Vec<Change>,
    /// The saves that it would overwrite, about which a player asks first.
    pub replaced: Vec<GamePath>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(
        "{0} would be both a file and a directory; remove the game's saves first, or leave it out"
    )]
    Clash(GamePath),
    #[error("the saves would pass their limit; raise it with --max-saves and --max-save-files")]
    TooLarge,
}

/// Each row comes with its size. The blobs of `incoming` are already in the storage.
pub fn plan_import(
    existing: &[(Row, u64)],
    incoming: &[(Row, u64)],
    limits: &Limits,
) -> Result<ImportPlan, ImportError> {
    let current = existing.iter().filter(|(row, _)| row.version == Version::Current);
    let by_path = current.map(|entry| (entry.0.path.clone(), entry.clone()));
    let (before, mut after): (HashMap<_, _>, HashMap<_, _>) =
        (by_path.clone().collect(), by_path.collect());
    for (row, size) in incoming {
        let parents = row.path.ancestors().filter(|path| !is_fixed(path));
        let parents = parents.map(|path| (Row { path, blob: None, ..row.clone() }, 0));
        for (row, size) in parents.chain([(row.clone(), *size)]) {
            match after.get(&row.path) {
                Some((old, _)) if old.blob.is_some() != row.blob.is_some() => {
                    return Err(ImportError::Clash(row.path));
                }
                Some(_) if row.blob.is_none() => {}
                _ => drop(after.insert(row.path.clone(), (row, size))),
            }
        }
        if after.len() > limits.save_files as usize {
            return Err(ImportError::TooLarge);
        }
    }
    if after.values().map(|(_, size)| size).sum::<u64>() > limits.saves_bytes {
        return Err(ImportError::TooLarge);
    }
    let mut plan = ImportPlan::default();
    for (path, (row, _)) in after {
        match before.get(&path) {
            Some((old, _)) if *old == row => continue,
            Some((old, _)) => {
                plan.changes.push(Change::Put(Row { version: Version::Previous, ..old.clone() }));
                plan.replaced.push(path);
            }
            None => {}
        }
        plan.changes.push(Change::Put(row));
    }
    sort(&mut plan.replaced);
    Ok(plan)
}

//! One game's folder, as the files that core's saves are kept in.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::task::Poll;

use brinebox_core::record_log::LogFiles;
use brinebox_core::saves::{Access, BlobFolder, FolderContents, LOG_NAMES, Saves};
use brinebox_core::storage::{Blob, BlobId};
use cap_std::fs::{Dir, OpenOptions};

use super::format_1;
use crate::StoreError;
use crate::blobs::{Blobs, FileBlob};

struct SavesFolder {
    /// Open already, since the game's process may not open it again. A writer has it locked.
    folder: File,
    blobs: Blobs,
    _lock: Option<Arc<File>>,
}

pub const BLOBS: &str = "blobs";

/// `folder` is `path`, opened. Any access but reading takes the folder's `lock`, which the player
/// holds for a game's process.
pub fn open(
    folder: Dir,
    path: &Path,
    access: Access,
    lock: Option<Arc<File>>,
) -> Result<Saves, StoreError> {
    let writes = !matches!(access, Access::Read);
    let opened = folder.open(".")?.into_std();
    if writes {
        // The game's process outlasts a killed player, and so that lock, by a moment.
        opened.lock()?;
    }
    folder.create_dir_all(BLOBS)?;
    let blobs = Blobs::new(folder.open_dir(BLOBS)?);
    let [first, second] = LOG_NAMES.map(|name| open_log(&folder, name));
    let is_format_1 = !format_1::is_retired(&folder);
    let found = FolderContents {
        logs: [first?, second?],
        blobs: blobs.survey()?,
        rows_of_format_1: if is_format_1 { format_1::rows(&folder, path)? } else { Vec::new() },
    };
    let retires = is_format_1 && writes;
    let files = SavesFolder { folder: opened, blobs, _lock: lock };
    let saves = Saves::open(files, found, access);
    let saves = saves.map_err(|cause| StoreError::Saves { path: path.into(), cause })?;
    if retires {
        format_1::retire(&folder, path)?;
    }
    Ok(saves)
}

fn open_log(folder: &Dir, name: &str) -> io::Result<LogFiles> {
    let open = |ending| {
        let mut options = OpenOptions::new();
        options.create(true).read(true).write(true);
        let file = folder.open_with(format!("{name}.{ending}"), &options)?;
        let length = file.metadata()?.len();
        io::Result::Ok((Arc::new(FileBlob(file)) as Arc<dyn Blob>, length))
    };
    Ok([open("a")?, open("b")?])
}

impl BlobFolder for SavesFolder {
    fn create(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        self.blobs.create(id).into()
    }

    fn open(&self, id: BlobId) -> Poll<io::Result<Arc<dyn Blob>>> {
        self.blobs.open(id).into()
    }

    fn delete(&self, id: BlobId) {
        self.blobs.delete(id);
    }

    fn sync_names(&self) -> io::Result<()> {
        self.blobs.sync_names()?;
        self.folder.sync_all()
    }
}

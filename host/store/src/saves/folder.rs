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
use crate::blobs::{Blobs, FileBlob, sync_folder};

struct SavesFolder {
    folder: Dir,
    blobs: Blobs,
    _lock: Option<File>,
}

/// `folder` is `path`, opened. Any access but reading comes with the folder's lock.
pub fn open(
    folder: Dir,
    path: &Path,
    access: Access,
    lock: Option<File>,
) -> Result<Saves, StoreError> {
    folder.create_dir_all("blobs")?;
    let blobs = Blobs::new(folder.open_dir("blobs")?);
    let [first, second] = LOG_NAMES.map(|name| open_log(&folder, name));
    let is_format_1 = !format_1::is_retired(&folder);
    let found = FolderContents {
        logs: [first?, second?],
        blobs: blobs.survey()?,
        rows_of_format_1: if is_format_1 { format_1::rows(&folder, path)? } else { Vec::new() },
    };
    let retires = is_format_1 && lock.is_some();
    let files = SavesFolder { folder: folder.try_clone()?, blobs, _lock: lock };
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
        sync_folder(&self.folder)
    }
}

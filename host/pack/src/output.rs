//! Where a packed game goes. No file is ever seen half written, and the manifest comes last.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use brinebox_core::assets::packed::Manifest;
use tempfile::NamedTempFile;

use crate::{Error, Extras};
use brinebox_assets::is_package;

/// The manifests of earlier versions, by which `--prune` knows what they use. Players never read it.
pub const HISTORY_NAME: &str = "brinebox-history.json";
const DRAFT_NAME: &str = ".brinebox-draft";

pub struct Output {
    path: PathBuf,
    package: Option<tar::Builder<NamedTempFile>>,
    /// The folder that is written to, locked: one `pack` must not prune what another has just put.
    _lock: File,
}

impl Output {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let create = || {
            let folder = if is_package(path) { folder_of(path)? } else { path.into() };
            std::fs::create_dir_all(&folder)?;
            let lock = File::open(folder)?;
            // Some network file systems cannot lock a folder.
            let _ = lock.lock();
            let draft = is_package(path).then(|| draft_for(path)).transpose()?;
            Ok(Self { path: path.into(), package: draft.map(tar::Builder::new), _lock: lock })
        };
        create().map_err(|cause| Error::Write { path: path.into(), cause })
    }

    pub fn folder(&self) -> Option<&Path> {
        self.package.is_none().then_some(&self.path)
    }

    pub fn put(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let Some(package) = &mut self.package else {
            let path = self.path.join(name);
            return replace(&path, bytes).map_err(|cause| Error::Write { path, cause });
        };
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(0);
        header.set_uid(0);
        header.set_gid(0);
        let appended = package.append_data(&mut header, name, bytes);
        appended.map_err(|cause| Error::Write { path: self.path.clone(), cause })
    }

    pub fn finish(
        &mut self,
        manifest: &Manifest,
        history: &[Manifest],
        extras: Extras,
    ) -> Result<(), Error> {
        if self.package.is_none() {
            extras(manifest).iter().try_for_each(|(path, bytes)| self.put(path.as_str(), bytes))?;
        }
        if !history.is_empty() {
            self.put(HISTORY_NAME, &json(&history))?;
        }
        self.put(Manifest::FILE_NAME, &json(manifest))?;
        let Some(package) = self.package.take() else { return Ok(()) };
        let published = package.into_inner().and_then(|draft| Ok(draft.persist(&self.path)?));
        published.map(drop::<File>).map_err(|cause| Error::Write { path: self.path.clone(), cause })
    }
}

fn json(value: &impl serde::Serialize) -> Vec<u8> {
    format!("{}\n", serde_json::to_string(value).expect("a manifest is plain data")).into()
}

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    Ok(std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default())
}

/// A dotfile beside `path`, which a web server's user can read once it has that name. It takes the
/// place of any that an interrupted `pack` left.
fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path)?;
    std::fs::create_dir_all(&folder)?;
    let _ = std::fs::remove_file(folder.join(DRAFT_NAME));
    let readable = std::os::unix::fs::PermissionsExt::from_mode(0o666);
    tempfile::Builder::new()
        .prefix(DRAFT_NAME)
        .rand_bytes(0)
        .permissions(readable)
        .tempfile_in(folder)
}

/// A file that is right already keeps its date, and so its validators and its place in an upload.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if std::fs::read(path).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let mut draft = draft_for(path)?;
    draft.write_all(bytes)?;
    draft.persist(path)?;
    Ok(())
}

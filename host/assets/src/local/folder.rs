//! A loose folder. Only its plain files and directories are there for a game: no dotfiles, no
//! devices or pipes, and no link that leads to one of those or out of the folder.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::packed::Manifest;
use brinebox_core::assets::{Asset, AssetError, AssetFile, AssetSource, Kind, Progress, Unready};
use cap_std::fs::{Dir, OpenOptions, OpenOptionsExt};
use rustix::fs::{AtFlags, FileType, OFlags};

use super::respelling::Respeller;
use crate::LoadError;
use crate::config::Config;

pub struct LocalFolder {
    folder: Dir,
    /// Canonical.
    path: PathBuf,
    respeller: Respeller,
}

/// Why a name in a folder is not an asset.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it is not there")]
    Missing,
    #[error(
        "it is a link to something hidden or outside the game's folder; put a copy in its place"
    )]
    Link,
    #[error("it is not a plain file")]
    Special,
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Io(error),
        }
    }
}

impl LocalFolder {
    pub fn open_ambient(path: &Path) -> Result<Self, LoadError> {
        let failed = LoadError::reading(path);
        let path = path.canonicalize().map_err(&failed)?;
        let folder = Dir::open_ambient_dir(&path, cap_std::ambient_authority()).map_err(failed)?;
        Ok(Self { folder, path, respeller: Respeller::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A directory of this folder, in any spelling.
    pub fn subfolder(&self, path: &GamePath) -> Result<Self, LoadError> {
        let path = self.in_own_spelling(path);
        let open = || {
            self.examine(&path)?;
            Ok(self.folder.open_dir(relative(&path))?)
        };
        let folder = open().map_err(|why| self.explain(&path, why))?;
        Ok(Self { folder, path: self.path.join(path.as_str()), respeller: Respeller::default() })
    }

    /// A whole file, in any spelling, if it is there.
    pub fn read(&self, path: &GamePath, limit: u64) -> Result<Option<Vec<u8>>, LoadError> {
        let path = self.in_own_spelling(path);
        let read = || {
            let mut bytes = Vec::new();
            self.open(&path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        match read() {
            Err(Unusable::Missing) => Ok(None),
            read => read.map(Some).map_err(|why| self.explain(&path, why)),
        }
    }

    pub fn is_packed(&self) -> bool {
        self.folder.is_file(Manifest::FILE_NAME)
    }

    /// The defaults, if the folder has no `brinebox.toml`.
    pub fn config(&self) -> Result<Config, LoadError> {
        let name = GamePath::try_from(Config::FILE_NAME.to_owned()).expect("a plain name");
        let Some(text) = self.read(&name, Config::SIZE_LIMIT)? else {
            return Ok(Config::default());
        };
        let place = self.path.join(Config::FILE_NAME).display().to_string();
        if text.len() as u64 > Config::SIZE_LIMIT {
            let cause = io::Error::other("it is over 1 MiB");
            return Err(LoadError::Unreadable { path: place.into(), cause });
        }
        Config::parse(&text).map_err(|cause| LoadError::Config { place, cause })
    }

    pub fn module(&self, name: &GamePath, limit: u64) -> Result<Vec<u8>, LoadError> {
        let Some(module) = self.read(name, limit)? else {
            let (place, module) = (self.path.display().to_string(), name.to_string());
            return Err(LoadError::NoGame { place, module });
        };
        LoadError::check_module(self.path.join(name.as_str()).display(), &module, limit)?;
        Ok(module)
    }

    fn in_own_spelling(&self, path: &GamePath) -> GamePath {
        let respelled = self.peek(path).is_none().then(|| self.respell(path));
        respelled.flatten().unwrap_or_else(|| path.clone())
    }

    pub fn explain(&self, path: &GamePath, why: Unusable) -> LoadError {
        let path = self.path.join(path.as_str());
        match why {
            Unusable::Missing => LoadError::NoSuchPath(path),
            why => LoadError::Unreadable { path, cause: io::Error::other(why) },
        }
    }

    pub fn examine(&self, path: &GamePath) -> Result<Kind, Unusable> {
        if path.names().any(|name| name.starts_with('.')) {
            return Err(Unusable::Missing);
        }
        let text = path.as_str();
        let ends = text.match_indices('/').map(|(end, _)| end).chain([text.len()]);
        let mut found = FileType::Directory;
        for end in ends.filter(|&end| end > 0) {
            found = self.file_type(Path::new(&text[..end]))?;
            if found == FileType::Symlink {
                found = self.file_type(&self.target(path)?)?;
                break;
            }
        }
        match found {
            FileType::RegularFile => Ok(Kind::File),
            FileType::Directory => Ok(Kind::Directory),
            _ => Err(Unusable::Special),
        }
    }

    /// Where `path` really is, from the top of the folder.
    pub fn target(&self, path: &GamePath) -> Result<PathBuf, Unusable> {
        let is_hidden = |name: &std::ffi::OsStr| name != "." && name.as_encoded_bytes()[0] == b'.';
        match self.folder.canonicalize(relative(path)).map_err(Unusable::from) {
            Ok(target) if !target.iter().any(is_hidden) => Ok(target),
            Err(Unusable::Missing) => Err(Unusable::Missing),
            _ => Err(Unusable::Link),
        }
    }

    /// Without following a last link. The caller has seen that no earlier name is one.
    fn file_type(&self, path: &Path) -> io::Result<FileType> {
        let status = rustix::fs::statat(&self.folder, path, AtFlags::SYMLINK_NOFOLLOW)?;
        Ok(FileType::from_raw_mode(status.st_mode))
    }

    pub fn open(&self, path: &GamePath) -> Result<File, Unusable> {
        match self.examine(path)? {
            Kind::File => Ok(self.open_examined(path)?),
            Kind::Directory => Err(Unusable::Special),
        }
    }

    fn open_examined(&self, path: &GamePath) -> io::Result<File> {
        // If a pipe has just taken the file's place, opening it must not hang.
        let mut options = OpenOptions::new();
        options.read(true).custom_flags(OFlags::NONBLOCK.bits().cast_signed());
        Ok(self.folder.open_with(path.as_str(), &options)?.into_std())
    }

    /// The names in a directory, less its dotfiles. Some may not be assets.
    pub fn names(&self, directory: &GamePath) -> Result<Vec<std::ffi::OsString>, Unusable> {
        self.examine(directory)?;
        let names = self.folder.read_dir(relative(directory))?.map(|entry| Ok(entry?.file_name()));
        let mut names = names.collect::<io::Result<Vec<_>>>()?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.sort_unstable();
        Ok(names)
    }

    pub(super) fn modified(&self, directory: &GamePath) -> Option<cap_std::time::SystemTime> {
        self.folder.metadata(relative(directory)).ok()?.modified().ok()
    }

    fn asset(&self, path: &GamePath) -> Result<Asset, Unusable> {
        if self.examine(path)? == Kind::Directory {
            return Ok(Asset::Directory);
        }
        let file = self.open_examined(path)?;
        let size = file.metadata()?.len();
        Ok(Asset::File(Arc::new(LocalFile { file, size, path: path.clone() })))
    }
}

fn relative(path: &GamePath) -> &str {
    if path.is_root() { "." } else { path.as_str() }
}

impl AssetSource for LocalFolder {
    fn lookup(&self, path: &GamePath) -> Result<Asset, Unready> {
        self.asset(path).map_err(|why| {
            if !matches!(why, Unusable::Missing) {
                tracing::warn!("cannot load {}: {why}", self.path.join(path.as_str()).display());
            }
            Unready::Failed(match why {
                Unusable::Missing => {
                    AssetError::Missing(format!("{path} is not in the game's folder"))
                }
                Unusable::Io(cause) if cause.kind() != io::ErrorKind::PermissionDenied => {
                    AssetError::Failed(format!("{path} cannot be read"))
                }
                _ => AssetError::Refused(format!("{path} is not a file that the game may read")),
            })
        })
    }

    fn peek(&self, path: &GamePath) -> Option<Kind> {
        self.examine(path).ok()
    }

    fn knows_all_names(&self) -> bool {
        true
    }

    fn list(&self, directory: &GamePath) -> Vec<(String, Kind)> {
        let names = self.names(directory).unwrap_or_default().into_iter();
        let with_kind =
            |name: String| self.peek(&directory.resolve(&name).ok()?).map(|kind| (name, kind));
        names.filter_map(|name| with_kind(name.into_string().ok()?)).collect()
    }

    fn respell(&self, path: &GamePath) -> Option<GamePath> {
        self.respeller.respell(self, path)
    }

    fn progress(&self, path: &GamePath) -> Progress {
        match self.lookup(path) {
            Ok(Asset::File(file)) => {
                let total = file.size().ok();
                Progress { stored: total.unwrap_or(0), total, error: None }
            }
            Err(Unready::Failed(error)) => Progress { error: Some(error), ..Progress::default() },
            _ => Progress::default(),
        }
    }
}

struct LocalFile {
    file: File,
    size: u64,
    path: GamePath,
}

impl AssetFile for LocalFile {
    fn size(&self) -> Result<u64, Unready> {
        Ok(self.size)
    }

    fn ready(&self, range: Range<u64>) -> Result<u64, Unready> {
        Ok(range.end.min(self.size).saturating_sub(range.start))
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), Unready> {
        self.file.read_exact_at(buffer, offset).map_err(|cause| {
            tracing::warn!("cannot read {}: {cause}; did it change while the game ran?", self.path);
            AssetError::Failed(format!("{} cannot be read", self.path)).into()
        })
    }
}

//! The copy of the source in which a build runs, so that the source stays as it was.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::kinds;
use super::work_folder::WorkFolder;
use crate::error::{At, Result};
use crate::files;
use crate::libraries::ports;
use crate::toolchain::Toolchain;

/// Version control, and what a build for this computer leaves, which ours would take for its own.
#[rustfmt::skip]
const LEFT_OUT: &[&str] = &[
    ".bzr", ".deps", ".git", ".hg", ".libs", ".svn", "CMakeCache.txt", "CMakeFiles", "autom4te.cache",
    "config.cache", "config.log", "config.status",
];

#[derive(Default)]
pub struct Changes {
    /// The copies that were there already, and have been replaced.
    pub edited: Vec<PathBuf>,
    pub has_removals: bool,
    /// Where the build gets something other than what the source asks for.
    pub warnings: BTreeSet<String>,
}

/// Each path from the top, and what it was like when it was copied.
type Stamps = BTreeMap<String, String>;

struct Mirror<'a> {
    toolchain: &'a Toolchain,
    source: &'a Path,
    tree: &'a Path,
    /// Folders that may lie in the source, but are no part of it.
    outputs: [PathBuf; 2],
    before: Stamps,
    now: Stamps,
    changes: Changes,
}

pub fn update(
    toolchain: &Toolchain,
    source: &Path,
    work: &WorkFolder,
    game: &Path,
) -> Result<Changes> {
    let list = work.path().join("copied.json");
    let before = fs::read(&list).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let builds = work.path().parent().unwrap_or(work.path());
    let mut mirror = Mirror {
        toolchain,
        source,
        tree: &work.tree,
        outputs: [builds.into(), dunce::canonicalize(game).unwrap_or_default()],
        before: before.unwrap_or_default(),
        now: Stamps::new(),
        changes: Changes::default(),
    };
    mirror.folder("".as_ref(), &mut Vec::new())?;
    for gone in mirror.before.keys().filter(|path| !mirror.now.contains_key(*path)) {
        files::remove(&work.tree.join(gone))?;
        mirror.changes.has_removals = true;
    }
    files::write(&list, serde_json::json!(mirror.now).to_string())?;
    Ok(mirror.changes)
}

impl Mirror<'_> {
    /// `above` has the real paths of the folders that led here, since links can go round in a circle.
    fn folder(&mut self, path: &Path, above: &mut Vec<PathBuf>) -> Result<()> {
        let (from, to) = (self.source.join(path), self.tree.join(path));
        let real = dunce::canonicalize(&from).at(&from)?;
        if above.iter().any(|earlier| earlier.starts_with(&real))
            || self.outputs.contains(&real)
            || !above.is_empty() && kinds::is_output(&from)
        {
            return Ok(());
        }
        if !above.is_empty() {
            self.renew(path, "folder".into())?;
        }
        fs::create_dir_all(&to).at(&to)?;
        above.push(real);
        for entry in files::entries(&from)? {
            if !LEFT_OUT.contains(&&*files::name_of(&entry)) {
                self.entry(&path.join(entry.file_name().unwrap_or_default()), above)?;
            }
        }
        above.pop();
        Ok(())
    }

    /// What a link leads to is copied, so that nothing is written through it.
    fn entry(&mut self, path: &Path, above: &mut Vec<PathBuf>) -> Result<()> {
        let (from, to) = (self.source.join(path), self.tree.join(path));
        let metadata = match fs::metadata(&from) {
            Ok(metadata) if metadata.is_dir() => return self.folder(path, above),
            Ok(metadata) if metadata.is_file() => metadata,
            #[cfg(unix)]
            _ => return self.dangling_link(path),
            #[cfg(not(unix))]
            _ => return Ok(()),
        };
        self.changes.warnings.extend(ports::other_version(&from));
        if let Some(stand_in) = ports::stand_in_for(self.toolchain, &from)? {
            let is_new = self.renew(path, stand_in.display().to_string())?;
            return if is_new { files::copy(&stand_in, &to) } else { Ok(()) };
        }
        let (stamp, known) = (files::stamp(&metadata), self.before.get(&*path.to_string_lossy()));
        if known != Some(&stamp) && is_left_by_a_build(&from) {
            return Ok(());
        }
        let was_there = known.is_some();
        if self.renew(path, stamp)? {
            files::copy(&from, &to)?;
            #[cfg(unix)]
            make_runnable_like(&to, &metadata)?;
            // Make goes by dates. An edit must be newer than what was built, even if it is an undoing,
            // and so must code that comes back.
            if was_there {
                self.changes.edited.push(to);
            } else if self.before.is_empty() || !kinds::is_code(&from) {
                files::set_modified(&to, metadata.modified().at(&from)?)?;
            }
        }
        Ok(())
    }

    /// It may lead to something that the build will make. On Windows few users may make a link.
    #[cfg(unix)]
    fn dangling_link(&mut self, path: &Path) -> Result<()> {
        let (from, to) = (self.source.join(path), self.tree.join(path));
        let target = fs::read_link(from).ok().filter(|target| target.is_relative());
        let Some(target) = target else { return Ok(()) };
        let is_new = self.renew(path, target.display().to_string())?;
        if is_new { std::os::unix::fs::symlink(target, &to).at(to) } else { Ok(()) }
    }

    /// Notes that the path is in the source. If its copy is out of date, removes that and says so.
    fn renew(&mut self, path: &Path, stamp: String) -> Result<bool> {
        let (name, copy) = (path.to_string_lossy().into_owned(), self.tree.join(path));
        let is_known = self.before.get(&name) == Some(&stamp);
        let is_stale = !is_known || fs::symlink_metadata(&copy).is_err();
        if is_stale && !(stamp == "folder" && copy.is_dir()) {
            files::remove(&copy)?;
        }
        self.now.insert(name, stamp);
        Ok(is_stale)
    }
}

fn is_left_by_a_build(path: &Path) -> bool {
    let is_libtools =
        files::has_extension(path, &["la", "lo"]) && files::start_of(path).starts_with(b"# ");
    is_libtools || kinds::is_compiled(path)
}

#[cfg(unix)]
fn make_runnable_like(copy: &Path, original: &fs::Metadata) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;
    if original.permissions().mode() & 0o100 != 0 {
        fs::set_permissions(copy, fs::Permissions::from_mode(0o755)).at(copy)?;
    }
    Ok(())
}

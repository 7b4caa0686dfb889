use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Errno;

/// A place in the game's tree: names joined by `/`, none of them empty, `.` or `..`, and no NUL.
/// The root is the empty path.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GamePath(Arc<str>);

impl GamePath {
    pub const MAX_BYTES: usize = 1024;
    pub const MAX_NAME_BYTES: usize = 255;
    pub const HOME: &str = "home";
    pub const TEMPORARY: &str = "tmp";

    pub fn root() -> Self {
        Self::default()
    }

    /// Follows `text` from here, as a game wrote it. As on any system, `..` at the root stays there.
    pub fn resolve(&self, text: &str) -> Result<Self, Errno> {
        if text.contains('\0') {
            return Err(Errno::Invalid);
        }
        let start = if text.starts_with('/') { "" } else { self.as_str() };
        let mut path = String::with_capacity(start.len() + text.len() + 1);
        path.push_str(start);
        for name in text.split('/') {
            match name {
                "" | "." => {}
                ".." => path.truncate(path.rfind('/').unwrap_or(0)),
                _ if name.len() > Self::MAX_NAME_BYTES => return Err(Errno::NameTooLong),
                _ => {
                    if !path.is_empty() {
                        path.push('/');
                    }
                    path.push_str(name);
                }
            }
        }
        if path.len() > Self::MAX_BYTES {
            return Err(Errno::NameTooLong);
        }
        Ok(Self(path.into()))
    }

    /// The path without a leading `/`.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_root(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('/')
    }

    /// The last name; empty for the root.
    pub fn name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    pub fn parent(&self) -> Option<Self> {
        let parent = self.0.rsplit_once('/').map_or("", |(parent, _)| parent);
        (!self.is_root()).then(|| Self(parent.into()))
    }

    /// The directories above this path, nearest first, without the root.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(self.parent(), Self::parent).filter(|path| !path.is_root())
    }

    /// What follows `directory/`, if this path is below it.
    pub fn below(&self, directory: &Self) -> Option<&str> {
        if directory.is_root() {
            return (!self.is_root()).then_some(self.as_str());
        }
        self.0.strip_prefix(directory.as_str())?.strip_prefix('/')
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a plain path inside the game's folder")]
pub struct BadPath(String);

/// Takes only a path that is already in normal form, as in a manifest or an archive.
impl TryFrom<String> for GamePath {
    type Error = BadPath;

    fn try_from(text: String) -> Result<Self, BadPath> {
        Self::root().resolve(&text).ok().filter(|path| path.as_str() == text).ok_or(BadPath(text))
    }
}

impl Borrow<str> for GamePath {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GamePath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(if self.is_root() { "/" } else { &self.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resolving_never_climbs_above_the_root() {
        let from = GamePath::root().resolve("a/b").unwrap();
        for (text, expected) in
            [("c", "a/b/c"), ("../c//./d/", "a/c/d"), ("../../../../etc", "etc"), ("/x", "x")]
        {
            assert_eq!(from.resolve(text).unwrap().as_str(), expected);
        }
    }

    #[test]
    fn stored_paths_must_be_in_normal_form() {
        for text in ["../a", "/a", "a/", "a//b", "a/./b", "a\0"] {
            assert!(GamePath::try_from(text.to_owned()).is_err(), "{text:?}");
        }
        assert!(GamePath::try_from("a/%2e%2e/b c".to_owned()).is_ok());
    }
}

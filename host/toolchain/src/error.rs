use std::io;
use std::path::PathBuf;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no home folder to keep compilers in; set BRINEBOX_TOOLCHAIN to a folder")]
    NoHome,
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("cannot start {program}: {cause}")]
    Start { program: String, cause: io::Error },
    #[error("{program} failed:\n{output}")]
    Failed { program: String, output: String },
    /// A tool has failed, and has told the user why.
    #[error("{program} failed; its messages are above")]
    Reported { program: String, status: u8 },
    /// Something that a build needs could not be had.
    #[error("cannot get {what}: {cause}\n{remedy}")]
    Unavailable { what: String, cause: Box<Error>, remedy: String },
    #[error("{0}")]
    Refused(String),
}

impl Error {
    pub(crate) fn getting(self, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::Unavailable { what: what.into(), cause: Box::new(self), remedy: remedy.into() }
    }
}

/// Adds the path to an error of the file system.
pub(crate) trait At<T> {
    fn at(self, path: impl Into<PathBuf>) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl Into<PathBuf>) -> Result<T> {
        self.map_err(|cause| Error::File { path: path.into(), cause })
    }
}

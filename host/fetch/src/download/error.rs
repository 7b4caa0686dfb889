use std::io;
use std::time::Duration;

use brinebox_core::assets::AssetError;
use brinebox_core::assets::retry::{self, BadBody, Setback};

use crate::header::RETRY_AFTER;
use crate::{ErrorKind, FetchError, Response, StatusCode};

/// Why a file did not come. The text is for the player's log; see [`Self::for_game`].
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error(transparent)]
    Fetch(#[from] FetchError),
    #[error("{url}: the server answered {status}; {}", remedy(*status))]
    Status { url: String, status: StatusCode, setback: Option<Setback> },
    #[error("{0}: it changed on the server while it was being read; start the game again")]
    Changed(String),
    #[error("{0}: {1}")]
    Body(String, BadBody),
    #[error(
        "{url}: the answer ({status}) does not seem to come from the game's server; check whether \
         the network wants a login"
    )]
    Impostor { url: String, status: StatusCode },
    #[error(
        "{0}: it may belong to another version of the game than the one being played; start the \
         game again with its server in reach"
    )]
    OtherVersion(String),
    #[error("{0}: the server sent other bytes than those asked for; have its ranges fixed")]
    WrongRange(String),
    #[error("{url}: it is larger than the limit of {limit} bytes{}", way_past(*flag))]
    TooLarge { url: String, limit: u64, flag: Option<&'static str> },
    #[error("it cannot be kept in the cache: {0}; make room for it")]
    Cache(#[from] io::Error),
}

fn way_past(flag: Option<&str>) -> String {
    flag.map(|flag| format!("; raise {flag} if you trust it")).unwrap_or_default()
}

fn remedy(status: StatusCode) -> &'static str {
    match status.as_u16() {
        404 | 410 => "check the name and its letter case, and that the file was uploaded",
        401 | 403 => "check that the file is there, and is public",
        status if retry::is_passing(status) => "try again later",
        _ => "have the server send the file",
    }
}

impl DownloadError {
    pub fn status(response: &Response) -> Self {
        let (url, status) = (response.url().to_string(), response.status());
        let now = Duration::from_secs(super::seconds_now());
        let setback = Setback::of_status(status.as_u16(), response.header(RETRY_AFTER), now);
        Self::Status { url, status, setback }
    }

    pub fn kind(&self) -> Option<ErrorKind> {
        if let Self::Fetch(error) = self { Some(error.kind()) } else { None }
    }

    pub(super) fn setback(&self) -> Option<Setback> {
        match self {
            Self::Fetch(error) => match error.kind() {
                ErrorKind::Passing => Some(Setback::Passing(None)),
                ErrorKind::Stalled => Some(Setback::Stalled),
                ErrorKind::Unreachable => Some(Setback::Unreachable),
                _ => None,
            },
            Self::Status { setback, .. } => *setback,
            Self::Body(_, body) => body.setback(),
            _ => None,
        }
    }

    /// Whether the server is out of order or out of reach.
    pub fn is_outage(&self) -> bool {
        self.setback().is_some()
    }

    /// It quotes nothing that CORS refused.
    pub fn for_game(&self, name: impl std::fmt::Display) -> AssetError {
        let why = |why: &dyn std::fmt::Display| format!("{name}: {why}");
        match self {
            Self::Fetch(error) if error.kind() == ErrorKind::Refused => {
                AssetError::Refused(why(&error.reason()))
            }
            Self::Fetch(error) => AssetError::Failed(why(&error.reason())),
            Self::Status { status, .. } => {
                let why = why(&format_args!("the server answered {status}"));
                retry::error_for_status(status.as_u16(), why)
            }
            Self::Changed(_) => AssetError::Failed(why(&"it changed while it was being read")),
            Self::Body(_, BadBody::Page) | Self::Impostor { .. } => {
                AssetError::Failed(why(&"the server cannot be reached"))
            }
            Self::OtherVersion(_) => AssetError::Failed(why(&"this version of it is not stored")),
            Self::WrongRange(_) | Self::Body(_, BadBody::Short) => {
                AssetError::Failed(why(&"its download broke"))
            }
            Self::TooLarge { .. } => {
                AssetError::Failed(why(&"it is larger than the player allows"))
            }
            Self::Cache(_) => AssetError::Failed(why(&"the player cannot store it")),
        }
    }
}

use brinebox_core::assets::AssetError;
use brinebox_core::assets::retry::{Setback, error_for_status, is_passing};

use crate::browser::{Refusal, RefusalKind};

/// Why a file did not come.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Browser(#[from] Refusal),
    #[error("the server answered {0}")]
    Status(u16),
    #[error("the body ended too soon; try again")]
    Short,
}

impl Trouble {
    /// `Some` if the server is out of order or out of reach. A browser does not tell that from a
    /// response that CORS refused.
    pub fn setback(&self) -> Option<Setback> {
        match self {
            Self::Browser(Refusal { kind: RefusalKind::TimedOut, .. }) => Some(Setback::Stalled),
            Self::Browser(Refusal { kind: RefusalKind::Other, .. }) | Self::Short => {
                Some(Setback::Passing(None))
            }
            Self::Status(status) => is_passing(*status).then_some(Setback::Passing(None)),
            Self::Browser(_) => None,
        }
    }

    /// The index says that the asset exists, so it is never missing.
    pub fn for_game(&self, name: &str) -> AssetError {
        let why = format!("{name}: {self}");
        let Self::Status(status) = self else { return AssetError::Failed(why) };
        match error_for_status(*status, why) {
            AssetError::Missing(why) => AssetError::Failed(why),
            error => error,
        }
    }
}

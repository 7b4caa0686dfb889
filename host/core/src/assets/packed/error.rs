use super::Manifest;
use crate::assets::AssetError;

/// Why a packed game cannot start.
#[derive(Clone, Debug, thiserror::Error)]
pub enum PackError {
    #[error(
        "it was packed by a newer Brinebox (format {0}; this one reads {known}); upgrade Brinebox",
        known = Manifest::FORMAT
    )]
    NewerFormat(u64),
    #[error("its manifest is not valid: {0}; have the game packed again")]
    BadManifest(String),
    #[error("its manifest is an HTML page; check that the server has the game, and needs no login")]
    Page,
    #[error("its index is not valid: {0}; have the game packed again")]
    BadIndex(String),
    #[error("its index lists {count} {what}, and the format allows {limit}")]
    TooMany { what: &'static str, count: u64, limit: u64 },
    #[error("its {what} is {size} bytes, over the limit of {limit}; raise {flag} if you trust it")]
    TooLarge { what: &'static str, size: u64, limit: u64, flag: &'static str },
    #[error("its {what} cannot be loaded: {cause}")]
    Unavailable { what: &'static str, cause: AssetError },
}

impl PackError {
    pub(super) fn check_size(
        what: &'static str,
        size: u64,
        limit: u64,
        flag: &'static str,
    ) -> Result<(), Self> {
        if size > limit { Err(Self::TooLarge { what, size, limit, flag }) } else { Ok(()) }
    }
}

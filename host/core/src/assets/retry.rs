//! What a server's answer means for a game, and how long to keep trying.

use std::time::Duration;

use super::AssetError;

const FIRST_PAUSE: Duration = Duration::from_millis(100);

/// Whether another try may be answered differently.
pub fn is_passing(status: u16) -> bool {
    matches!(status, 408 | 429 | 500..)
}

/// The one place where a status becomes an errno.
pub fn error_for_status(status: u16, why: String) -> AssetError {
    match status {
        404 | 410 => AssetError::Missing(why),
        401 | 403 => AssetError::Refused(why),
        _ => AssetError::Failed(why),
    }
}

/// How long a stored copy is kept waiting for a server's answer.
pub fn patience(server_has_answered: bool) -> Duration {
    Duration::from_secs(if server_has_answered { 10 } else { 3 })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// There is a stored copy to fall back on.
    Brief,
    Full,
}

#[derive(Clone, Copy, Debug)]
pub enum Setback {
    /// A broken connection or a passing status, with its `Retry-After`.
    Passing(Option<Duration>),
    Stalled,
}

impl Effort {
    /// How long to wait before another try, if there is to be one. `retries` counts those since the
    /// last bytes came.
    pub fn pause(self, setback: Setback, retries: u32) -> Option<Duration> {
        let (most_retries, asked, longest_seconds) = match (self, setback) {
            (Self::Brief, Setback::Passing(asked)) => (2, asked, 1),
            (Self::Full, Setback::Passing(asked)) => (5, asked, 10),
            (Self::Brief, Setback::Stalled) => return None,
            (Self::Full, Setback::Stalled) => (1, None, 0),
        };
        let asked = asked.unwrap_or_default().min(Duration::from_secs(longest_seconds));
        (retries < most_retries).then(|| asked.max(FIRST_PAUSE * 2_u32.pow(retries)))
    }
}

/// How long to leave an interrupted fill that has been resumed this many times already.
pub fn fill_pause(resumptions: u32) -> Duration {
    const FIRST: Duration = Duration::from_secs(3);
    const LONGEST: Duration = Duration::from_secs(120);
    LONGEST.min(FIRST.saturating_mul(2_u32.saturating_pow(resumptions)))
}

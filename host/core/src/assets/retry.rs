//! What a server's answer means for a game, and how long to keep trying.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use super::AssetError;
use crate::http_date::time_since_1970;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// A server that has answered counts as down after this many outages in a row.
const OUTAGES: u32 = 3;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryPolicy {
    /// There is a stored copy to fall back on.
    Brief,
    Full,
}

impl RetryPolicy {
    pub fn with_stored_copy(is_stored: bool) -> Self {
        if is_stored { Self::Brief } else { Self::Full }
    }
}

/// A failure that says that the server is out of order or out of reach.
#[derive(Clone, Copy, Debug)]
pub enum Setback {
    /// A broken connection or a passing status, with its `Retry-After`.
    Passing(Option<Duration>),
    Stalled,
    /// No connection could be made, which is not tried again.
    Unreachable,
}

impl Setback {
    /// `None` if another try would be answered alike. `now` is the time since 1970.
    pub fn of_status(status: u16, retry_after: Option<&str>, now: Duration) -> Option<Self> {
        let parse = |text: &str| {
            let seconds = text.trim().parse().ok().map(Duration::from_secs);
            seconds.or_else(|| Some(time_since_1970(text)?.saturating_sub(now)))
        };
        is_passing(status).then(|| Self::Passing(retry_after.and_then(parse)))
    }
}

/// A body that is not the file that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBody {
    #[error("the server answered with an HTML page; check whether the network wants a login")]
    Page,
    #[error("the body ended too soon; try again")]
    Short,
}

impl BadBody {
    pub fn setback(self) -> Option<Setback> {
        (self == Self::Short).then_some(Setback::Passing(None))
    }
}

/// The tries at one file.
#[derive(Clone, Copy, Debug)]
pub struct Retries {
    pub policy: RetryPolicy,
    /// Since the last new bytes came.
    count: u32,
    furthest: u64,
    has_progressed: bool,
}

impl Retries {
    pub fn new(policy: RetryPolicy) -> Self {
        Self { policy, count: 0, furthest: 0, has_progressed: false }
    }

    /// The file has come up to this offset. Only new ground counts, since a server with no ranges
    /// starts again each time.
    pub fn reached(&mut self, offset: u64) {
        if offset > self.furthest {
            (self.count, self.furthest, self.has_progressed) = (0, offset, true);
        }
    }

    /// How long to wait before another try, if there is to be one. `chance` is a random byte:
    /// players that failed together must not all come back together.
    pub fn pause(&mut self, setback: Setback, chance: u8) -> Option<Duration> {
        let (most, asked, longest_seconds) = match (self.policy, setback) {
            (RetryPolicy::Brief, Setback::Passing(asked)) => (2, asked, 1),
            (RetryPolicy::Full, Setback::Passing(asked)) => (5, asked, 10),
            (RetryPolicy::Brief, Setback::Stalled) | (_, Setback::Unreachable) => return None,
            (RetryPolicy::Full, Setback::Stalled) => (1, None, 0),
        };
        if self.count >= most {
            return None;
        }
        let is_mere_cut = std::mem::take(&mut self.has_progressed);
        let own = if is_mere_cut { Duration::ZERO } else { FIRST_PAUSE * 2_u32.pow(self.count) };
        let pause = own.max(asked.unwrap_or_default().min(Duration::from_secs(longest_seconds)));
        self.count += 1;
        Some(pause + pause * chance.into() / 1024)
    }
}

/// What a run has learnt of whether a server is up.
#[derive(Default)]
pub struct Reachability {
    has_answered: AtomicBool,
    outages: AtomicU32,
}

impl Reachability {
    pub fn learn_from(&self, other: &Self) {
        self.has_answered.store(other.has_answered.load(Relaxed), Relaxed);
        self.outages.store(other.outages.load(Relaxed), Relaxed);
    }

    /// Says whether a response with this status is the server's answer, and no passing failure.
    pub fn note_status(&self, status: u16) -> bool {
        if !is_passing(status) {
            self.has_answered.store(true, Relaxed);
            self.outages.store(0, Relaxed);
        }
        !is_passing(status)
    }

    /// As [`Retries::pause`], after a request has failed. One that runs out of tries is an outage.
    pub fn pause(&self, setback: Setback, retries: &mut Retries, chance: u8) -> Option<Duration> {
        let pause = retries.pause(setback, chance);
        self.outages.fetch_add(pause.is_none().into(), Relaxed);
        pause
    }

    /// Until a request is answered.
    pub fn give_up(&self) {
        self.outages.store(OUTAGES, Relaxed);
    }

    pub fn is_down(&self) -> bool {
        self.outages.load(Relaxed) >= if self.has_answered.load(Relaxed) { OUTAGES } else { 1 }
    }

    /// The tries that a request gets, and how long each may go unanswered if that is less than usual.
    pub fn plan(&self, policy: RetryPolicy) -> (Retries, Option<Duration>) {
        let policy = if self.is_down() { RetryPolicy::Brief } else { policy };
        let seconds = if self.has_answered.load(Relaxed) && !self.is_down() { 10 } else { 3 };
        (Retries::new(policy), (policy == RetryPolicy::Brief).then(|| Duration::from_secs(seconds)))
    }
}

/// How long to leave an interrupted fill that has been resumed this many times already.
pub fn fill_pause(resumptions: u32) -> Duration {
    const FIRST: Duration = Duration::from_secs(3);
    const LONGEST: Duration = Duration::from_secs(120);
    LONGEST.min(FIRST.saturating_mul(2_u32.saturating_pow(resumptions)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pauses(policy: RetryPolicy, retry_after: Option<&str>, chance: u8) -> Vec<u128> {
        let now = Duration::from_secs(784_111_777);
        let setback = Setback::of_status(503, retry_after, now).unwrap();
        let mut retries = Retries::new(policy);
        std::iter::from_fn(|| Some(retries.pause(setback, chance)?.as_millis())).collect()
    }

    #[test]
    fn pauses_double_and_are_spread_by_up_to_a_quarter() {
        assert_eq!(pauses(RetryPolicy::Full, None, 0), [100, 200, 400, 800, 1600]);
        assert_eq!(pauses(RetryPolicy::Brief, None, 255), [124, 249]);
    }

    #[test]
    fn retry_after_is_honoured_as_seconds_or_a_date_within_bounds() {
        assert_eq!(pauses(RetryPolicy::Full, Some("1"), 0), [1000, 1000, 1000, 1000, 1600]);
        assert_eq!(pauses(RetryPolicy::Full, Some("Sun, 06 Nov 1994 08:49:40 GMT"), 0), [3000; 5]);
        assert_eq!(pauses(RetryPolicy::Full, Some("18446744073709551615"), 0), [10_000; 5]);
        assert_eq!(pauses(RetryPolicy::Brief, Some("soon"), 0), [100, 200]);
    }
}

//! A link of limited speed, which all connections share.

use std::str::FromStr;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::BadOption;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    bytes_per_second: f64,
}

impl FromStr for Rate {
    type Err = BadOption;

    /// `20mbit`, `20 Mbps` or `2MiB/s`. A bare `20mb` could mean bits or bytes, and is refused.
    fn from_str(text: &str) -> Result<Self, BadOption> {
        let size = |text: &str| text.trim().parse::<bytesize::ByteSize>().ok().map(|size| size.0);
        let lower = text.to_ascii_lowercase();
        let bits = ["bit", "bit/s", "bps"].iter().find_map(|unit| lower.strip_suffix(unit));
        let bytes = match bits {
            Some(bits) => size(bits).map(|bits| bits as f64 / 8.0),
            None => text
                .strip_suffix("/s")
                .filter(|size| size.ends_with('B'))
                .and_then(size)
                .map(|bytes| bytes as f64),
        };
        let rate =
            bytes.filter(|&bytes| bytes > 0.0).map(|bytes_per_second| Self { bytes_per_second });
        rate.ok_or(BadOption("a rate above zero, in bits like 20mbit or in bytes like 2MiB/s"))
    }
}

/// Timers fire late; the link may make up this much lost time.
const CATCH_UP: Duration = Duration::from_millis(10);

pub(crate) struct Throttle {
    rate: Rate,
    busy_until: Mutex<Instant>,
}

impl Throttle {
    pub fn new(rate: Rate) -> Self {
        Self { rate, busy_until: Mutex::new(Instant::now()) }
    }

    /// About 10 ms worth, so that connections take turns smoothly.
    pub fn packet_size(&self) -> usize {
        ((self.rate.bytes_per_second / 100.0) as usize).max(1)
    }

    /// Waits until this many bytes have had their turn and crossed.
    pub async fn carry(&self, bytes: usize) {
        tokio::time::sleep_until(self.reserve(bytes, Instant::now())).await;
    }

    fn reserve(&self, bytes: usize, now: Instant) -> Instant {
        let mut busy_until = self.busy_until.lock();
        let start = if *busy_until + CATCH_UP < now { now } else { *busy_until };
        *busy_until = start + Duration::from_secs_f64(bytes as f64 / self.rate.bytes_per_second);
        *busy_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_are_read_in_bits_or_bytes_and_never_guessed() {
        let rate = |text: &str| text.parse::<Rate>().ok().map(|rate| rate.bytes_per_second);
        for text in ["20mbit", "20 Mbit/s", "20Mbps", "20000kbit", "2.5MB/s"] {
            assert_eq!(rate(text), Some(2_500_000.0), "{text}");
        }
        for text in ["20", "20mb", "20Mb/s", "0mbit", "-1mbit", "fast"] {
            assert_eq!(rate(text), None, "{text}");
        }
    }

    #[test]
    fn senders_queue_behind_each_other_and_idle_time_is_not_saved_up() {
        let throttle = Throttle::new("8kbit".parse().unwrap());
        let (now, second) = (Instant::now() + Duration::from_secs(60), Duration::from_secs(1));
        assert_eq!(throttle.reserve(1000, now), now + second);
        assert_eq!(throttle.reserve(1000, now), now + 2 * second);
    }
}

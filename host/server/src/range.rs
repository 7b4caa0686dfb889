use std::ops::Range;

use http_range::{HttpRange, HttpRangeParseError};

/// What a `Range` header asks of a file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Whole,
    Part(Range<u64>),
    PastTheEnd,
}

impl Selection {
    /// A server may ignore any range, and this one does so if there are several, or it is malformed.
    pub fn of(header: &str, length: u64) -> Self {
        match HttpRange::parse(header, length).as_deref() {
            Ok(&[HttpRange { start, length: count @ 1.. }]) => Self::Part(start..start + count),
            Ok([_]) | Err(HttpRangeParseError::NoOverlap) => Self::PastTheEnd,
            _ => Self::Whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Selection::{self, Part, PastTheEnd, Whole};

    #[test]
    fn ranges_are_clipped_to_the_file() {
        for (header, selection) in [
            ("bytes=2-5", Part(2..6)),
            ("bytes=2-", Part(2..10)),
            ("bytes=-3", Part(7..10)),
            ("bytes=-30", Part(0..10)),
            ("bytes=9-18446744073709551615", Part(9..10)),
            ("bytes=10-", PastTheEnd),
            ("bytes=-0", PastTheEnd),
            ("bytes=5-2", Whole),
            ("bytes=0-1,4-5", Whole),
            ("lines=1-2", Whole),
        ] {
            assert_eq!(Selection::of(header, 10), selection, "{header}");
        }
    }
}

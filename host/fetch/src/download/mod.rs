//! Getting files from servers as they really are: with retries, ranges and validators.

mod downloader;
mod error;
mod metadata;
mod stream;
mod url;

pub use brinebox_core::assets::retry::RetryPolicy;
pub use downloader::{Downloader, TrafficCounters};
pub use error::DownloadError;
pub use metadata::{fresh_until, is_volatile, seconds_now, was_written_within};
pub use stream::{FileStream, SizeLimit, request_start, request_whole};
pub use url::{as_folder, child, parent};

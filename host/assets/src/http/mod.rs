//! Getting files from servers as they really are, on top of `fetch`.

mod headers;
mod link;
mod stream;
mod trouble;
mod url;

pub use brinebox_core::assets::retry::Effort;
pub use headers::{fresh_until, is_volatile, seconds_now, was_written_within};
pub use link::{Counters, Link};
pub use stream::{Limit, Stream, request_start, request_whole};
pub use trouble::Trouble;
pub use url::{as_folder, child, parent};

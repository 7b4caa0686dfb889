//! Others' libraries, each described by a recipe in `guest-sdk/ports`.

mod archive;
mod catalogue;
mod isolation;
mod notices;
mod pattern;
mod prefix;
mod search;
mod source;
mod symbols;

pub use archive::{is_archive, linker_inputs, without_names};
pub use catalogue::Port;
pub use isolation::{Isolated, isolate};
pub use notices::{label, object_with_section};
pub use prefix::prefix;
pub use search::{adjust_arguments, is_supplied_by_project};

use crate::error::Result;

/// Runs each on a thread of its own. They wait on locks and downloads, which a worker of rayon's
/// must not: it could be given a job that wants a lock that it holds.
fn side_by_side<'a, T: Send>(
    ports: &[&'a Port],
    work: impl Fn(&'a Port) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = ports.iter().map(|&port| scope.spawn(|| work(port))).collect();
        let ended = threads.into_iter().map(|thread| thread.join());
        ended
            .map(|result| result.unwrap_or_else(|cause| std::panic::resume_unwind(cause)))
            .collect()
    })
}

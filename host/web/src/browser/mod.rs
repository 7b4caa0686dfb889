//! What the worker's JavaScript does for this module.

mod address;
mod file;
#[cfg(target_family = "wasm")]
mod http_date;
pub mod imports;
mod memory;
mod operation;
mod response;
#[cfg(target_family = "wasm")]
mod unicode;

use std::time::Duration;

pub use address::{folder_of, origin_of};
pub use file::File;
pub use memory::GameMemory;
pub use operation::{Handle, Operation, Refusal, RefusalKind, answer, ask};
pub use response::{Fetch, Head, Response};

use crate::tasks::race;

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub async fn sleep(time: Duration) {
    let _ = ask::<()>(Operation::Sleep(milliseconds(time)), &[]).await;
}

/// Drops `work` if it takes longer than `limit`.
pub async fn within<T>(
    limit: Option<Duration>,
    work: impl Future<Output = Result<T, Refusal>>,
) -> Result<T, Refusal> {
    let Some(limit) = limit else { return work.await };
    let give_up = async {
        sleep(limit).await;
        let message = format!("it timed out after {} ms", limit.as_millis());
        Err(Refusal { kind: RefusalKind::TimedOut, message })
    };
    race(work, give_up).await
}

//! A server may close an idle connection just as a request sets out on it. That is no answer to the
//! request, so it is sent again, as a browser does.

use std::cell::Cell;

use crate::Cause;
use crate::explain::{explain, is_hang_up};

pub(crate) const MAX_IDLE_PER_HOST: usize = 16;

tokio::task_local! {
    /// Whether this attempt made a connection of its own, which reqwest does not tell.
    static HAS_DIALLED: Cell<bool>;
}

/// Must be given each new connection.
pub(crate) fn note_dialled<C>(connection: C) -> C {
    // When an idle connection turns up first, dialling ends in another task, for no request.
    _ = HAS_DIALLED.try_with(|has_dialled| has_dialled.set(true));
    connection
}

pub(crate) async fn execute(
    client: &reqwest::Client,
    request: reqwest::Request,
) -> Result<reqwest::Response, Cause> {
    // Every idle connection may be dead. But the server may have acted on a POST before it hung up.
    let mut resends = if request.method().is_idempotent() { MAX_IDLE_PER_HOST } else { 1 };
    loop {
        let copy = request.try_clone().expect("a request's body is in memory");
        let attempt = async { (client.execute(copy).await, HAS_DIALLED.with(Cell::get)) };
        match HAS_DIALLED.scope(Cell::new(false), attempt).await {
            (Err(error), false) if resends > 0 && is_hang_up(&error) => resends -= 1,
            (answer, _) => return answer.map_err(|error| explain(&error)),
        }
    }
}
